// What the DM does to creatures outright: harm, healing and effects.

#include "engine/combat/castings.hpp"
#include "engine/combat/combatant.hpp"
#include "engine/combat/influences.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/play/steps.hpp"
#include "engine/sheet/sums.hpp"

namespace earshot {
namespace {

constexpr int highest_slot = 9;

/// What the spell leaves on its targets. Without a casting, it counts the spell's rounds itself.
Result<Impact> influence_of(const Combatant& caster, const protocol::Affect& command,
                            bool has_casting) {
  const Spell* spell = caster.game().rules().content.spell(command.spell.value());
  if (spell == nullptr) return refuse("There is no spell called \"{}\".", *command.spell);
  const int level = command.level.value_or(spell->level);
  if (auto valid = check_within(level, spell->level, highest_slot, "Its level"); !valid)
    return refusal_of(valid);
  const Power power =
      cast_at(*spell, spell->powers.front(), level, caster.statistics(), caster.derived());
  Influence influence{.name = spell->name};
  for (const auto* impact : {&power.on_user, &power.on_failure, &power.impact}) {
    if (*impact && (*impact)->influence) influence = *(*impact)->influence;
  }
  if (!has_casting && !influence.rounds) influence.rounds = spell->rounds;
  return Impact{.influence = std::move(influence)};
}

Result<Power> power_of(const Combatant& caster, const protocol::Affect& command, bool has_casting) {
  Power power{.name = "The DM's ruling",
              .impact = command.impact,
              .save = command.save,
              .magical = command.magical || command.spell};
  if (auto valid = check_power(power, caster.game().rules()); !valid) return refusal_of(valid);
  power = worked_out(std::move(power),
                     {.level = std::clamp(command.level.value_or(1), 0, highest_slot)});
  if (command.impact == Impact{}) {
    if (!command.spell) return refuse("Say what happens to them.");
    auto impact = influence_of(caster, command, has_casting);
    if (!impact) return refusal_of(impact);
    power.impact = *std::move(impact);
  }
  // Healing knows no save.
  if (command.save && !power.impact->healing) std::swap(power.impact, power.on_failure);
  return power;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Affect& command) {
  const auto group = play.actor().own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  const auto source = command.source ? play.actor().own_creature(*command.source) : nullptr;
  if (!source) return refusal_of(source);
  const Casting* casting = *source != nullptr && command.spell
                               ? latest_casting(play.world(), (*source)->id, *command.spell)
                               : nullptr;
  auto power = power_of({play.game(), *source != nullptr ? **source : *group->front()}, command,
                        casting != nullptr);
  if (!power) return refusal_of(power);

  Use use{.power = *std::move(power), .agency = Agency::ruling};
  if (*source != nullptr) use.user = (*source)->id;
  if (casting != nullptr) use.casting = casting->id;
  for (const Creature* creature : *group)
    use.blows.push_back(
        {.target = creature->id, .at = creature->stance.at, .critical = command.critical});
  std::ranges::stable_sort(use.blows, {}, &Blow::at);
  const DeedId deed =
      play.begin_deed(group->front()->scene,
                      group->size() == 1 ? "what befell " + group->front()->name
                                         : fmt::format("what befell {} creatures", group->size()));
  run(play, {.deed = deed, .steps = {Resolving{.uses = {std::move(use)}}}});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::EndInfluence& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  const auto one = std::ranges::find(creature.influences, command.number, &Influenced::number);
  if (one == creature.influences.end()) return refuse("That effect has ended.");
  play.begin_deed(creature.scene, "ending " + one->influence.name);
  end_influences(play, creature.id,
                 [&](const Influenced& it) { return it.number == command.number; });
  return Reply{};
}

}  // namespace earshot
