#include "engine/view/table_view.hpp"

#include "engine/rules/extensions.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {

protocol::TableInfo table_info_of(const Game& game) {
  const auto& settings = game.world().get<Settings>();
  const Rules& rules = game.rules();
  protocol::TableInfo info{settings.name,
                           settings.ruleset,
                           rules.options,
                           rules.light_sources,
                           {},
                           {},
                           /*paused=*/game.world().size<Pause>() > 0};
  for (const Condition& condition : rules.conditions) {
    const auto levels = static_cast<int>(condition.levels.size());
    info.conditions.push_back({.id = condition.id,
                               .label = condition.label,
                               .text = condition.text,
                               .levels = levels > 0 ? std::optional{levels} : std::nullopt,
                               .stacks = condition.stacks});
  }
  for (const Trait& trait : rules.traits) info.traits.push_back({trait.id, trait.label});
  info.exhaustion = {rules.exhaustion.unit, rules.exhaustion.fatal()};
  for (const Judgement* judgement : rules.judgements) info.judgements.push_back(judgement->info);
  for (const Surprise* surprise : rules.surprises) info.surprises.push_back(surprise->info);
  info.edition = settings.edition;
  return info;
}

std::optional<protocol::SeatInfo> seat_info_of(const World& world, SeatId id, bool online) {
  const auto* seat = world.find<Seat>(id);
  if (seat == nullptr) return {};
  return protocol::SeatInfo{seat->name, seat->role, online,
                            seat->away ? std::optional{true} : std::nullopt};
}

std::optional<protocol::SceneInfo> scene_info_of(const Viewpoint& seat, SceneId id) {
  if (!seat.may_follow(id)) return {};
  const auto& scene = seat.world().get<Scene>(id);
  protocol::SceneInfo info{.size = scene.size,
                           .has_picture = scene.picture.has_value(),
                           .simple = scene.simple,
                           .scale = scene.scale,
                           .frame = scene.frame,
                           .backdrop = scene.backdrop,
                           .marker = scene.marker};
  if (scene.form != SceneForm::grid) info.form = scene.form;
  if (seat.is_dm()) {
    info.name = scene.name;
    info.ambient = scene.ambient;
    info.wind = scene.wind;
    info.sunlit = scene.sunlit;
    if (auto notes = seat.game().rules().ask(SceneNotes{&scene}).notes; !notes.empty())
      info.notes = std::move(notes);
  }
  return info;
}

std::optional<protocol::Prompt> prompt_of(const Viewpoint& seat, ActionId id) {
  const auto* action = seat.world().find<Action>(id);
  if (action == nullptr || !seat.may_answer(*action)) return {};
  const Question& question = action->waits_on;
  const auto creature = seat.handle_of(Thing::of(ThingKind::creature, question.creature));
  if (!creature) return {};
  protocol::Prompt prompt{*creature, question.text, question.choices};
  if (!question.lines.empty()) prompt.lines.emplace();
  for (const auto& [whose, text] : question.lines) {
    prompt.lines->push_back(
        {seat.handle_of(Thing::of(ThingKind::creature, whose)).value_or(Handle{}), text});
  }
  if (question.rolls) prompt.rolls = true;
  if (question.interlude) prompt.interlude = true;
  return prompt;
}

std::optional<protocol::LogLine> log_line_of(const Viewpoint& seat, std::uint32_t number,
                                             SeatId reader) {
  const auto* told = seat.world().find<Told>({seat.seat(), number});
  if (told == nullptr) return {};
  const auto* talk = std::get_if<protocol::Talk>(&told->event);
  const std::string& name = seat.world().get<Seat>(reader).name;
  if (talk != nullptr && talk->to && talk->to != name && talk->speaker != name) return {};
  protocol::LogLine line = log_line_of(*told);
  const Deed* deed = seat.is_dm() && told->deed ? seat.world().find<Deed>(*told->deed) : nullptr;
  if (deed != nullptr && !deed->undone) line.deed = dm_handle_of(deed->id);
  return line;
}

protocol::LogLine log_line_of(const Told& told) {
  return {told.time, told.event, told.struck};
}

protocol::Lobby lobby_of(const World& world) {
  protocol::Lobby lobby{world.get<Settings>().name};
  for (const Creature& creature : world.all<Creature>()) {
    if (is_free_character(creature)) lobby.characters.push_back({creature.name, creature.icon});
  }
  std::ranges::sort(lobby.characters, {}, [](const protocol::FreeCharacter& character) {
    return std::tie(character.name, character.icon);
  });
  return lobby;
}

protocol::TableCard card_of(const World& world, const Seat& seat) {
  const auto& settings = world.get<Settings>();
  protocol::TableCard card{{.seat = seat.id}, settings.name, seat.name, seat.role, settings.demo};
  for (const Seat& other : world.all<Seat>()) {
    if (other.role == Role::player) card.players.push_back(other.name);
  }
  return card;
}

std::optional<protocol::Shelf> shelf_of(const Viewpoint& seat) {
  if (!seat.is_dm()) return {};
  protocol::Shelf shelf{.table_name = seat.world().get<Settings>().name};
  for (const Entry& entry : seat.world().all<Entry>()) {
    if (!entry.owner) shelf.entries[dm_handle_of(entry.id)] = protocol::summary_of(entry.block);
  }
  return shelf;
}

}  // namespace earshot
