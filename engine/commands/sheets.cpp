#include "engine/commands/sheets.hpp"

#include <fmt/ranges.h>

#include "engine/combat/exhaustion.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/consent.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

Result<> check_vitals(const protocol::EditVitals& edit, const Derived& derived,
                      const Rules& rules) {
  const std::vector<int> slots = edit.slots_spent.value_or(std::vector<int>{});
  if (slots.size() > slot_levels) return refuse("Slots go up to level {}.", slot_levels);
  if (edit.uses_spent.size() > limits::entries_of_sheet) return refuse("That is too many powers.");
  for (const int spent : slots) {
    if (auto valid = check_within(spent, 0, limits::bonus, "Slots spent"); !valid) return valid;
  }
  for (const auto& [pool, spent] : edit.uses_spent) {
    if (auto valid = check_within(spent, 0, limits::sheet_number, "Uses spent"); !valid)
      return valid;
  }
  return check_all(
      {check_within(edit.hit_points.value_or(0), 0, derived.max_hit_points, "Hit points"),
       check_within(edit.temporary_hit_points.value_or(0), 0, limits::hit_points,
                    "Temporary hit points"),
       check_within(edit.exhaustion.value_or(0), 0, rules.exhaustion.fatal(), "Exhaustion"),
       check_within(edit.successes.value_or(0), 0, deciding_saves, "Successes"),
       check_within(edit.failures.value_or(0), 0, deciding_saves, "Failures"),
       check_within(edit.hit_dice_spent.value_or(0), 0, derived.hit_dice.count, "Hit Dice spent")});
}

void apply(const protocol::EditVitals& edit, const Combatant& self, Creature& creature) {
  Vitals& vitals = creature.vitals;
  vitals.temporary_hit_points = edit.temporary_hit_points.value_or(vitals.temporary_hit_points);

  vitals.successes = edit.successes.value_or(vitals.successes);
  vitals.failures = edit.failures.value_or(vitals.failures);
  vitals.hit_dice_spent = edit.hit_dice_spent.value_or(vitals.hit_dice_spent);
  vitals.slots_spent = edit.slots_spent.value_or(vitals.slots_spent);
  for (const Means& means : means_of(self)) {
    const auto uses = uses_left(self, means.power);
    if (!uses || !edit.uses_spent.contains(uses->pool)) continue;
    vitals.uses_spent[uses->pool] = edit.uses_spent.at(uses->pool);
  }
  std::erase_if(vitals.uses_spent, [](const auto& entry) { return entry.second == 0; });
  if (edit.fresh_turn) creature.spent = {};
}

}  // namespace

Result<Statistics> with_fields(Statistics statistics, const protocol::EditStatistics& edit) {
  Ids unknown = edit.fields;
  protocol::for_each_member<Statistics>([&](const char* name, auto member) {
    if (unknown.erase(name) > 0) statistics.*member = edit.statistics.*member;
  });
  if (!unknown.empty()) return refuse("A sheet has no field called \"{}\".", *unknown.begin());
  return statistics;
}

/// Stealth and Perception follow the sheet when their derived values change, and so do hit points
/// that were at their maximum.
void edit_statistics(Play& play, CreatureId id, const Statistics& statistics) {
  const Combatant before{play.game(), id};
  const Derived old = derive(before.statistics(), before.its_class());
  put_statistics(play.world(), id, statistics);
  const Combatant after{play.game(), id};
  const Derived now = derive(statistics, after.its_class());
  play.edit(id, [&](Creature& creature) {
    for (const auto& [skill, total] : {std::pair{Skill::stealth, &creature.stealth},
                                       std::pair{Skill::perception, &creature.perception}}) {
      if (now.skills.at(skill) != old.skills.at(skill)) *total = now.skills.at(skill);
    }
    int& hit_points = creature.vitals.hit_points;
    const int most = after.derived().max_hit_points;
    hit_points = hit_points == before.derived().max_hit_points ? most : std::min(hit_points, most);
  });
}

Result<Reply> handle(Play& play, const protocol::EditStatistics& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  const Statistics& before = statistics_of(play.world(), creature.id);
  const auto after = with_fields(before, command);
  if (!after) return refusal_of(after);
  if (auto valid = check_statistics(*after, play.rules(), before); !valid) return refusal_of(valid);
  if (!play.actor().is_dm()) {
    const Combatant self{play.game(), creature};
    if (auto allowed = play.rules().ask(MayEditSheet{&self, &*after}).verdict; !allowed)
      return refusal_of(allowed);
  }
  if (*after == before) return Reply{};

  const DeedId deed =
      play.begin_deed(creature.scene, fmt::format("the change to {}'s sheet", creature.name));
  if (!play.actor().is_dm() && sharpens_senses(before, *after, play.rules())) {
    ask_consent(play, {.seat = play.actor().seat(), .creature = creature.id, .sheet = command},
                deed);
    return Reply{.note = "The change waits for the DM's consent."};
  }
  std::string fields = fmt::to_string(fmt::join(command.fields, ", "));
  std::ranges::replace(fields, '_', ' ');
  play.report(fmt::format("{}'s sheet changes: {}.", creature.name, fields));
  edit_statistics(play, creature.id, *after);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::EditVitals& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Combatant self{play.game(), **found};
  const Creature& before = self.creature();
  if (!play.actor().is_dm() && (command.fresh_turn || life_of(before) == Life::dead))
    return refuse("Only the DM can change that.");
  if (auto valid = check_vitals(command, self.derived(), play.rules()); !valid)
    return refusal_of(valid);

  play.begin_deed(before.scene, fmt::format("the change to {}'s numbers", before.name));
  play.report(command.hit_points
                  ? fmt::format("{}'s hit points are set to {}.", before.name, *command.hit_points)
                  : fmt::format("{}'s numbers change.", before.name));
  play.edit(before.id, [&](Creature& creature) { apply(command, self, creature); });
  if (command.exhaustion) set_exhaustion(play, before.id, *command.exhaustion);
  const bool is_spent = command.exhaustion == play.rules().exhaustion.fatal();
  if (command.hit_points && !is_spent) {
    const int most = Combatant{play.game(), before.id}.derived().max_hit_points;
    set_hit_points(play, before.id, std::min(*command.hit_points, most));
  }
  if (command.failures == deciding_saves &&
      life_of(play.world().get<Creature>(before.id)) != Life::dead)
    kill(play, before.id);
  if (command.successes == deciding_saves) stabilise(play, before.id);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::SetHabit& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  if (std::ranges::count(habits_of({play.game(), creature}), command.reaction,
                         &protocol::Habit::reaction) == 0) {
    return refuse("{} has no such reaction.", creature.name);
  }
  play.begin_deed(creature.scene, fmt::format("the change to {}'s habits", creature.name));
  play.edit(creature.id, [&](Creature& one) {
    one.habits.erase(command.reaction);
    if (command.always) one.habits[command.reaction] = *command.always;
  });
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::Transform& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  if (life_of(creature) != Life::up) return refuse("{} has no hit points left.", creature.name);
  if (auto valid = check_block(command.block, play.rules()); !valid) return refusal_of(valid);
  play.begin_deed(creature.scene, "transforming " + creature.name);
  transform(play, creature.id, command.block, command.keeps_mind, std::nullopt);
  return Reply{};
}

}  // namespace earshot
