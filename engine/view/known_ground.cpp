#include "engine/view/known_ground.hpp"

#include <map>

#include "engine/combat/manoeuvres.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/zones.hpp"
#include "engine/view/fight_view.hpp"
#include "engine/view/map_view.hpp"
#include "engine/view/tabletop_view.hpp"
#include "protocol/limits.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot {
namespace {

/// How many squares a route may stray beyond the box around its two ends.
constexpr int longest_detour = 40;

/// Or just off it, so that arithmetic on what a seat sent cannot overflow.
Square nearest_on_map(Square square, MapSize map) {
  return {std::clamp(square.x, -1, map.columns), std::clamp(square.y, -1, map.rows)};
}

Squares region_around(const Creature& walker, const std::vector<Square>& path, MapSize map,
                      int margin) {
  Box box = walker.space().squares().box();
  for (const Square square : path) box = box_around(box, box_of(nearest_on_map(square, map)));
  return squares_touching(box.grown((margin + span_of(walker.size)) * units_per_square), map);
}

/// Whether it is an unbroken chain of squares on the map, of a walk's length, with two ends.
bool leads_somewhere(const std::vector<Square>& chain, MapSize map) {
  return chain.size() <= limits::squares_in_walk + 1 && chain.front() != chain.back() &&
         std::ranges::all_of(chain,
                             [&](Square square) { return squares_of(map).contains(square); }) &&
         std::ranges::adjacent_find(
             chain, [](Square a, Square b) { return steps_between(a, b) != 1; }) == chain.end();
}

/// With `noticed_only`, the DM's path leads through what the walker does not know is there.
std::vector<Occupant> known_occupants(const Viewpoint& seat, const Creature& walker,
                                      const Squares& region, bool noticed_only) {
  std::vector<Occupant> occupants;
  if (walker.veiled) return occupants;
  const auto clinging = bound_to(seat.world(), walker, Effect::clinging);
  for (const auto& [id, watcher] : seat.game().perception().in(walker.scene).watchers()) {
    if (!watcher.box().touches(region.box())) continue;
    const Creature& other = watcher.creature();
    const auto known = seat.acquaintance(id);
    if (id == walker.id || walker.rides_with(id) || !known || other.veiled ||
        (known->seen && !other.takes_up_room()) ||
        std::ranges::count(clinging, id, &Creature::id) > 0)
      continue;
    if (noticed_only && track_of(seat.world(), {walker.id, id}) == nullptr) continue;
    occupants.push_back({other.space(), known->shown && lets_pass(other, walker)});
  }
  return occupants;
}

/// Fills in what the seat knows to be underfoot.
void add_footings(Ground& ground, const Viewpoint& seat, SceneId scene) {
  std::map<Square, Footing> known;
  for (const protocol::ZoneInfo& zone :
       seat.is_dm() ? std::vector<protocol::ZoneInfo>{} : zones_of(seat, scene)) {
    ground.has_pits = ground.has_pits || zone.drop;
    for (const Square square : zone.squares) {
      Footing& footing = known[square];
      footing.difficult = footing.difficult || zone.difficult;
      footing.ground = std::max(footing.ground, zone.ground);
      footing.drop = std::max(footing.drop, zone.drop.value_or(0_ft));
    }
  }
  for (const FixtureId id : fixtures_known(seat)) {
    const auto fixture = fixture_of(seat, scene, id);
    const Hazard* hazard = fixture && !fixture->veiled ? danger_in(fixture->look) : nullptr;
    if (hazard == nullptr) continue;
    for (const Square square : squares_of(*hazard, fixture->at))
      known[square].hazard = std::max(known[square].hazard, std::optional{hazard->name});
  }
  const Game* truth = seat.is_dm() ? &seat.game() : nullptr;
  if (truth != nullptr)
    ground.has_pits = truth->perception().in(scene).stage().areas.has(AreaKind::pit);
  ground.footings = [truth, scene, known = std::move(known)](Square square) {
    const auto found = known.find(square);
    const Footing shown = found == known.end() ? Footing{} : found->second;
    Footing footing = truth != nullptr ? footing_at(*truth, scene, square) : shown;
    footing.hazard = shown.hazard;
    return footing;
  };
}

Result<protocol::Route> plan_ride(const Viewpoint& seat, const Creature& rider,
                                  const Creature& mount, Square to,
                                  std::optional<std::vector<Square>> via, bool slow) {
  if (!mount.reined && !seat.commands(mount))
    return refuse("{}'s mount goes where it will. Dismount, or take its reins.", rider.name);
  const MapSize map = seat.world().get<Scene>(rider.scene).size;
  const Square offset = rider.stance.at - mount.stance.at;
  const auto of_mount = [&](Square square) { return nearest_on_map(square, map) - offset; };
  if (via) std::ranges::transform(*via, via->begin(), of_mount);
  return plan_walk(seat, as_steered(mount, rider), of_mount(to), via, slow)
      .map([&](protocol::Route route) {
        for (Square& square : route.squares) square = square + offset;
        return route;
      });
}

}  // namespace

