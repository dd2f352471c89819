#include "engine/combat/hazards.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/combat/combatant.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/perception/landmarks.hpp"
#include "engine/play/speaking.hpp"
#include "engine/sheet/sums.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

bool lies_under(const Fixture& hazard, const Space& space) {
  const Squares squares = squares_of(std::get<Hazard>(hazard.look), hazard.at);
  return space.elevation == 0_ft && std::ranges::any_of(space.squares(), [&](Square square) {
           return squares.contains(square);
         });
}

bool treads(const Creature& creature) {
  return !creature.veiled && !creature.mount && !is_figment(creature);
}

/// From west to east, so that their order tells nothing of when they were placed.
std::vector<const Fixture*> dangers_under(const World& world, const Creature& creature) {
  std::vector<const Fixture*> dangers;
  if (!treads(creature)) return dangers;
  for (const Fixture& fixture : world.all<Fixture>()) {
    if (fixture.scene == creature.scene && !fixture.veiled && danger_in(fixture.look) != nullptr &&
        lies_under(fixture, creature.space()))
      dangers.push_back(&fixture);
  }
  std::ranges::stable_sort(dangers, {}, &Fixture::at);
  return dangers;
}

bool strike(Play& play, const Fixture& hazard, CreatureId id) {
  const auto* victim = play.world().find<Creature>(id);
  if (victim == nullptr) return false;
  if (hazard.trap.value().also && fight_of(play.world(), *victim) != nullptr) {
    if (victim->spent.hazards.contains(hazard.id)) return false;
    play.edit(id, [&](Creature& struck) { struck.spent.hazards.insert(hazard.id); });
  }
  return spring(play, hazard, {id});
}

bool hits(Play& play, const Trap& trap, const std::string& name, const Creature& victim) {
  const auto roll =
      play.roll(fmt::format("d20{:+} # Attack", trap.attack_bonus.value()), victim.name, "trap")
          .value();
  const auto natural = roll.total - *trap.attack_bonus;
  const bool is_hit =
      natural == 20 ||
      (natural > 1 && roll.total >= Combatant{play.game(), victim.id}.derived().armour_class);
  play.recount(Dealing{nullptr, &victim, roll});
  play.recount(Doing{.subject = &victim,
                     .predicate = fmt::format("is {} by {}", is_hit ? "hit" : "missed", name)});
  return is_hit;
}

Blow blow_on(Play& play, const Trap& trap, const std::string& name, const Creature& victim) {
  Blow blow{.target = victim.id, .at = victim.stance.at};
  play.recount(
      Doing{.subject = &victim, .predicate = (trap.stays ? "steps in " : "sets off ") + name});
  if (trap.attack_bonus) blow.misses = !hits(play, trap, name, victim);
  if (trap.save && !blow.misses && !victim.object && life_of(victim) != Life::dead)
    blow.saved =
        passes(play, victim, {.ability = trap.save->ability, .save = true}, trap.save->dc, {name});
  return blow;
}

/// It counts the turns of whoever has the present one, and that one not as a round.
Fuse fuse_of(const World& world, SceneId scene, int rounds) {
  const auto* fight = world.find<Fight>(scene);
  const auto members = fight != nullptr && fight->begun ? current_members(world, *fight)
                                                        : std::vector<const Creature*>{};
  return members.empty() ? Fuse{rounds} : Fuse{rounds + 1, members.front()->id};
}

void shorten_fuses(World& world, SceneId scene, int turns,
                   const std::function<bool(const Fuse&)>& counts) {
  for (Fixture& hazard : world.copies_in<Fixture>(scene)) {
    if (!hazard.fuse || !counts(*hazard.fuse)) continue;
    hazard.fuse->turns -= turns;
    if (hazard.fuse->turns > 0) {
      world.put(std::move(hazard));
    } else {
      world.erase<Fixture>(hazard.id);
    }
  }
}

}  // namespace

Space spill_at(const Power& power, Square first) {
  const int span = power.area ? count(power.area->size) / count(square_side) : 1;
  return {first, std::clamp(span, 1, limits::hazard_squares)};
}

bool has_room_for_fixture(const World& world, SceneId scene) {
  return std::cmp_less(std::ranges::count(world.all<Fixture>(), scene, &Fixture::scene),
                       limits::fixtures_in_scene);
}

