// The steps that change nothing.

#include <algorithm>

#include "engine/geometry/grid.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/goods.hpp"
#include "server/scenario/items.hpp"
#include "server/scenario/verbs.hpp"

namespace earshot::scenario {
namespace {

constexpr int usual_score = 10;

std::vector<Position> markers_of(const protocol::View& view, protocol::MarkerKind kind) {
  std::vector<Position> squares;
  for (const auto& [handle, marker] : view.markers) {
    if (marker.kind == kind) squares.push_back({marker.place.at.x, marker.place.at.y});
  }
  std::ranges::sort(squares);
  return squares;
}

/// A player has handles of their own, so a door is told by its ends.
Ids doors_of(const protocol::View& view, Session& session) {
  Ids known;
  for (const auto& [id, handle] : session.cast().doors.all()) {
    const protocol::DoorInfo& door = session.view().doors.at(handle);
    const auto is_it = [&](const auto& entry) {
      return std::minmax(entry.second.from, entry.second.to) == std::minmax(door.from, door.to);
    };
    if (std::ranges::any_of(view.doors, is_it)) known.insert(id);
  }
  return known;
}

Ids conditions_of(const protocol::Token& token, const protocol::FullSheet& sheet) {
  Ids conditions = token.sheet.value().conditions;
  conditions.erase("dead");
  for (const protocol::InfluenceInfo& info : sheet.influences)
    conditions.insert(info.influence.conditions.begin(), info.influence.conditions.end());
  for (const auto& [id, level] : token.levels.value_or(Counts{})) {
    conditions.erase(id);
    conditions.insert(fmt::format("{}:{}", id, level));
  }
  return conditions;
}

void add_statistics(Standing& standing, const Statistics& statistics) {
  for (const char* key : ability_keys) standing.abilities[key] = usual_score;
  for (const auto& [ability, score] : statistics.abilities)
    standing.abilities[ability_keys.at(static_cast<std::size_t>(ability))] = score;
  standing.level = statistics.level;
  for (const Item& item : statistics.inventory) standing.items[id_from(item.name)] += item.count;
  standing.coins = statistics.coins;
  standing.goods = list_of(listed_goods_of(statistics));
  for (const Item& item : statistics.inventory) {
    if (item.charges) standing.charges[id_from(item.name)] = item.charges->left;
  }
  standing.xp = statistics.experience.value_or(0);
}

/// A player has handles of their own, so a creature is told by its place.
void add_tokens(Shown& shown, const protocol::View& view, Session& session) {
  for (const auto& [id, actor] : session.cast().creatures.all()) {
    const auto truth = session.view().tokens.find(actor.handle);
    if (truth == session.view().tokens.end()) continue;
    for (const auto& [handle, token] : view.tokens) {
      if (token.place != truth->second.place || token.mounted != truth->second.mounted) continue;
      if (!token.out_of_sight) shown.seen.insert(id);
      if (token.gauge) shown.numbers.insert(id);
    }
  }
}

Ground ground_at(const protocol::View& view, Square square) {
  const auto chunk = view.sight.find(key_of(chunk_of(square)));
  if (square.x < 0 || square.y < 0 || chunk == view.sight.end()) return Ground::unseen;
  switch (chunk->second.levels.at(index_in_chunk(square))) {
    case 'b': return Ground::bright;
    case 'd': return Ground::dim;
    case 'g': return Ground::grey;
    case 'n': return Ground::dark;
    default: return Ground::unseen;
  }
}

}  // namespace

Result<Perceived> perform(Session& session, const Look& step) {
  const protocol::Look look{session.handle_of(step.who), session.handle_of(step.target, "target")};
  return session.ask(look).map([](const protocol::Done& done) {
    const auto& facts = std::get<protocol::Facts>(done.finding.value());
    return Perceived{facts.cover, facts.obscurement, facts.audible, facts.awareness, facts.reasons};
  });
}

Result<Standing> perform(Session& session, const Sheet& step) {
  const protocol::FullSheet sheet = session.sheet_of(session.handle_of(step.who));
  const protocol::Token& token = session.token_of(step.who);
  const Square at = token.place.value().at;
  Standing standing{.at = {at.x, at.y},
                    .hp = sheet.vitals.hit_points,
                    .max_hp = sheet.derived.max_hit_points,
                    .temp_hp = sheet.vitals.temporary_hit_points,
                    .ac = sheet.derived.armour_class,
                    .speed = sheet.derived.speeds.at(Gait::walk),
                    .exhaustion = sheet.vitals.exhaustion,
                    .life = sheet.life,
                    .conditions = conditions_of(token, sheet),
                    .concentration = token.sheet.value().concentration,
                    .budget = token.sheet->budget,
                    .hit_dice = sheet.derived.hit_dice.count - sheet.vitals.hit_dice_spent,
                    .elevation = token.place->elevation,
                    .light = token.sheet->light.value_or(""),
                    .proficiency = sheet.derived.proficiency};
  for (const protocol::InfluenceInfo& info : sheet.influences)
    standing.effects.insert(info.influence.name);
  add_statistics(standing, sheet.statistics);
  for (const auto& [name, text] : sheet.notes) {
    std::optional<std::string>& note = standing.notes[name];
    note = note ? fmt::format("{}, {}", *note, text) : text;
  }
  return standing;
}

Result<Shown> perform(Session& session, const View& step) {
  using enum protocol::MarkerKind;
  const protocol::View view = session.view_of(session.actor(step.who).seat.value());
  Shown shown{markers_of(view, located), markers_of(view, last_known),
              markers_of(view, pointed_out), markers_of(view, noise), doors_of(view, session)};
  for (const Numbers& square : step.squares.value_or(std::vector<Numbers>{})) {
    shown.ground.push_back(ground_at(view, square_of(square, "squares")));
  }
  add_tokens(shown, view, session);
  return shown;
}

}  // namespace earshot::scenario
