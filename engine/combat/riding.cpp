#include "engine/combat/riding.hpp"

#include <algorithm>
#include <vector>

#include "engine/combat/budget.hpp"
#include "engine/combat/combatant.hpp"
#include "engine/combat/falling.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/zones.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/consulting.hpp"
#include "engine/play/steps.hpp"
#include "engine/sheet/goods.hpp"

namespace earshot {
namespace {

constexpr int staying_on_dc = 10;
constexpr const char* upright = "Land on its feet";

/// The stances beside the mount to which no wall bars the way, the nearest to `toward` first.
std::vector<Stance> places_beside(const WallIndex& walls, const Creature& mount, Size size,
                                  Square toward) {
  const Space body = mount.space();
  const int span = span_of(size);
  std::vector<Stance> places;
  for (const Square at :
       Squares{body.at - Square{span, span}, body.at + Square{body.span, body.span}}) {
    const Stance place{at, body.elevation};
    const Space space = place.space(size);
    if (space.overlaps(body) || !can_stand(walls, space) || !is_in_one_piece(walls, space))
      continue;
    const Square from = body.nearest_to(at);
    if (stride(walls, Size::medium, {from, body.elevation}, space.nearest_to(from)))
      places.push_back(place);
  }
  std::ranges::stable_sort(places, {}, [&](const Stance& place) {
    return squared_distance(centre_of(place.at), centre_of(toward));
  });
  return places;
}

void unsaddle(Creature& mount) {
  mount.rider.reset();
  mount.reined = false;
}

void part(Play& play, const Creature& rider) {
  if (const Creature* mount = mount_of(play.world(), rider);
      mount != nullptr && mount->rider == rider.id) {
    play.edit(mount->id, unsaddle);
  }
  play.edit(rider.id, [](Creature& one) {
    one.mount.reset();
    one.stance.widened = false;
    one.aloft = !one.veiled && one.stance.elevation > 0_ft;
  });
}

void fall_off(Play& play, CreatureId id) {
  const auto& rider = play.world().get<Creature>(id);
  play.recount(Doing{.subject = &rider, .predicate = "falls off"});
  if (rider.mount) dismount(play, id);
  end_influences(play, id, InfluenceKind::borne);
  const auto* fallen = play.world().find<Creature>(id);
  if (fallen != nullptr && life_of(*fallen) != Life::dead) impose(play, id, {prone});
}

bool can_fall_off(const Rules& rules, const Creature& creature) {
  return creature.mount ||
         (rules.brooms_are_difficult && creature.under(InfluenceKind::borne) != nullptr);
}

bool have_drifted_apart(const Creature& rider, const Creature* mount) {
  return mount == nullptr || mount->rider != rider.id || mount->scene != rider.scene ||
         mount->veiled != rider.veiled || mount->size <= rider.size ||
         rider.space() != seat_on(*mount, rider.size).space(rider.size);
}

void keep_up_one(Play& play, const Creature& rider) {
  const Rules& rules = play.rules();
  const Creature* mount = mount_of(play.world(), rider);
  if (rider.mount && have_drifted_apart(rider, mount)) {
    const bool is_on_top = mount != nullptr && mount->scene == rider.scene && !mount->veiled &&
                           !rider.veiled && mount->space().overlaps(rider.space());
    return is_on_top ? dismount(play, rider.id) : part(play, rider);
  }
  if (mount != nullptr && rules.is(Effect::lying, *mount)) {
    fall_off(play, rider.id);
    if (!rules.is(Effect::lying, rider))
      consult(play, {.rule = std::string{landing_upright.rule}, .creature = rider.id});
    return;
  }
  if (!rules.is(Effect::lying, rider)) return;
  play.edit(rider.id, [](Creature& one) { one.conditions.erase(prone); });
  if (rules.is(Effect::lying, play.world().get<Creature>(rider.id)))
    return fall_off(play, rider.id);
  shake_rider(play, rider.id, "knocked prone");
}

std::optional<Question> ask_how_it_lands(Play& play, const Consulting& request, Choice choice) {
  const Combatant self{play.game(), request.creature};
  const Creature& rider = self.creature();
  const Price reaction{Cost::reaction};
  if (!rider.conditions.contains(prone) || !check_price(self, reaction, /*by_dm=*/true)) return {};
  if (!choice) {
    return Question{.creature = rider.id,
                    .text = fmt::format("{}'s mount goes down. Use its reaction?", rider.name),
                    .choices = {"Fall prone", upright},
                    .urgent = true};
  }
  if (choice != upright) return {};
  play.edit(rider.id, [&](Creature& one) {
    one.spent = after_paying(self, reaction);
    one.conditions.erase(prone);
  });
  play.recount(Doing{.subject = &rider, .predicate = "lands on its feet"});
  return {};
}

}  // namespace

const Consultation landing_upright{"landing-upright", ask_how_it_lands};

const Creature* mount_of(const World& world, const Creature& rider) {
  return rider.mount ? world.find<Creature>(*rider.mount) : nullptr;
}

const Creature* rider_of(const World& world, const Creature& mount) {
  return mount.rider ? world.find<Creature>(*mount.rider) : nullptr;
}

const Creature& mount_or_self(const World& world, const Creature& creature) {
  const Creature* mount = mount_of(world, creature);
  return mount != nullptr ? *mount : creature;
}

const Creature& steed_or_self(const World& world, const Creature& creature) {
  const Creature* mount = mount_of(world, creature);
  return mount != nullptr && mount->reined ? *mount : creature;
}

Stance seat_on(const Creature& mount, Size rider) {
  const int room = std::max(0, mount.space().span - span_of(rider));
  return {.at = mount.stance.at + Square{room / 2, room / 2},
          .elevation = mount.stance.elevation,
          .widened = room % 2 == 1};
}

Creature as_steered(Creature mount, const Creature& rider) {
  mount.name = rider.name + "'s mount";
  mount.side = rider.side;
  mount.holder = rider.holder;
  return mount;
}

void mount_up(Play& play, CreatureId rider, CreatureId mount, bool controls) {
  call_off_walk(play.world(), rider);
  play.edit(rider, [&](Creature& one) {
    one.mount = mount;
    one.aloft = false;
  });
  play.edit(mount, [&](Creature& one) {
    one.rider = rider;
    one.reined = controls;
  });
  carry_rider(play.world(), play.world().get<Creature>(mount));
}

void carry_rider(World& world, const Creature& mount) {
  const Creature* found = rider_of(world, mount);
  if (found == nullptr || found->mount != mount.id) return;
  Creature rider = *found;
  const Stance seat = seat_on(mount, rider.size);
  if (rider.scene == mount.scene && rider.space() == seat.space(rider.size)) return;
  if (rider.scene != mount.scene) {
    rider.hiding.reset();
    rider.overrulings.clear();
  }
  rider.scene = mount.scene;
  rider.stance = seat;
  rider.facing = mount.facing;
  world.put(std::move(rider));
}

void dismount(Play& play, CreatureId id, std::optional<Square> toward) {
  World& world = play.world();
  const Creature& mount = *mount_of(world, world.get<Creature>(id));
  part(play, world.get<Creature>(id));
  Creature rider = world.get<Creature>(id);
  rider.aloft = mount.aloft || statistics_of(world, mount.id).speeds.contains(Gait::fly);
  Occasion landing;
  for (const Stance& place : places_beside(play.stage(mount.scene).walls, mount, rider.size,
                                           toward.value_or(mount.stance.at))) {
    Creature there = rider;
    there.stance = place;
    if (const Creature* other = obstacle_to(world, there)) {
      landing.found.insert({id, other->id});
    } else {
      rider = std::move(there);
      break;
    }
  }
  // It comes down from the saddle, onto ground that only its mount has touched.
  world.put(rider);
  play.perceive(landing);
  if (rider.stance.elevation == 0_ft &&
      footing_under(play.game(), rider).drop > footing_under(play.game(), mount).drop)
    fall_down(play, id);
  enter_hazards(play, id, {.elevation = square_side}, /*slow=*/false);
}

void shake_rider(Play& play, CreatureId id, std::string why) {
  const Combatant self{play.game(), id};
  const Creature& rider = self.creature();
  if (!can_fall_off(play.rules(), rider)) return;
  const protocol::Test test{.ability = Ability::dexterity, .save = true};
  Odds odds = odds_of(self, test);
  odds.add(Mode::normal, "to stay on: " + std::move(why));
  if (rider.mount && carries(statistics_of(play.world(), *rider.mount), "saddle-military"))
    odds.add(Mode::advantage, "a military saddle");
  if (!reaches(roll_against(play, rider, test, odds, staying_on_dc), staying_on_dc))
    fall_off(play, id);
}

void keep_riders_up(Play& play, const std::vector<CreatureId>& creatures) {
  const World& world = play.world();
  std::vector<const Creature*> riders;
  for (const CreatureId id : creatures) {
    const auto& creature = world.get<Creature>(id);
    if (can_fall_off(play.rules(), creature)) riders.push_back(&creature);
    const Creature* rider = rider_of(world, creature);
    if (!creature.rider || (rider != nullptr && rider->mount == creature.id)) continue;
    play.edit(creature.id, unsaddle);
  }
  sort_west_to_east(riders);
  for (const Creature* rider : riders) {
    if (const auto* now = world.find<Creature>(rider->id)) keep_up_one(play, *now);
  }
}

}  // namespace earshot
