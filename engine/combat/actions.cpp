#include "engine/combat/actions.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/combat/using.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

Result<> tell(Play& play, const Creature& creature, std::string predicate,
              Audience audience = Audience::onlookers) {
  play.recount(
      Doing{.subject = &creature, .predicate = std::move(predicate), .audience = audience});
  return {};
}

/// A spell is cast now, and held by concentration. Nothing is readied if it fails.
Result<std::optional<Readied>> readied_power(Play& play, const Combatant& self, const Means& means,
                                             const protocol::Act& act) {
  if (means.power.cost > Cost::attack) return refuse("Only what takes an action can be readied.");
  const int level = level_for(self, means, act.level);
  if (auto supplied = check_supplies(self, means, level); !supplied) return refusal_of(supplied);
  Readied readied{means.power.id, level};
  if (!means.is_cast()) {
    use_up(play, self, means, level);
    return readied;
  }
  const Intent intent{means, level, at_level(self, means, level)};
  if (auto allowed = play.rules().ask(MayUse{&self, &intent, /*to_ready=*/true}).verdict;
      !allowed && !is_regardless(act))
    return refusal_of(allowed);
  use_up(play, self, means, level);
  if (!attempt(play, self.creature().id, &intent, /*takes_action=*/false)) {
    use_up_item(play, self.creature().id, means.power, 1);
    return std::nullopt;
  }

  const Spell held{
      .id = means.spell->id, .name = "Readied " + means.spell->name, .concentration = true};
  Casting casting = play.world().get<Casting>(begin_casting(play, self.creature(), held, level));
  casting.readied = true;
  readied.casting = casting.id;
  play.world().put(std::move(casting));
  if (means.is_spoken()) incant(play, self.creature().id, *means.spell);
  return readied;
}

}  // namespace

const Creature& target_of(const Play& play, const protocol::Act& act) {
  return *play.actor().named<Creature>(ThingKind::creature, act.target.value());
}

Result<> dash(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  if (fight_of(play.world(), creature) != nullptr)
    play.edit(creature.id, [](Creature& one) { ++one.spent.dashes; });
  return tell(play, creature, "dashes", Audience::holder);
}

Result<> disengage(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.edit(creature.id, [](Creature& one) { one.spent.disengaged = true; });
  return tell(play, creature, "disengages");
}

Result<> dodge(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  bestow(play, creature.id,
         {.influence = {.name = "Dodge",
                        .shows = true,
                        .modifiers = Modifiers{.effects = {Effect::dodging},
                                               .advantage = {Matter::dexterity_save}},
                        .rounds = 1},
          .source = creature.id});
  return {};
}

/// A friend gets advantage on a check, and the next attack on anyone else has it.
Result<> help(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  const bool is_friend =
      sees(play.game(), creature, target) && on_same_side(creature.side, target.appearance().side);
  play.recount(Doing{
      .subject = &creature, .predicate = is_friend ? "helps" : "distracts", .object = &target});
  bestow(play, target.id,
         {.influence = {.name = is_friend ? "Help" : "An opening",
                        .shows = true,
                        .modifiers = Modifiers{.advantage = {is_friend ? Matter::check
                                                                       : Matter::attack_against}},
                        .rounds = 1,
                        .ends_when = {is_friend ? Occurrence::checks : Occurrence::is_attacked}},
          .source = creature.id});
  return {};
}

Result<> ready(Play& play, const Creature& creature, const protocol::Act& act) {
  const Combatant self{play.game(), creature.id};
  const std::string choice = act.choice.value_or("");
  const auto means = means_called(self, choice);
  if (!means && choice != readied_move && !can_be_readied(play.rules(), choice))
    return refuse("Choose the action to ready, or \"{}\".", readied_move);
  const std::string name = means ? means->power.name : choice;
  const auto readied =
      means ? readied_power(play, self, *means, act) : std::optional{Readied{choice}};
  if (!readied) return refusal_of(readied);
  if (!*readied) return {};
  play.edit(creature.id, [&](Creature& one) { one.readied = *readied; });
  return tell(play, creature,
              act.text ? fmt::format("readies {}: {}", name, *act.text) : "readies " + name,
              Audience::holder);
}

Result<> use_object(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  return tell(play, creature, "uses an object");
}

Result<> give_first_aid(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& patient = target_of(play, act);
  play.recount(Doing{.subject = &creature, .predicate = "gives first aid to", .object = &patient});
  Difficulty needed = play.rules().ask(Difficulty{Difficulty::Of::first_aid});
  if (passes(play, creature, {.skill = Skill::medicine}, needed.dc, std::move(needed.reasons)))
    stabilise(play, patient.id);
  return {};
}

Result<> stand_up(Play& play, const Creature& creature, const protocol::Act& act) {
  if (auto paid = spend_movement(play, creature, half_speed_of({play.game(), creature.id}), act,
                                 "Standing up");
      !paid)
    return paid;
  play.edit(creature.id, [](Creature& one) { one.conditions.erase(prone); });
  return tell(play, creature, "stands up");
}

Result<> drop_prone(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  impose(play, creature.id, {prone});
  return {};
}

Result<> lie_still(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const std::string& look = statistics_of(play.world(), creature.id).false_appearance.value();
  play.edit(creature.id, [&](Creature& one) {
    one.disguise = Disguise{.name = look, .icon = one.icon, .object = true};
    one.stance.peek.reset();
  });
  return tell(play, creature, "passes for this: " + look, Audience::holder);
}

Result<> spend_hit_die(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Derived derived = Combatant{play.game(), creature}.derived();
  const std::string formula = fmt::format("d{}{:+} # Hit Die", derived.hit_dice.sides,
                                          derived.modifiers.at(Ability::constitution));
  const auto roll = play.roll(formula, creature.name, "hit-die").value();
  play.edit(creature.id, [](Creature& one) { ++one.vitals.hit_dice_spent; });
  play.recount(Dealing{&creature, nullptr, roll});
  heal(play, creature.id, static_cast<int>(roll.total));
  return {};
}

Result<> cling_to_life(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  roll_death_save(play, creature.id);
  return {};
}

Result<> take_own_form(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  revert(play, creature.id);
  return {};
}

}  // namespace earshot