bool is_explored(const Viewpoint& seat, SceneId scene, Square square) {
  return seat.is_dm() || std::ranges::any_of(seat.eyes(), [&](const Creature* eye) {
           const auto* ground =
               seat.memory().find<ExploredGround>({eye->id, scene, chunk_of(square)});
           return ground != nullptr &&
                  (ground->cells.at(index_in_chunk(square)) & cell_at(centre_of(square))) != 0;
         });
}

std::shared_ptr<const WallIndex> known_walls(const Viewpoint& seat, SceneId scene,
                                             const Squares& region) {
  const Stage& stage = seat.game().perception().in(scene).stage();
  if (seat.is_dm()) return {std::shared_ptr<void>{}, &stage.walls};

  auto walls = std::make_shared<WallIndex>(stage.scene.size);
  std::uint32_t added = 0;
  const auto add = [&](const protocol::Stroke& stroke, DoorState state) {
    if (!box_around(stroke.from, stroke.to).touches(region.box().grown(units_per_square))) return;
    Wall wall{WallId{++added},
              scene,
              stroke.from,
              stroke.to,
              stroke.kind,
              properties_of(stroke.kind),
              state};
    wall.properties.height = stroke.height;
    walls->put(std::make_shared<const Wall>(wall));
  };
  for (const Chunk chunk : chunks_of(region)) {
    const auto strokes = walls_of(seat, scene, chunk);
    if (!strokes) continue;
    for (const protocol::Stroke& stroke : *strokes) add(stroke, DoorState::closed);
  }
  for (const WallId id : seat.doors()) {
    if (const auto door = seat.door(id, scene))
      add({door->from, door->to, WallKind::door}, door->state);
  }
  return walls;
}

Result<protocol::Route> plan_walk(const Viewpoint& seat, const Creature& walker, Square to,
                                  const std::optional<std::vector<Square>>& via, bool slow) {
  if (const Creature* mount = mount_of(seat.world(), walker))
    return plan_ride(seat, walker, *mount, to, via, slow);
  const MapSize map = seat.world().get<Scene>(walker.scene).size;
  std::vector<Square> path = via.value_or(std::vector<Square>{});
  path.push_back(to);
  const Squares region = region_around(walker, path, map, via ? 0 : longest_detour);
  Ground ground{region, known_walls(seat, walker.scene, region),
                [&](Square square) { return is_explored(seat, walker.scene, square); },
                known_occupants(seat, walker, region, via && seat.is_dm())};
  ground.burden = burden_of({seat.game(), walker}, slow);
  add_footings(ground, seat, walker.scene);
  const Rules& rules = seat.game().rules();
  if (!via) return find_route(ground, rules, walker, to);

  auto route = check_route(ground, rules, walker, path);
  path.insert(path.begin(), walker.stance.at);
  if (route || span_of(walker.size) == 1 || !leads_somewhere(path, map)) return route;

  // A big creature may also squeeze through a gap that lies anywhere across the width of its way.
  ground.is_explored = [&](Square square) {
    return std::ranges::any_of(
        path, [&](Square step) { return Space{step, 2}.squares().contains(square); });
  };
  const auto squeezing = find_route(ground, rules, walker, to);
  return squeezing && std::ranges::all_of(squeezing->squares, ground.is_explored) ? squeezing
                                                                                  : route;
}

}  // namespace earshot
