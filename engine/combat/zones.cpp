#include "engine/combat/zones.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/combat/order.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/view/known_ground.hpp"

namespace earshot {
namespace {

bool is_in(const Covered& zone, const Power& power, const Space& space) {
  return is_caught(zone, power.area.value_or(Template{}), space);
}

/// Whether it counts toward a zone's one strike in a turn.
bool is_once_a_turn(Exposed exposed) {
  return exposed == Exposed::entering || exposed == Exposed::turn_start;
}

}  // namespace

std::shared_ptr<const WallIndex> walls_in_force(const Viewpoint& seat, SceneId scene,
                                                const Box& box) {
  const auto& record = seat.world().get<Scene>(scene);
  if (record.simple) return std::make_shared<WallIndex>(record.size);
  return known_walls(seat, scene, squares_touching(box, record.size));
}

Covered zone_of(const Game& game, const Casting& casting) {
  const Spread& spread = casting.spread.value();
  const auto* caster = game.world().find<Creature>(casting.caster);
  if (!spread.power.zone.value().follows) return {spread.origin, 0_ft, spread.squares};
  if (caster == nullptr || caster->scene != spread.scene || caster->veiled) return {};
  return covered_by(*walls_in_force(Viewpoint::of_dm(game), caster->scene, {}), *caster,
                    spread.power, caster->space().centre());
}

Footing footing_at(const Game& game, SceneId scene, Square square) {
  const auto hinders = [&](const Casting& casting) {
    const std::optional<Spread>& spread = casting.spread;
    return spread && spread->scene == scene && spread->power.zone.value().difficult &&
           std::ranges::binary_search(spread->squares, square);
  };
  Footing footing = footing_on(game.perception().in(scene).stage().areas, square);
  footing.difficult =
      footing.difficult || std::ranges::any_of(game.world().all<Casting>(), hinders);
  return footing;
}

Footing footing_under(const Game& game, const Creature& creature) {
  return footing_under(creature.space(),
                       [&](Square square) { return footing_at(game, creature.scene, square); });
}

bool spares_kind(const World& world, const Power& power, const Creature& creature) {
  const std::string kind = protocol::kind_of(statistics_of(world, creature.id));
  return (!power.only_kinds.empty() && !power.only_kinds.contains(kind)) ||
         power.spared_kinds.contains(kind);
}

bool spares(const World& world, const Power& power, const Creature& user, const Creature& other) {
  const bool is_friend = other.id == user.id || takes_for_ally(user, other);
  return other.veiled || (power.only && is_friend != (power.only == Chosen::friends)) ||
         spares_kind(world, power, other);
}

std::vector<Use> strikes_on(Play& play, const Creature& creature, Exposed exposed,
                            const std::optional<Space>& former_space) {
  std::vector<Use> strikes;
  const World& world = play.world();
  for (const Casting& casting : world.all<Casting>()) {
    const auto* caster = world.find<Creature>(casting.caster);
    if (!casting.spread || casting.spread->scene != creature.scene || caster == nullptr) continue;
    const Power& power = casting.spread->power;
    if (!power.zone.value().strikes.contains(exposed) || spares(world, power, *caster, creature) ||
        (power.zone->follows && creature.id == caster->id)) {
      continue;
    }
    const Covered zone = zone_of(play.game(), casting);
    if (!is_in(zone, power, creature.space()) ||
        (former_space && is_in(zone, power, *former_space)))
      continue;
    if (is_once_a_turn(exposed) && fight_of(world, creature) != nullptr) {
      if (creature.spent.zones.contains(casting.id)) continue;
      play.edit(creature.id, [&](Creature& struck) { struck.spent.zones.insert(casting.id); });
    }
    Use strike{.user = caster->id,
               .power = power,
               .casting = casting.id,
               .origin = zone.origin,
               .agency = Agency::zone};
    strike.power.on_user.reset();
    strike.power.area.reset();
    strike.blows.push_back({.target = creature.id, .at = creature.stance.at});
    strikes.push_back(std::move(strike));
  }
  return strikes;
}

}  // namespace earshot
