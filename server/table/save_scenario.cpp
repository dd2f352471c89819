#include "server/table/save_scenario.hpp"

#include <set>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "engine/combat/combatant.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/dice/formula.hpp"
#include "engine/movement/stride.hpp"
#include "engine/view/facts.hpp"
#include "protocol/to_json.hpp"
#include "protocol/wall_kinds.hpp"
#include "server/table/table.hpp"

namespace earshot {
namespace {

using nlohmann::json;
using protocol::json_of;

/// Pairs grow as the square of the creatures, and the table waits while they are judged.
constexpr std::size_t most_looks = 2'000;

/// A scene's creatures, each with its id in the scenario.
using Cast = std::map<CreatureId, std::string>;

/// Leaves out what a scenario assumes anyway.
template <class T>
void put(json& object, const char* key, const T& value, const std::type_identity_t<T>& usual = {}) {
  if (value != usual) object[key] = json_of(value);
}

json text_of(Square square) {
  return {square.x, square.y};
}

json text_of(Point point) {
  return {static_cast<double>(point.x) / units_per_square,
          static_cast<double>(point.y) / units_per_square};
}

json text_of(const Wall& wall) {
  json text{{"from", text_of(wall.from)}, {"to", text_of(wall.to)}};
  put(text, "kind", wall.kind, WallKind::wall);
  if (wall.is_door()) text["id"] = fmt::format("door-{}", static_cast<std::uint32_t>(wall.id));
  put(text, "open", wall.is_open());
  put(text, "locked", wall.door == DoorState::locked);
  put(text, "dc", wall.dc, usual_secret_door_dc);
  const WallProperties preset = properties_of(wall.kind);
  protocol::for_each_member<WallProperties>([&](const char* key, auto member) {
    put(text, key, wall.properties.*member, preset.*member);
  });
  return text;
}

json text_of(const Light& light) {
  json text{{"point", text_of(light.at)}, {"bright", light.bright}, {"dim", light.dim}};
  put(text, "cone", light.cone);
  return text;
}

json text_of(const Rectangle& rectangle) {
  const auto [left, right] = std::minmax(rectangle.from.x, rectangle.to.x);
  const auto [top, bottom] = std::minmax(rectangle.from.y, rectangle.to.y);
  json numbers = text_of(Point{left, top});
  for (const json& extent : text_of(Point{right - left, bottom - top})) numbers.push_back(extent);
  return {{"rect", numbers}};
}

json text_of(const Circle& circle) {
  return {{"circle", {{"centre", text_of(circle.centre)}, {"radius", circle.radius}}}};
}

json text_of(const Polygon& polygon) {
  json text;
  for (const Point corner : polygon.corners) text["polygon"].push_back(text_of(corner));
  return text;
}

json text_of(const Area& area) {
  json text = std::visit([](const auto& shape) { return text_of(shape); }, area.shape);
  text["kind"] = json_of(area.kind);
  put(text, "height", area.height);
  put(text, "depth", area.depth, usual_mist_depth);
  put(text, "illusory", area.illusory);
  return text;
}

/// A scene keeps only what a roll came to, so the dice are turned up pip by pip until they make it.
std::vector<int> faces_for(std::string_view formula, int total) {
  for (int pips = 0;; ++pips) {
    std::vector<int> faces;
    int spare = pips;
    const auto roll = roll_formula(formula, [&](int sides) {
      const int face = faces.emplace_back(std::min(1 + spare, sides));
      spare -= face - 1;
      return face;
    });
    if (roll.value().total == total) return faces;
    if (spare > 0) throw std::logic_error{fmt::format("{} cannot come to {}.", formula, total)};
  }
}

json scene_text(const Game& game, const Scene& scene) {
  json text{{"size", {scene.size.columns, scene.size.rows}}};
  put(text, "ambient", scene.ambient, Brightness::bright);
  put(text, "wind", scene.wind, Wind::calm);
  put(text, "sunlit", scene.sunlit);
  for (const auto& [name, formula] : game.rules().scene_rolls) {
    for (const int face : faces_for(formula, scene.rolls.at(name))) text["dice"].push_back(face);
  }
  for (const Wall& wall : game.world().all<Wall>()) {
    if (wall.scene == scene.id) text["walls"].push_back(text_of(wall));
  }
  for (const Light& light : game.world().all<Light>()) {
    if (light.scene == scene.id && light.lit) text["lights"].push_back(text_of(light));
  }
  for (const Area& area : game.world().all<Area>()) {
    if (area.scene == scene.id) text["areas"].push_back(text_of(area));
  }
  return text;
}

/// An id is the creature's name, with a number if that is taken.
Cast cast_of(const World& world, SceneId scene) {
  Cast cast;
  std::set<std::string> taken;
  for (const Creature& creature : world.all<Creature>()) {
    if (creature.scene != scene) continue;
    std::string id = creature.name;
    for (int number = 2; !taken.insert(id).second; ++number) {
      id = fmt::format("{} {}", creature.name, number);
    }
    cast.emplace(creature.id, std::move(id));
  }
  return cast;
}

/// A scenario cannot start in a squeeze, so such a creature is given the size that it fills.
Size size_filled_by(const Creature& creature) {
  return static_cast<Size>(static_cast<int>(creature.size) - (creature.stance.squeezed ? 1 : 0));
}

/// As when it clings to a larger creature, or was stopped on its way through one.
bool is_crowded(const World& world, const Creature& creature, const Cast& cast) {
  return creature.takes_up_room() && !creature.appearance().object &&
         std::ranges::any_of(cast, [&](const auto& entry) {
           const auto& other = world.get<Creature>(entry.first);
           return other.id != creature.id && other.takes_up_room() &&
                  other.space().overlaps(creature.space());
         });
}

void put_hiding(json& text, const Game& game, const Creature& hider, const Cast& cast) {
  put(text, "allowed", hider.stance.sheltered);
  if (!hider.is_hiding()) {
    // Some rules hide whoever turns invisible.
    return put(text, "exposed", game.rules().is_invisible(hider));
  }
  text["stealth"] = hider.hiding.value().total;
  put(text, "from_all", hider.hiding->from_own_side);
  for (const auto& [viewer, id] : cast) {
    if (game.world().find<Notice>({viewer, hider.id}) != nullptr) text["found_by"].push_back(id);
  }
}

/// One that the rules no longer have does nothing, and is left out.
Ids conditions_of(const Rules& rules, const Creature& creature) {
  Ids written;
  for (const Condition& condition : rules.conditions) {
    if (!creature.has(condition.id)) continue;
    const int level = level_of(condition, creature);
    written.insert(level == 0 ? condition.id : fmt::format("{}:{}", condition.id, level));
  }
  return written;
}

/// A scenario has no influences, so what they do to a creature is saved as its own. Conditions,
/// traits and exhaustion are saved as such, and must not count twice.
void put_numbers(json& text, const Game& game, Creature creature) {
  put(text, "exhaustion", exhaustion_of(game.rules(), creature));
  put(text, "conditions", conditions_of(game.rules(), creature));
  const Vitals vitals = std::exchange(creature.vitals, {});
  creature.conditions.clear();
  creature.traits.clear();
  for (Influenced& one : creature.influences) {
    one.influence.conditions.clear();
    if (one.influence.modifiers) one.influence.modifiers->effects.erase(Effect::immobile);
  }
  const Derived derived = Combatant{game, creature}.derived();
  text["hp"] = vitals.hit_points;
  text["ac"] = derived.armour_class;
  text["speed"] = json_of(derived.speeds.at(Gait::walk));
  put(text, "max_hp", derived.max_hit_points, vitals.hit_points);
  put(text, "temp_hp", vitals.temporary_hit_points);
}

/// By nature, or by an influence.
Senses senses_of(const Creature& creature) {
  Senses senses;
  for (const auto& [sense, name] : protocol::names_of<Sense>()) {
    if (const auto range = creature.range_of(sense)) senses[sense] = *range;
  }
  return senses;
}

json creature_text(const Game& game, const Creature& creature, const Cast& cast) {
  const std::string& id = cast.at(creature.id);
  const Space space = creature.space();
  json text{{"id", id}, {"at", text_of(space.at)}};
  put(text, "name", creature.name, id);
  put(text, "shown_name", creature.shown_name);
  put(text, "disguise", creature.disguise);
  put(text, "object", creature.object);
  put(text, "idle", creature.is_idle());
  put(text, "alone", creature.alone);
  put(text, "crowded", is_crowded(game.world(), creature, cast));
  put(text, "side", creature.side, Side::party);
  put(text, "size", size_filled_by(creature), Size::medium);
  put(text, "elevation", space.elevation);
  put(text, "facing", creature.facing, Creature{}.facing);
  if (creature.stealth != 0) text["skills"]["stealth"] = creature.stealth;
  if (creature.perception != 0) text["skills"]["perception"] = creature.perception;
  put(text, "senses", senses_of(creature));
  put(text, "traits", creature.traits);
  put_numbers(text, game, creature);
  put(text, "languages", creature.languages, Creature{}.languages);
  if (creature.light && game.rules().light_source(*creature.light) != nullptr)
    text["light"] = *creature.light;
  put(text, "veiled", creature.veiled);
  put(text, "silent", creature.silent);
  const auto peek = creature.stance.peek;
  if (peek && can_lean(game.perception().in(creature.scene).stage().walls, space, *peek)) {
    text["peeking"] = text_of(*peek);
  }
  put_hiding(text, game, creature, cast);
  return text;
}

/// How the party perceives each creature now, so that a report shows what the table ruled.
json looks_of(const Viewpoint& dm, const Cast& cast) {
  json steps = json::array();
  for (const auto& [viewer_id, who] : cast) {
    const auto& viewer = dm.world().get<Creature>(viewer_id);
    if (!viewer.explores()) continue;
    for (const auto& [target_id, target] : cast) {
      if (target_id == viewer_id || steps.size() == most_looks) continue;
      const auto facts = facts_between(dm, viewer, dm.world().get<Creature>(target_id));
      const json expect{{"cover", json_of(facts.cover)},
                        {"obscurement", json_of(facts.obscurement)},
                        {"audible", facts.audible},
                        {"awareness", json_of(facts.awareness)}};
      steps.push_back({{"do", "look"}, {"who", who}, {"target", target}, {"expect", expect}});
    }
  }
  return steps;
}

/// What a table has added to its ruleset can only be said in a file.
void put_rules(json& scenario, const Game& game) {
  const auto& settings = game.world().get<Settings>();
  if (settings.own == Supplement{}) {
    scenario["ruleset"] = settings.ruleset;
    return put(scenario, "options", settings.options);
  }
  std::istringstream file{game.rulebook().write(settings.rules())};
  for (std::string line; std::getline(file, line);) scenario["toml"].push_back(line);
}

/// One line for each wall, creature and step, so that a person can cut the file down.
std::string laid_out(const json& value, const std::string& indent = "\n") {
  const std::string inner = indent + "  ";
  std::vector<std::string> lines;
  if (value.is_object()) {
    for (const auto& [key, part] : value.items()) {
      lines.push_back(fmt::format("\"{}\": {}", key, laid_out(part, inner)));
    }
    return fmt::format("{{{}{}{}}}", inner, fmt::join(lines, "," + inner), indent);
  }
  if (!value.is_array() || value.empty() || value.front().is_number()) {
    return protocol::json_text(value);
  }
  for (const json& entry : value) lines.push_back(protocol::json_text(entry));
  return fmt::format("[{}{}{}]", inner, fmt::join(lines, "," + inner), indent);
}

}  // namespace

std::string scenario_of(const Game& game, SceneId scene_id) {
  const auto& scene = game.world().get<Scene>(scene_id);
  const Cast cast = cast_of(game.world(), scene.id);

  json scenario{{"name", scene.name},

                {"scene", scene_text(game, scene)},
                {"steps", looks_of({game, founding_seat}, cast)}};
  put_rules(scenario, game);
  for (const auto& [id, who] : cast) {
    const auto& creature = game.world().get<Creature>(id);
    scenario["creatures"].push_back(creature_text(game, creature, cast));
    for (const auto& [target, facts] : creature.overrulings) {
      if (!cast.contains(target)) continue;
      scenario["overrulings"].push_back(
          {{"who", who}, {"target", cast.at(target)}, {"facts", json_of(facts)}});
    }
  }
  return laid_out(scenario) + '\n';
}

}  // namespace earshot
