#include "engine/combat/influences.hpp"

#include <fmt/format.h>

#include "engine/combat/combatant.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/order.hpp"
#include "engine/rules/moments.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

constexpr const char* charmed = "charmed";

Ids without_immunities(Ids conditions, const Combatant& bearer) {
  for (const Cause& cause : bearer.causes()) {
    for (const std::string& id : cause.modifiers->condition_immunities) conditions.erase(id);
  }
  const Statistics& statistics = bearer.statistics();
  if (!statistics.defences) return conditions;
  std::erase_if(conditions, [&](const std::string& id) {
    return statistics.defences->conditions.contains(id);
  });
  return conditions;
}

/// Onlookers are told only of the conditions that show.
void tell_of(Play& play, const Creature& bearer, const Ids& conditions, std::string_view verb) {
  for (const std::string& id : conditions) {
    const Condition* condition = play.rules().condition(id);
    if (condition == nullptr) continue;
    play.recount(Doing{.subject = &bearer,
                       .predicate = fmt::format("{} {}", verb, id),
                       .audience = condition->shows ? Audience::onlookers : Audience::holder});
  }
}

void tell_of(Play& play, const Creature& bearer, const Influence& influence, bool begins) {
  tell_of(play, bearer, influence.conditions, begins ? "is" : "is no longer");
  if (!influence.conditions.empty()) return;
  play.recount(Doing{.subject = &bearer,
                     .predicate = fmt::format("{} {}", begins ? "gains" : "loses", influence.name),
                     .audience = influence.shows ? Audience::onlookers : Audience::holder});
}

/// Whether it counts the end of a turn that is going on.
bool is_fresh(const World& world, const Creature& bearer, const Influenced& influenced) {
  if (influenced.influence.tick == Tick::own_turn_ends) return is_in_its_turn(world, bearer);
  const auto* source = influenced.source ? world.find<Creature>(*influenced.source) : nullptr;
  return influenced.influence.tick == Tick::sources_turn_ends && source != nullptr &&
         is_in_its_turn(world, *source);
}

/// A higher maximum brings its hit points with it, but a second casting only tops them up.
int hit_points_gained(const Combatant& before, const Combatant& after, const Influence& influence) {
  const int gain = after.derived().max_hit_points - before.derived().max_hit_points;
  const auto has_its_name = [&](const Influenced& one) {
    return one.influence.name == influence.name;
  };
  const bool is_in_force =
      std::ranges::count(after.influences(), &after.creature().influences.back()) > 0;
  if (!is_in_force) return 0;
  if (std::ranges::none_of(before.creature().influences, has_its_name)) return std::max(gain, 0);
  Creature bare = before.creature();
  std::erase_if(bare.influences, has_its_name);
  const int worth =
      after.derived().max_hit_points - Combatant{before.game(), bare}.derived().max_hit_points;
  return std::max(0, worth - before.creature().vitals.hit_points);
}

/// A creature that has a touch of a condition already gets no less of it than any other would.
void raise_to_usual_levels(Creature& creature, const Ids& conditions, const Rules& rules) {
  for (auto& [id, level] : creature.levels) {
    const Condition* condition = conditions.contains(id) ? rules.condition(id) : nullptr;
    if (condition != nullptr) level = std::max(level, condition->usual_level.value_or(1));
  }
}

/// Whoever falls unconscious falls prone, and nobody that is held fast can peek.
void put_as_it_lies(Play& play, Creature creature) {
  if (creature.has(unconscious)) creature.conditions.insert(prone);
  if (play.rules().is(Effect::immobile, creature)) creature.stance.peek.reset();
  play.world().put(std::move(creature));
}

}  // namespace

void bestow(Play& play, CreatureId bearer, Influenced influenced) {
  const Combatant before{play.game(), bearer};
  Influence& influence = influenced.influence;
  play.rules().ask(Bestowing{&influence});
  const Ids conditions = without_immunities(influence.conditions, before);
  // All else that a charm does rests on the charm.
  if ((conditions.empty() && !influence.conditions.empty()) ||
      conditions.contains(charmed) != influence.conditions.contains(charmed)) {
    return;
  }
  influence.conditions = conditions;
  if (!influenced.casting) influence.name = plain_name(influence.name);
  if (influence.escape_dc == 0 && influenced.save) influence.escape_dc = influenced.save->dc;
  influenced.fresh = is_fresh(play.world(), before.creature(), influenced);

  Creature creature = before.creature();
  // Striking again from the same casting, or the same source, renews it.
  std::erase_if(creature.influences, [&](const Influenced& old) {
    return old.influence.name == influence.name && old.source && old.source == influenced.source &&
           old.casting == influenced.casting;
  });
  if (creature.influences.size() >= limits::influences)
    creature.influences.erase(std::ranges::min_element(
        creature.influences, {}, [](const Influenced& old) { return old.influence.lasting; }));
  raise_to_usual_levels(creature, conditions, play.rules());
  influenced.number = ++creature.influences_given;
  creature.influences.push_back(influenced);
  const int gained = hit_points_gained(before, {play.game(), creature}, influence);

  tell_of(play, before.creature(), influence, /*begins=*/true);
  put_as_it_lies(play, std::move(creature));
  if (gained > 0 && life_of(before.creature()) != Life::dead) regain(play, bearer, gained);
}