void spill(Play& play, const Creature& user, const Power& power, Square first) {
  World& world = play.world();
  if (!has_room_for_fixture(world, user.scene))
    return play.tell_setback("There is no room for it on this map.");
  const Space space = spill_at(power, first);
  const Trap& trap = power.spills.value();
  const HazardState state = trap.burns ? HazardState::unlit : HazardState::armed;
  world.put(Fixture{.id = world.next_id<FixtureId>(),
                    .scene = user.scene,
                    .at = space.centre(),
                    .look = Hazard{plain_name(power.name), space.span, space.span, state},
                    .veiled = user.veiled,
                    .trap = trap,
                    .fuse = trap.rounds ? std::optional{fuse_of(world, user.scene, *trap.rounds)}
                                        : std::nullopt});
}

std::vector<CreatureId> those_on(const World& world, const Fixture& hazard) {
  std::vector<const Creature*> found;
  for (const Creature& creature : world.all<Creature>()) {
    if (creature.scene == hazard.scene && treads(creature) && lies_under(hazard, creature.space()))
      found.push_back(&creature);
  }
  sort_west_to_east(found);
  std::vector<CreatureId> ids(found.size());
  std::ranges::transform(found, ids.begin(), &Creature::id);
  return ids;
}

bool spring(Play& play, const Fixture& hazard, const std::vector<CreatureId>& victims) {
  World& world = play.world();
  const Trap& trap = hazard.trap.value();
  const std::string& name = std::get<Hazard>(hazard.look).name;
  Fixture sprung = hazard;
  sprung.trap.value().find_dc.reset();
  if (!trap.stays && !trap.rearms) std::get<Hazard>(sprung.look).state = HazardState::sprung;
  world.put(sprung);

  Use use{.power = {.name = name, .save = trap.save}, .agency = Agency::ruling};
  (trap.save && !trap.impact.healing ? use.power.on_failure : use.power.impact) = trap.impact;
  use.power = worked_out(std::move(use.power), {});
  for (const CreatureId id : victims) {
    const auto& victim = world.get<Creature>(id);
    if (victim.explores() && !sprung.veiled) learn_of_fixture(world, id, sprung);
    use.blows.push_back(blow_on(play, trap, name, victim));
  }
  make_impacts(play, use);
  play.perceive();
  if (trap.loud)
    make_noise(play, hazard.scene, square_at(hazard.at, play.stage(hazard.scene).scene.size),
               Volume::loud, "a sudden din");
  const auto is_halted = [&](const Blow& blow) {
    return trap.impact.halts && !blow.misses && !blow.saved;
  };
  return !trap.stays || std::ranges::any_of(use.blows, is_halted);
}

bool enter_hazards(Play& play, CreatureId id, const Space& former_space, bool slow) {
  const auto* creature = play.world().find<Creature>(id);
  if (creature == nullptr) return true;
  bool stops = false;
  for (const Fixture* hazard : dangers_under(play.world(), *creature)) {
    if (lies_under(*hazard, former_space) || (slow && hazard->trap.value().spares_slow)) continue;
    stops = strike(play, *hazard, id) || stops;
  }
  return stops;
}

void stay_on_hazards(Play& play, CreatureId id, Exposed moment) {
  const auto* creature = play.world().find<Creature>(id);
  if (creature == nullptr) return;
  for (const Fixture* hazard : dangers_under(play.world(), *creature)) {
    if (hazard->trap.value().also == moment) strike(play, *hazard, id);
  }
}

void set_alight(Play& play, Fixture hazard) {
  std::get<Hazard>(hazard.look).state = HazardState::burning;
  hazard.fuse = fuse_of(play.world(), hazard.scene, hazard.trap.value().burns.value_or(1));
  play.world().put(std::move(hazard));
}

void set_alight(Play& play, SceneId scene, const std::vector<Square>& squares) {
  const auto is_swept = [&](Square square) { return std::ranges::binary_search(squares, square); };
  for (const Fixture& fixture : play.world().copies_in<Fixture>(scene)) {
    const auto* hazard = std::get_if<Hazard>(&fixture.look);
    if (hazard != nullptr && hazard->state == HazardState::unlit && !fixture.veiled &&
        std::ranges::any_of(squares_of(*hazard, fixture.at), is_swept))
      set_alight(play, fixture);
  }
}

void burn_fuses(Play& play, SceneId scene, std::optional<CreatureId> whose) {
  const World& world = play.world();
  shorten_fuses(play.world(), scene, 1, [&](const Fuse& fuse) {
    const auto* counted = fuse.whose ? world.find<Creature>(*fuse.whose) : nullptr;
    const bool has_turns =
        counted != nullptr && counted->scene == scene && fight_of(world, *counted) != nullptr;
    return whose == (has_turns ? fuse.whose : std::nullopt);
  });
}

void age_hazards(Play& play, SceneId scene, int rounds) {
  shorten_fuses(play.world(), scene, rounds, [](const Fuse&) { return true; });
}

}  // namespace earshot
