#include "engine/combat/turning.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/combat/zones.hpp"
#include "engine/play/clock.hpp"
#include "engine/play/steps.hpp"
#include "engine/rules/moments.hpp"

namespace earshot {
namespace {

/// Whose turn an influence counts, and whether at its start. One whose source has no turn counts
/// its bearer's.
std::pair<CreatureId, bool> clock_of(const World& world, const Creature& bearer,
                                     const Influenced& one) {
  const Tick tick = one.influence.tick.value_or(Tick::sources_turn_starts);
  const bool at_start = tick == Tick::sources_turn_starts || tick == Tick::own_turn_starts;
  const auto* source = one.source ? world.find<Creature>(*one.source) : nullptr;
  const bool by_source =
      tick <= Tick::sources_turn_ends && source != nullptr && fight_of(world, *source) != nullptr;
  return {by_source ? source->id : bearer.id, at_start};
}

/// Ages every influence that counts this moment. Gives the damage that lingers in them.
std::vector<Use> tick(Play& play, CreatureId whose, bool at_start) {
  std::vector<Use> lingering;
  for (const Creature& bearer : play.world().all<Creature>()) {
    const auto counts = [&](const Influenced& one) {
      return clock_of(play.world(), bearer, one) == std::pair{whose, at_start};
    };
    for (const Influenced& one : bearer.influences) {
      if (!one.influence.lingering_damage || one.fresh || !counts(one)) continue;
      lingering.push_back(harm_from(one.influence, *one.influence.lingering_damage, bearer.id));
    }
    age_influences(play, bearer.id, 1, counts);
  }
  return lingering;
}

void repeat_saves(Play& play, const Creature& bearer) {
  for (const Influenced& one : bearer.influences) {
    if (!one.influence.save_ends || !one.save) continue;
    const protocol::Test test{.ability = one.save->ability, .save = true};
    const Matters magic = one.casting ? Matters{Matter::save_against_magic} : Matters{};
    const Rolled rolled =
        roll_test(play, bearer, test, odds_of({play.game(), bearer.id}, test, magic));
    const bool saved = reaches(rolled, one.save->dc);
    play.recount(
        Doing{.subject = &bearer,
              .predicate = fmt::format("{} its {}", saved ? "makes" : "fails", name_of(test)),
              .audience = Audience::friends,
              .roll = rolled.result,
              .reasons = rolled.reasons,
              .dc = one.save->dc});
    if (saved)
      end_influences(play, bearer.id,
                     [&](const Influenced& it) { return it.number == one.number; });
  }
}

void append(std::vector<Use>& uses, std::vector<Use> more) {
  std::ranges::move(more, std::back_inserter(uses));
}

std::vector<Use> end_turn(Play& play, const Fight& fight) {
  World& world = play.world();
  std::vector<Use> uses;
  for (const Creature* member : current_members(world, fight)) {
    if (world.find<Creature>(member->id) == nullptr)
      continue;  // Its summoner's spell has just ended.
    repeat_saves(play, *member);
    play.rules().ask(TurnEnds{&play, member->id});
    append(uses, tick(play, member->id, /*at_start=*/false));
    append(uses, strikes_on(play, *member, Exposed::turn_end));
    stay_on_hazards(play, member->id, Exposed::turn_end);
    burn_fuses(play, fight.id, member->id);
  }
  for (const Squad& squad : fight.squads) {
    for (const Creature* member : members_of(world, fight, squad)) {
      recharge(play, member->id, Recharge::turn);
      play.edit(member->id, [](Creature& creature) {
        creature.spent.zones.clear();
        creature.spent.hazards.clear();
        creature.spent.disengaged = creature.spent.halted = false;
      });
    }
  }
  return uses;
}

/// A last-known marker goes as its viewer starts a second turn since.
void age_markers(World& world, CreatureId viewer) {
  world.erase_if<LastKnown>(
      [&](const LastKnown& marker) { return marker.id.viewer == viewer && marker.stale; });
  for (LastKnown marker : world.of<LastKnown>(viewer)) {
    marker.stale = true;
    world.put(std::move(marker));
  }
}

std::vector<Use> start_turn(Play& play, const Fight& fight) {
  std::vector<Use> uses;
  for (const Creature* member : current_members(play.world(), fight)) {
    // As its rider's turn started, a mount may have broken loose.
    const auto* now = play.world().find<Creature>(member->id);
    if (now == nullptr || (member->reined && !now->reined)) continue;
    append(uses, start_turn_of(play, *member, fight));
  }
  return uses;
}

/// A round counts as the party first acts in it. Any other moment could tell of an unknown turn.
void count_the_round(Play& play, Fight& fight) {
  if (fight.round == fight.timed ||
      std::ranges::none_of(current_members(play.world(), fight), &Creature::is_with_party))
    return;
  fight.timed = fight.round;
  run_clock(play, seconds_per_round);
}

/// The spells of those who have fallen out of the order run on by the round.
void start_round(Play& play, Fight& fight) {
  const World& world = play.world();
  ++fight.round;
  std::vector<const Casting*> orphans;
  for (const Casting& casting : world.all<Casting>()) {
    const auto* caster = world.find<Creature>(casting.caster);
    if (caster != nullptr && caster->scene == fight.id && fight_of(world, *caster) == nullptr)
      orphans.push_back(&casting);
  }
  for (const Casting* casting : orphans) age_casting(play, *casting, 1);
  burn_fuses(play, fight.id, std::nullopt);
}

/// Returns whether anyone is left to take a turn. A mount may have none until the next round.
bool pass_on(Play& play, Fight& fight) {
  for (std::size_t tried = 0; tried < 2 * fight.squads.size(); ++tried) {
    fight.current = (fight.current + 1) % fight.squads.size();
    if (fight.current == 0) start_round(play, fight);
    if (!current_members(play.world(), fight).empty()) return true;
  }
  return false;
}

Next resolving(std::vector<Use> uses, Next then = {}) {
  if (!uses.empty()) then.steps.emplace_back(Resolving{.uses = std::move(uses)});
  return then;
}

}  // namespace

std::vector<Use> start_turn_of(Play& play, const Creature& member, const Fight& fight) {
  World& world = play.world();
  const CreatureId id = member.id;
  if (member.readied && member.readied->casting) end_casting(play, *member.readied->casting);
  for (const Casting* casting : castings_of(world, id)) age_casting(play, *casting, 1);
  if (world.find<Creature>(id) == nullptr) return {};  // Its summoner's spell has just ended.
  play.edit(id, [&](Creature& creature) {
    creature.spent = {.round = fight.round, .leader = leader_of(fight, id)};
    creature.readied.reset();
  });
  std::vector<Use> uses = tick(play, id, /*at_start=*/true);
  age_markers(world, id);
  if (life_of(member) == Life::dying) roll_death_save(play, id);
  roll_to_recharge(play, id);
  append(uses, play.rules().ask(TurnStarts{&play, id}).uses);
  append(uses, strikes_on(play, world.get<Creature>(id), Exposed::turn_start));
  stay_on_hazards(play, id, Exposed::turn_start);
  return uses;
}

Next advance(Play& play, const Turning& turning, Choice /*choice*/) {
  World& world = play.world();
  const auto* found = world.find<Fight>(turning.scene);
  if (found == nullptr) return {};
  Fight fight = *found;
  if (turning.juncture == Juncture::ending)
    return resolving(end_turn(play, fight), {{Turning{fight.id, Juncture::passing}}});

  if (turning.juncture == Juncture::passing) {
    if (!pass_on(play, fight)) {
      world.erase<Fight>(fight.id);
      return {};
    }
    if (fight.hold != Hold::none) fight.hold = Hold::now;
  }
  fight.begun = fight.hold != Hold::now;
  if (fight.begun) count_the_round(play, fight);
  world.put(fight);
  return fight.begun ? resolving(start_turn(play, fight)) : Next{};
}

}  // namespace earshot