void impose(Play& play, CreatureId bearer, const Ids& conditions) {
  Ids added = without_immunities(conditions, {play.game(), bearer});
  for (const std::string& id : added) {
    if (play.world().get<Creature>(bearer).has(id)) deepen(play, bearer, id);
  }
  Creature creature = play.world().get<Creature>(bearer);
  std::erase_if(added,
                [&](const std::string& id) { return !creature.conditions.insert(id).second; });
  if (added.empty()) return;
  tell_of(play, creature, added, "is");
  put_as_it_lies(play, std::move(creature));
}

void deepen(Play& play, CreatureId bearer, const std::string& condition) {
  const Condition* known = play.rules().condition(condition);
  if (known == nullptr || !known->stacks) return;
  const int level = level_of(*known, play.world().get<Creature>(bearer));
  if (std::cmp_less(level, known->levels.size()))
    return set_level(play, bearer, condition, level + 1);
  play.rules().ask(Overflow{&play, bearer, condition});
}

void set_level(Play& play, CreatureId bearer, const std::string& condition, int level) {
  Creature creature = play.world().get<Creature>(bearer);
  creature.levels[condition] = level;
  play.recount(Doing{.subject = &creature,
                     .predicate = fmt::format("is {} {}", condition, level),
                     .audience = play.rules().condition(condition)->shows ? Audience::onlookers
                                                                          : Audience::holder});
  put_as_it_lies(play, std::move(creature));
}

void cure(Play& play, CreatureId bearer, const Ids& conditions) {
  Creature creature = play.world().get<Creature>(bearer);
  Ids removed = conditions;
  std::erase_if(removed, [&](const std::string& id) { return creature.conditions.erase(id) == 0; });
  tell_of(play, creature, removed, "is no longer");
  play.world().put(std::move(creature));
  end_influences(play, bearer, [&](const Influenced& one) {
    return std::ranges::any_of(one.influence.conditions,
                               [&](const std::string& id) { return conditions.contains(id); });
  });
}

void end_influences(Play& play, CreatureId bearer,
                    const std::function<bool(const Influenced&)>& ends) {
  const auto* before = play.world().find<Creature>(bearer);
  if (before == nullptr || std::ranges::none_of(before->influences, ends)) return;
  Creature creature = *before;
  std::erase_if(creature.influences, [&](const Influenced& one) {
    if (!ends(one)) return false;
    tell_of(play, *before, one.influence, /*begins=*/false);
    return true;
  });
  int& hit_points = creature.vitals.hit_points;
  hit_points = std::min(hit_points, Combatant{play.game(), creature}.derived().max_hit_points);
  play.world().put(std::move(creature));
}

void end_influences(Play& play, CreatureId bearer, InfluenceKind kind) {
  end_influences(play, bearer,
                 [kind](const Influenced& one) { return one.influence.kind == kind; });
}

void undergo(Play& play, CreatureId bearer, Occurrence occurrence) {
  end_influences(play, bearer, [&](const Influenced& one) {
    return one.influence.ends_when.contains(occurrence);
  });
  const auto* creature = play.world().find<Creature>(bearer);
  if (creature == nullptr) return;
  Ids ended;
  for (const Condition& condition : play.rules().conditions) {
    if (condition.ends_when.contains(occurrence) && creature->has(condition.id))
      ended.insert(condition.id);
  }
  if (!ended.empty()) cure(play, bearer, ended);
}

void age_influences(Play& play, CreatureId bearer, int rounds,
                    const std::function<bool(const Influenced&)>& counts) {
  const auto* before = play.world().find<Creature>(bearer);
  if (before == nullptr || before->influences.empty()) return;
  Creature creature = *before;
  for (Influenced& one : creature.influences) {
    if (!one.influence.rounds || !counts(one)) continue;
    *one.influence.rounds -= std::exchange(one.fresh, false) ? rounds - 1 : rounds;
  }
  play.world().put(std::move(creature));
  end_influences(play, bearer,
                 [](const Influenced& one) { return one.influence.rounds.value_or(1) <= 0; });
}

Use harm_from(const Influence& influence, const Damage& damage, CreatureId bearer) {
  return {.power = {.name = influence.name, .impact = Impact{.damage = {damage}}, .magical = true},
          .blows = {{.target = bearer}}};
}

}  // namespace earshot
