#include "engine/combat/rolls.hpp"

#include "engine/combat/influences.hpp"
#include "engine/commands/checks.hpp"
#include "engine/sheet/derived.hpp"
#include "protocol/shapes.hpp"
#include "protocol/text.hpp"

namespace earshot {
namespace {

bool share_any(const Matters& a, const Matters& b) {
  return std::ranges::any_of(a, [&](Matter matter) { return b.contains(matter); });
}

std::string with_sign(const std::string& formula) {
  return formula.starts_with('-') || formula.starts_with('+') ? formula : '+' + formula;
}

/// Fear hinders only while its source is in sight, and only the able dodge.
bool is_dormant(const Cause& cause, const Combatant& roller) {
  const std::set<Effect>& effects = cause.modifiers->effects;
  if (effects.contains(Effect::dodging))
    return roller.is(Effect::incapacitated) || roller.speed() == 0_ft;
  if (!effects.contains(Effect::afraid) || !cause.source) return false;
  const auto* source = roller.game().world().find<Creature>(*cause.source);
  return source == nullptr || !sees(roller.game(), roller.creature(), *source);
}

Ability ability_in(const protocol::Test& test) {
  return test.ability ? *test.ability : ability_of(test.skill.value());
}

/// Of a run of matters that has one for each ability, or for each skill, the one for this.
template <class Enum>
Matter matter_for(Matter first, Enum which) {
  return static_cast<Matter>(static_cast<int>(first) + static_cast<int>(which));
}

std::optional<int> as_number(std::string_view formula) {
  if (formula.starts_with('+')) formula.remove_prefix(1);
  return parse_number<int>(formula);
}

std::string reason_of(const Cause& cause) {
  const std::string name =
      cause.level > 0 ? fmt::format("{} {}", cause.name, cause.level) : std::string{cause.name};
  return cause.is_house_rule ? by_house_rule(name) : name;
}

const char* dice_for(Mode mode) {
  if (mode == Mode::normal) return "d20";
  return mode == Mode::advantage ? "2d20kh1" : "2d20kl1";
}

bool tell_of(Play& play, const Creature& roller, const protocol::Test& test, const Rolled& rolled,
             std::optional<int> dc, Audience audience) {
  const bool success = dc && reaches(rolled, *dc);
  std::string predicate = rolling_of(test);
  if (dc) predicate += success ? ", and succeeds" : ", and fails";
  play.recount(Doing{.subject = &roller,
                     .predicate = std::move(predicate),
                     .audience = audience,
                     .roll = rolled.result,
                     .reasons = rolled.reasons,
                     .dc = dc});
  return success;
}

}  // namespace

void weigh(Odds& odds, const Cause& cause, const Matters& matters) {
  const Modifiers& modifiers = *cause.modifiers;
  if (share_any(matters, modifiers.advantage)) odds.add(Mode::advantage, reason_of(cause));
  if (share_any(matters, modifiers.disadvantage)) odds.add(Mode::disadvantage, reason_of(cause));
  if (share_any(matters, modifiers.fails)) {
    odds.fails = true;
    odds.add(Mode::normal, "fails outright: " + reason_of(cause));
  }
  if (share_any(matters, modifiers.succeeds)) {
    odds.succeeds = true;
    odds.add(Mode::normal, "succeeds outright: " + reason_of(cause));
  }
  for (const auto& [matter, bonus] : modifiers.bonuses) {
    if (!matters.contains(matter)) continue;
    if (const auto number = as_number(bonus)) {
      odds.bonus += *number;
    } else {
      odds.dice.push_back(bonus);
    }
    odds.add(Mode::normal, fmt::format("{}: {}", with_sign(bonus), reason_of(cause)));
  }
}

void weigh(Odds& odds, const Combatant& roller, const Matters& matters, const Creature* against) {
  for (const Cause& cause : roller.causes()) {
    if (!is_dormant(cause, roller) &&
        (cause.modifiers->bonuses.empty() || !repeats(roller.causes(), cause)))
      weigh(odds, cause, matters);
  }
  odds = roller.game().rules().ask(D20Test{&roller, &matters, against, std::move(odds)}).odds;
}

std::string name_of(const protocol::Test& test) {
  if (test.skill) return in_words(protocol::name_of(*test.skill));
  return in_words(protocol::name_of(ability_in(test))) + (test.save ? " save" : " check");
}

std::string rolling_of(const protocol::Test& test) {
  const char* article = test.ability == Ability::intelligence ? "an " : "a ";
  return fmt::format("rolls {}{}", test.skill ? "" : article, name_of(test));
}

Odds odds_of(const Combatant& roller, const protocol::Test& test, Matters further,
             const Creature* against) {
  const Derived& derived = roller.derived();
  const Ability ability = ability_in(test);
  Odds odds{.bonus = test.save ? derived.saves.at(ability) : derived.modifiers.at(ability)};
  if (test.skill)
    odds.bonus += derived.skills.at(*test.skill) - derived.modifiers.at(ability_of(*test.skill));
  further.insert(test.save ? Matter::save : Matter::check);
  further.insert(matter_for(test.save ? Matter::strength_save : Matter::strength_check, ability));
  if (test.skill) further.insert(matter_for(Matter::acrobatics, *test.skill));
  weigh(odds, roller, further, against);
  return odds;
}

void add_to(protocol::RollResult& result, const protocol::RollResult& more) {
  result.formula += result.formula.empty() ? more.formula : with_sign(more.formula);
  result.terms.insert(result.terms.end(), more.terms.begin(), more.terms.end());
  result.total += more.total;
}

Rolled roll_d20(Play& play, const Creature& roller, const Odds& odds, std::string_view label) {
  Rolled rolled{.mode = odds.mode(),
                .fails = odds.fails,
                .succeeds = odds.succeeds,
                .reasons = odds.in_words()};
  if (play.has_faces_for(roller.id)) rolled.reasons.emplace_back("a real die");
  const std::string bonus = odds.bonus == 0 ? "" : fmt::format("{:+}", odds.bonus);
  rolled.result = play.roll_d20s(dice_for(rolled.mode) + bonus, roller, id_from(label));
  rolled.natural = static_cast<int>(rolled.result.total) - odds.bonus;
  for (const std::string& formula : odds.dice)
    add_to(rolled.result, play.roll(formula, roller.name, id_from(label) + "-bonus").value());
  rolled.total = static_cast<int>(rolled.result.total);
  rolled.result.comment = label;
  return rolled;
}

Rolled roll_test(Play& play, const Creature& roller, const protocol::Test& test, const Odds& odds) {
  Rolled rolled = roll_d20(play, roller, odds, name_of(test));
  undergo(play, roller.id, test.save ? Occurrence::saves : Occurrence::checks);
  return rolled;
}

Rolled roll_test(Play& play, const Creature& roller, const protocol::Test& test) {
  return roll_test(play, roller, test, odds_of({play.game(), roller.id}, test));
}

Rolled roll_in_secret(Play& play, const Creature& roller, const protocol::Test& test,
                      const Odds& odds) {
  Rolled rolled = roll_d20(play, roller, odds, "Secret " + name_of(test));
  rolled.result.comment = name_of(test);
  return rolled;
}

Rolled roll_test_for(Play& play, const Creature& roller, const protocol::Test& test,
                     const Odds& odds, Audience audience) {
  return audience == Audience::dm ? roll_in_secret(play, roller, test, odds)
                                  : roll_test(play, roller, test, odds);
}

bool roll_and_tell(Play& play, const Creature& roller, const protocol::Test& test,
                   std::optional<int> dc, std::optional<Mode> mode, Audience audience) {
  Odds odds = odds_of({play.game(), roller.id}, test);
  if (mode && mode != Mode::normal) odds.add(*mode, "circumstances");
  const Rolled rolled = roll_test_for(play, roller, test, odds, audience);
  return tell_of(play, roller, test, rolled, dc, audience);
}

bool passes(Play& play, const Creature& roller, const protocol::Test& test, int dc,
            std::vector<std::string> reasons) {
  Rolled rolled = roll_test(play, roller, test);
  std::ranges::move(reasons, std::back_inserter(rolled.reasons));
  return tell_of(play, roller, test, rolled, dc, Audience::friends);
}

Rolled roll_against(Play& play, const Creature& roller, const protocol::Test& test,
                    const Odds& odds, int dc) {
  Rolled rolled = roll_test(play, roller, test, odds);
  tell_of(play, roller, test, rolled, dc, Audience::friends);
  return rolled;
}

}  // namespace earshot
