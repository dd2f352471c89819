#include "engine/play/speaking.hpp"

#include <fmt/format.h>

#include "engine/rules/moments.hpp"

namespace earshot {
namespace {

using protocol::MarkerKind;

struct Listeners {
  std::vector<CreatureId> heard;
  std::vector<CreatureId> understood;
};

Listeners audience_of(const Game& game, const Creature& speaker, const Words& words) {
  Listeners audience;
  if (speaker.veiled) return audience;
  for (const auto& [id, listener] : game.perception().in(speaker.scene).watchers()) {
    if (id == speaker.id) continue;
    const auto overruled = listener.creature().overruling_of(speaker.id).audible;
    if (!(overruled ? *overruled : listener.hears(speaker.space(), words.volume))) continue;
    audience.heard.push_back(id);
    if (words.language && listener.creature().languages.contains(*words.language) &&
        (overruled || listener.hears_words(speaker.space(), words.volume))) {
      audience.understood.push_back(id);
    }
  }
  return audience;
}

bool looks_through_any(const Viewpoint& seat, const std::vector<CreatureId>& creatures) {
  return std::ranges::any_of(creatures, [&](CreatureId id) { return seat.looks_through(id); });
}

std::vector<Handle> as_the_dms_handles(const std::vector<CreatureId>& creatures) {
  std::vector<Handle> handles(creatures.size());
  std::ranges::transform(creatures, handles.begin(), dm_handle_of<CreatureId>);
  return handles;
}

std::optional<protocol::Speech> as_perceived(const Viewpoint& seat, const Creature& speaker,
                                             const Words& words, const Listeners& audience) {
  protocol::Speech speech{speaker.name, words.volume, words.text, words.language};
  if (seat.is_dm()) {
    speech.heard_by = as_the_dms_handles(audience.heard);
    speech.understood_by = as_the_dms_handles(audience.understood);
    return speech;
  }
  if (seat.looks_through(speaker.id)) return speech;
  if (!looks_through_any(seat, audience.heard)) return {};
  if (!looks_through_any(seat, audience.understood)) speech = {speaker.name, words.volume};
  const auto known = seat.acquaintance(speaker.id);
  speech.speaker = known ? seat.name_for(*known) : std::nullopt;
  return speech;
}

/// Where the speaker believes that the target is, as a marker without its viewer.
std::optional<LastKnown> belief_of(const Viewpoint& seat, const Creature& speaker, Handle target) {
  const World& world = seat.world();
  if (const auto* creature = seat.named<Creature>(ThingKind::creature, target)) {
    const auto* notice = track_of(world, {speaker.id, creature->id});
    if (notice == nullptr) return {};
    return LastKnown{notice->id, creature->scene, creature->space(), notice->name};
  }
  const auto number = seat.number_of(ThingKind::last_known, target);
  const auto* marker = number ? world.find<LastKnown>({speaker.id, CreatureId{*number}}) : nullptr;
  return marker != nullptr && marker->scene == speaker.scene ? std::optional{*marker}
                                                             : std::nullopt;
}

}  // namespace

std::optional<std::string> usual_language(const Creature& speaker) {
  if (speaker.languages.empty()) return {};
  return speaker.languages.contains(common_tongue) ? common_tongue : *speaker.languages.begin();
}

std::vector<CreatureId> speak(Play& play, const Creature& speaker, const Words& words) {
  Listeners audience = audience_of(play.game(), speaker, words);
  Creature stirred = speaker;
  stirred.stir();
  play.world().put(std::move(stirred));
  Occasion given_away;
  if (play.rules().ask(Sounding{&play, speaker.id, words.volume}).gives_away) {
    for (const CreatureId listener : audience.heard)
      given_away.found.insert({listener, speaker.id});
  }
  play.perceive(given_away);

  for (const Seat& seat : play.world().all<Seat>()) {
    if (auto speech = as_perceived({play.game(), seat.id}, speaker, words, audience)) {
      play.tell(seat.id, *std::move(speech));
    }
  }
  return std::move(audience.understood);
}

void make_heard(Play& play, CreatureId source, Volume volume, std::set<Pair> found) {
  play.rules().ask(Sounding{&play, source, volume});
  play.perceive();
  const auto& creature = play.world().get<Creature>(source);
  for (const CreatureId listener : audience_of(play.game(), creature, {.volume = volume}).heard)
    found.insert({listener, source});
  std::erase_if(found, [&](const Pair& pair) {
    const auto* viewer = play.world().find<Creature>(pair.viewer);
    return viewer == nullptr || viewer->id == source || viewer->scene != creature.scene;
  });
  play.perceive({.found = std::move(found)});
}

Result<> point_out(Play& play, const Creature& speaker, const protocol::Act& act) {
  auto marker = act.target ? belief_of(play.actor(), speaker, *act.target) : std::nullopt;
  if (!marker) return refuse("{} can point out only what it has noticed.", speaker.name);

  World& world = play.world();
  marker->kind = MarkerKind::pointed_out;
  // Of a creature that it has lost, the speaker knows a square and not whose it is.
  if (track_of(world, marker->id) == nullptr) marker->id.target = world.next_id<CreatureId>();
  for (const CreatureId listener :
       speak(play, speaker, {"Over there!", Volume::normal, usual_language(speaker)})) {
    marker->id.viewer = listener;
    if (listener == marker->id.target || !world.get<Creature>(listener).explores() ||
        track_of(world, marker->id) != nullptr) {
      continue;
    }
    marker->since = world.next_id<Moment>();
    world.put(*marker);
  }
  return {};
}

void make_noise(Play& play, SceneId scene, Square at, Volume volume, const std::string& what) {
  World& world = play.world();
  const auto source = world.next_id<CreatureId>();
  std::vector<CreatureId> listeners;
  std::vector<std::string_view> names;
  for (const auto& [id, listener] : play.game().perception().in(scene).watchers()) {
    if (!listener.hears({at}, volume)) continue;
    listeners.push_back(id);
    names.emplace_back(listener.creature().name);
    if (!listener.creature().explores()) continue;
    world.erase_if<LastKnown>([viewer = id](const LastKnown& marker) {
      return marker.id.viewer == viewer && marker.kind == MarkerKind::noise;
    });
    world.put(LastKnown{
        {id, source}, scene, {at}, std::nullopt, world.next_id<Moment>(), MarkerKind::noise});
  }

  if (names.empty()) names.emplace_back("nobody");
  play.tell(is_dm, protocol::Narration{fmt::format("Heard by {}: {}", fmt::join(names, ", "),
                                                   what.empty() ? "a noise" : what)});
  play.tell(
      [&](const Seat& seat) {
        return !is_dm(seat) && looks_through_any({play.game(), seat.id}, listeners);
      },
      protocol::Narration{what.empty() ? "You hear a noise." : "You hear: " + what});
}

}  // namespace earshot
