#include "engine/combat/castings.hpp"

#include "engine/combat/forms.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/zones.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot {
namespace {

void lift_zone(World& world, const Spread& spread) {
  if (spread.area) world.erase<Area>(*spread.area);
  if (spread.light) world.erase<Light>(*spread.light);
  if (spread.wall) world.erase<Wall>(*spread.wall);
}

Box box_over(const Covered& covered) {
  Box box{covered.origin, covered.origin};
  for (const Square square : covered.squares) box = box_around(box, box_of(square));
  return box;
}

Shape shape_of(const WallIndex& walls, const Template& area, const Covered& covered) {
  if (area.figure == Figure::sphere || area.figure == Figure::cylinder)
    return outline_of(walls, covered.origin, area.size);
  const auto [low, high] = box_over(covered);
  return Rectangle{low, high};
}

/// It runs the length of its squares, along the grid line nearest the origin.
Wall illusory_wall(SceneId scene, const Covered& covered) {
  const auto [low, high] = box_over(covered);
  const Point line{nearest_grid_line(covered.origin.x), nearest_grid_line(covered.origin.y)};
  const bool upright = high.y - low.y >= high.x - low.x;
  return {.scene = scene,
          .from = upright ? Point{line.x, low.y} : Point{low.x, line.y},
          .to = upright ? Point{line.x, high.y} : Point{high.x, line.y},
          .properties = {.sight = properties_of(WallKind::wall).sight, .illusory = true}};
}

}  // namespace

std::vector<const Casting*> castings_of(const World& world, CreatureId caster) {
  std::vector<const Casting*> castings;
  for (const Casting& casting : world.all<Casting>()) {
    if (casting.caster == caster) castings.push_back(&casting);
  }
  return castings;
}

const Casting* concentration_of(const World& world, CreatureId caster) {
  for (const Casting& casting : world.all<Casting>()) {
    if (casting.caster == caster && casting.concentration) return &casting;
  }
  return nullptr;
}

const Casting* latest_casting(const World& world, CreatureId caster, std::string_view spell) {
  const Casting* latest = nullptr;
  for (const Casting& casting : world.all<Casting>()) {
    if (casting.caster == caster && casting.spell == spell) latest = &casting;
  }
  return latest;
}

const Casting* summons_of(const World& world, CreatureId creature) {
  for (const Casting& casting : world.all<Casting>()) {
    if (std::ranges::count(casting.summoned, creature) > 0) return &casting;
  }
  return nullptr;
}

CastingId begin_casting(Play& play, const Creature& caster, const Spell& spell, int level) {
  const Casting* earlier = concentration_of(play.world(), caster.id);
  if (spell.concentration && earlier != nullptr) end_casting(play, earlier->id);
  const auto id = play.world().next_id<CastingId>();
  play.world().put(Casting{.id = id,
                           .caster = caster.id,
                           .spell = spell.id,
                           .name = spell.name,
                           .level = level,
                           .concentration = spell.concentration,
                           .rounds = spell.rounds});
  return id;
}

void end_casting(Play& play, CastingId id) {
  World& world = play.world();
  const auto* casting = world.find<Casting>(id);
  if (casting == nullptr) return;
  world.erase<Casting>(id);
  if (const auto* caster = world.find<Creature>(casting->caster)) {
    play.recount(Doing{.subject = caster,
                       .predicate = fmt::format("no longer has {} going", casting->name),
                       .audience = Audience::holder});
  }
  if (casting->spread) lift_zone(world, *casting->spread);
  for (const CreatureId summoned : casting->summoned) world.erase<Creature>(summoned);
  if (!casting->summoned.empty()) play.perceive();
  for (const Creature& creature : world.all<Creature>()) {
    end_influences(play, creature.id, [&](const Influenced& one) { return one.casting == id; });
    const auto* profile = world.find<Profile>(creature.id);
    if (profile != nullptr && profile->beneath && profile->beneath->casting == id)
      revert(play, creature.id);
    if (creature.readied && creature.readied->casting == id)
      play.edit(creature.id, [](Creature& one) { one.readied.reset(); });
  }
}

void age_casting(Play& play, const Casting& casting, int rounds) {
  if (!casting.rounds || play.world().find<Casting>(casting.id) == nullptr) return;
  if (*casting.rounds <= rounds) return end_casting(play, casting.id);
  Casting older = casting;
  older.rounds = *casting.rounds - rounds;
  play.world().put(std::move(older));
}

void lay_zone(Play& play, CastingId id, const Power& power, const Covered& covered) {
  World& world = play.world();
  Casting casting = world.get<Casting>(id);
  const auto& caster = world.get<Creature>(casting.caster);
  const Zone& zone = power.zone.value();
  const Template area = power.area.value_or(Template{Figure::cube, square_side});
  if (casting.spread) lift_zone(world, *casting.spread);

  Spread spread{power, caster.scene, covered.origin};
  if (!zone.follows && !zone.illusory_wall) spread.squares = covered.squares;
  if (zone.air) {
    spread.area = world.next_id<AreaId>();
    const auto walls = walls_in_force(Viewpoint::of_dm(play.game()), caster.scene, {});
    world.put(
        Area{*spread.area, caster.scene, *zone.air,
             zone.follows ? Circle{covered.origin, area.size} : shape_of(*walls, area, covered)});
  }
  if (zone.light) {
    spread.light = world.next_id<LightId>();
    world.put(Light{*spread.light, caster.scene, covered.origin, zone.light->bright,
                    zone.light->dim, zone.light->color});
  }
  if (zone.illusory_wall) {
    Wall wall = illusory_wall(caster.scene, covered);
    wall.id = world.next_id<WallId>();
    spread.wall = wall.id;
    if (wall.from != wall.to) world.put(wall);
  }
  casting.spread = std::move(spread);
  world.put(std::move(casting));
}

void carry_zones(World& world) {
  for (const Casting& casting : world.all<Casting>()) {
    const std::optional<Spread>& spread = casting.spread;
    if (!spread || !spread->area || !spread->power.zone.value().follows) continue;
    const auto* caster = world.find<Creature>(casting.caster);
    const auto* area = world.find<Area>(*spread->area);
    const auto* circle = area != nullptr ? std::get_if<Circle>(&area->shape) : nullptr;
    if (caster == nullptr || circle == nullptr) continue;
    Area carried = *area;
    carried.shape = Circle{caster->space().centre(), circle->radius};
    if (caster->scene != area->scene) {
      world.erase<Area>(area->id);
      Casting moved = casting;
      moved.spread.value().area = carried.id = world.next_id<AreaId>();
      moved.spread.value().scene = carried.scene = caster->scene;
      world.put(std::move(moved));
    }
    if (carried != *area) world.put(std::move(carried));
  }
}

}  // namespace earshot
