#include "instant.hpp"

#include "engine/movement/stride.hpp"

namespace earshot::test {

Instant::Instant(const Truth& stored) : truth{&stored} {
  for (const Creature& creature : world().all<Creature>()) creatures[creature.id] = creature;
}

std::vector<const Creature*> Instant::eyes() const {
  std::vector<const Creature*> eyes;
  for (const auto& [id, creature] : creatures) {
    if (creature.holder == watched_seat) eyes.push_back(&creature);
  }
  const bool is_down = std::ranges::all_of(
      eyes, [&](const Creature* own) { return !own->explores() || figure(*own).is_senseless(); });
  const Options& options = truth->table().options;
  if (options.at("party-sight") == OptionValue{"shared"} ||
      (is_down && options.at("watch-when-down") == OptionValue{true})) {
    for (const auto& [id, creature] : creatures) {
      if (creature.holder != watched_seat && creature.is_with_party()) eyes.push_back(&creature);
    }
  }
  return eyes;
}

oracle::Figure Instant::figure(const Creature& creature) const {
  const Space space = creature.space();
  oracle::Figure figure{creature.name, creature.side, creature.size, space.at, space.span};
  figure.sheet = {.elevation = space.elevation,
                  .senses = creature.senses,
                  .perception = creature.perception,
                  .light = creature.light,
                  .veiled = creature.veiled,
                  .conditions = creature.conditions,
                  .traits = creature.traits,
                  .languages = creature.languages,
                  .silent = creature.silent,
                  .facing = creature.facing};
  if (creature.hiding) figure.sheet.hiding = creature.hiding->total;
  const bool disguised = creature.disguise && creature.side != Side::party;
  if (disguised ? creature.disguise->object : creature.object)
    figure.sheet.disguise = Disguise{.object = true};
  const auto peek = creature.stance.peek;
  if (peek && can_lean(walls(creature.scene), space, *peek)) figure.peeking = peek;
  return figure;
}

oracle::Encounter Instant::encounter(SceneId id) const {
  const auto& scene = world().get<Scene>(id);
  oracle::Encounter encounter{scene.size, scene.ambient, scene.wind};
  encounter.table = truth->table();
  for (const Wall& wall : world().all<Wall>()) {
    if (wall.scene == id && !wall.is_open())
      encounter.walls.push_back({wall.from, wall.to, wall.kind, wall.properties});
  }
  for (const Light& light : world().all<Light>()) {
    if (light.scene == id && light.lit) encounter.lights.push_back(light.draft());
  }
  for (const Area& area : world().all<Area>()) {
    if (area.scene == id) encounter.areas.push_back(area.draft());
  }
  for (const auto& [key, creature] : creatures) {
    if (creature.scene == id) encounter.figures.push_back(figure(creature));
  }
  if (!scene.rolls.empty()) {
    encounter.rolled_ranges = {{Volume::quiet, scene.rolls.at("quiet-range")},
                               {Volume::normal, scene.rolls.at("normal-range")},
                               {Volume::loud, scene.rolls.at("loud-range")}};
  }
  return encounter;
}

WallIndex Instant::walls(SceneId scene) const {
  WallIndex index{world().get<Scene>(scene).size};
  for (const Wall& wall : world().all<Wall>()) {
    if (wall.scene == scene) index.put(world().version<Wall>(wall.id));
  }
  return index;
}

bool Instant::is_revealed(const Creature& eye, Point point) const {
  const MapSize map = world().get<Scene>(eye.scene).size;
  const Square square = square_at(point, map);
  const auto* ground = world().find<ExploredGround>({eye.id, eye.scene, chunk_of(square)});
  return ground != nullptr && squares_of(map).box().contains(point) &&
         (ground->cells.at(index_in_chunk(square)) & cell_at(point)) != 0;
}

bool Instant::is_under_fog(const Creature& eye, const Space& space) const {
  return is_simple(eye.scene) && std::ranges::none_of(space.squares(), [&](Square square) {
           return is_revealed(eye, centre_of(square));
         });
}

std::vector<Instant> instants_of(const Turn& turn) {
  std::vector<Instant> instants{Instant{*turn.before}};
  for (std::size_t beat = 0; beat + 1 < turn.beats.size(); ++beat) {
    const auto& tokens = turn.beats[beat].tokens;
    const auto& shifts = turn.beats[beat].shifts;
    if (!tokens && !shifts) continue;
    Instant next = instants.back();
    for (const auto& [handle, shift] : shifts.value_or(std::map<Handle, protocol::Shift>{})) {
      Creature& creature = next.creatures.at(static_cast<CreatureId>(handle));
      creature.stance = {shift.at, creature.stance.elevation, creature.stance.squeezed};
      creature.facing = shift.facing.value();
    }
    for (const auto& [handle, token] :
         tokens.value_or(std::map<Handle, std::optional<protocol::Token>>{})) {
      Creature& creature = next.creatures.at(static_cast<CreatureId>(handle));
      const protocol::Place place = token.value().place.value();
      if (place.at != creature.stance.at)
        creature.stance = {place.at, place.elevation, place.span < span_of(creature.size)};
      creature.facing = token->sheet.value().facing;
      creature.idle = token->sheet->idle;
      creature.disguise = token->sheet->disguise;
    }
    instants.push_back(std::move(next));
  }
  if (turn.after != turn.before) instants.emplace_back(*turn.after);
  return instants;
}

}  // namespace earshot::test
