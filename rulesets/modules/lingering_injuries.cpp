#include "engine/combat/harm.hpp"
#include "engine/play/tables.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/modules/brink.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* injuries = "lingering-injuries";
constexpr const char* falls = "Fall";

int hit_dice_left(const Combatant& self) {
  return self.derived().hit_dice.count - self.creature().vitals.hit_dice_spent;
}

/// The first is to spend none.
std::vector<std::string> choices_for(const Combatant& self) {
  constexpr int most = 20;
  std::vector<std::string> choices{falls};
  for (int dice = 1; dice <= std::min(most, hit_dice_left(self)); ++dice)
    choices.push_back(fmt::format("Spend {} Hit {}", dice, dice == 1 ? "Die" : "Dice"));
  return choices;
}

void stay_up(Play& play, const Combatant& self, int dice) {
  const Creature& creature = self.creature();
  const Derived& derived = self.derived();
  const std::string formula = fmt::format("{}d{}{:+} # Hit Dice", dice, derived.hit_dice.sides,
                                          dice * derived.modifiers.at(Ability::constitution));
  const auto roll = play.roll(formula, creature.name, "hit-die").value();
  const int regained = std::clamp(static_cast<int>(roll.total), 1, derived.max_hit_points);
  play.recount(Dealing{&creature, nullptr, roll});
  play.recount(Healing{&creature, regained, regained});
  play.edit(creature.id, [&](Creature& one) { one.vitals.hit_dice_spent += dice; });
  regain(play, creature.id, regained);
}

void suffer_an_injury(Play& play, const Creature& creature, const RandomTable& table) {
  auto [roll, row, text] = roll_on(play, table, creature.name);
  play.recount(Doing{.subject = &creature,
                     .predicate = "stays up, with a lingering injury: " +
                                  text.substr(0, text.find_last_not_of('.') + 1),
                     .audience = Audience::friends,
                     .roll = std::move(roll),
                     .reasons = {by_house_rule("lingering injuries")}});
  apply_row(play, *row, creature.id);
}

std::optional<Question> ask_whether_to_stay_up(Play& play, const Consulting& consulting,
                                               Choice choice) {
  const CreatureId id = consulting.creature;
  if (!stays_on_the_brink(play, id)) return {};
  const Combatant self{play.game(), id};
  const RandomTable* table = entry_called(play.rules().tables, injuries);
  const std::vector<std::string> choices = choices_for(self);
  const bool may_stay_up = table != nullptr && choices.size() > 1;
  if (!choice && may_stay_up) {
    return Question{
        .creature = id,
        .text = fmt::format(
            "{} is about to drop. Spend Hit Dice to stay up, and suffer a lingering injury?",
            self.creature().name),
        .choices = choices,
        .urgent = true};
  }
  leave_the_brink(play, id);
  if (!may_stay_up || choice == falls) {
    let_fall(play, id, injuries);
  } else {
    stay_up(play, self,
            static_cast<int>(std::ranges::find(choices, (*choice).choice) - choices.begin()));
    suffer_an_injury(play, self.creature(), *table);
  }
  return {};
}

constexpr Consultation whether_to_stay_up{injuries, ask_whether_to_stay_up};

void offer_to_stay_up(Falling& falling) {
  if (!falling.postponed && falling.declined != injuries &&
      hit_dice_left({falling.play->game(), falling.creature}) > 0)
    hold_on_the_brink(falling, injuries);
}

}  // namespace

Option lingering_injuries() {
  return a_switch({.name = "lingering-injuries",
                   .label = "Lingering injuries",
                   .group = groups::harm,
                   .description = "About to drop to 0 hit points, you may spend Hit Dice to stay "
                                  "up, and roll for a lasting injury.",
                   .on_change = "Injuries that have been suffered stay until the DM ends them."},
                  [](Rules& rules) {
                    adopt_data(rules, "injuries");
                    rules.on(offer_to_stay_up);
                  })
      .always([](Rules& rules) { rules.consultations.push_back(&whether_to_stay_up); });
}

}  // namespace earshot::rulesets
