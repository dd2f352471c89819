#include "rulesets/content/prose/action.hpp"

#include <cstdlib>

#include "engine/dice/parse.hpp"
#include "engine/sheet/sums.hpp"
#include "protocol/limits.hpp"
#include "protocol/text.hpp"
#include "rulesets/content/prose/aim.hpp"
#include "rulesets/content/prose/outcome.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

/// The 2014 "Melee Weapon Attack: +4 to hit", or the 2024 "Melee Attack Roll: +4".
const Pattern& attack_bonus() {
  return R"(^.{0,120}?(?:\battack(?: roll)? ?[:.] ?([+-] ?\d+|\d+(?= to hit))|)"
         R"(([+-] ?\d+) to hit(?! with))(?!\w))"_re;
}

struct SavingThrow {
  Save save;
  std::string_view before;
  std::string_view after;
};

std::optional<SavingThrow> saving_throw_in(std::string_view text) {
  const auto found =
      R"(\bDC ?(\d+) (<ability>|str|dex|con|int|wis|cha)(?: or <ability>)? sav(?:e|ing throw)|)"
      R"(\b(<ability>) saving throw ?[:(] ?DC (\d+)\)?)"_re.find(text);
  if (!found) return {};
  return SavingThrow{{.ability = ability_named((*found)[2] + (*found)[3]).value(),
                      .dc = found->number(found->has(1) ? 1 : 4)},
                     text.substr(0, found->start),
                     text.substr(found->end)};
}

/// What follows a saving throw, from the words that say what a failure brings.
std::string failure_in(std::string_view after) {
  std::string words{after};
  R"(^ (?:against [^,.]{1,40}?(?=[,.]| or )|at the start of each of [\w' ]{1,30} turns))"_re.take(
      words);
  const auto heading = R"((?:[.\n] ?(?:on a fail(?:ure|ed sav(?:e|ing throw)),?|if it fails,)|)"
                       R"((?:first )?failure:) )"_re.find(words);
  if (heading && !R"(^\W*(?:or|taking|takes?|is)\b)"_re.is_in(words)) {
    // A success that is told first is moved to the end.
    const auto success = R"(on a success[^.]*half[^.]*)"_re.find(words.substr(0, heading->start));
    return words.substr(heading->end) + (success ? ". " + (*success)[0] : "");
  }
  R"( on a fail(?:ure|ed (?:one|sav(?:e|ing throw))))"_re.take(words);
  return words;
}

void add_save(const SavingThrow& saving, const std::string& name, Action& action) {
  const Outcome failure = read_outcome(failure_in(saving.after), name);
  action.power.save = saving.save;
  action.power.save->halves = failure.halves;
  action.power.on_failure = failure.impact;
  if (failure.largest) action.power.largest = failure.largest;
  action.whole = action.whole && failure.whole && failure.whom.empty();
}

/// Says which kinds of creature need to save against an attack. False if it names anything else.
bool limit_save(std::string whom, Power& power) {
  const bool spares = "^(?:other than|that isn't)"_re.take(whom).has_value();
  while (const auto kind = R"(\b<kind>\b)"_re.take(whom))
    (spares ? power.spared_kinds : power.only_kinds).insert(lower((*kind)[0]));
  return !R"(\b(?!(?:an?|or)\b)\w)"_re.is_in(whom);
}

std::optional<Action> read_attack(const std::string& name, std::string_view text) {
  const auto bonus = attack_bonus().find(text);
  if (!bonus) return {};
  auto hit = R"((?<!to )\bhit ?[:.] ?)"_re.find(text);
  if (!hit) hit = R"(\b(?:target|creature)s?[.,] ?|(?=\b\d+ ?\(\d+d)|$)"_re.find(text);
  const std::string_view head = text.substr(0, hit->start);
  const std::string_view body = text.substr(hit->end);

  Action action{{.cost = Cost::attack}};
  Power& power = action.power;
  action.whole = read_reach(head, power);
  const bool spell = "spell attack"_re.is_in(head);
  power.attack = AttackRoll{.bonus = bonus->number(bonus->has(1) ? 1 : 2),
                            .spell = spell,
                            .by_strength = !spell && power.reach};
  power.magical = spell;

  const auto saving = saving_throw_in(body);
  const Outcome outcome = read_outcome(saving ? saving->before : body, name);
  power.impact = outcome.impact;
  action.whole = action.whole && outcome.whole && !body.empty();
  if (outcome.largest) power.largest = outcome.largest;
  if (saving && !outcome.conditional) add_save(*saving, name, action);
  if (!outcome.whom.empty() && !(power.save && limit_save(outcome.whom, power)))
    action.whole = false;
  return action;
}

std::optional<Action> read_forced_save(const std::string& name, std::string_view text) {
  const auto saving = saving_throw_in(text);
  if (!saving) return {};
  // Such as a save that only comes of being thrown at someone.
  if (R"((?:^|[.\n] ?)if (?!the target (?:can (?:see|hear)|fails|is a creature))[^.]*$)"_re.is_in(
          saving->before)) {
    return {};
  }
  // The 2024 wording names its targets after the DC.
  const auto targets = R"(^,([^.]*)\..*failure:)"_re.find(saving->after);
  const std::string aim = std::string{saving->before} + (targets ? (*targets)[1] : "");
  Action action{{.magical = "magic"_re.is_in(aim + std::string{saving->after.substr(0, 40)})}};
  action.whole = read_aim(aim, action.power);
  add_save(*saving, name, action);
  return action;
}

/// "The dragon makes a tail attack", or a swallow, which adds to a bite.
std::optional<Action> read_reference(const std::string& name, std::string_view text,
                                     std::span<const Power> earlier) {
  const auto use =
      R"(^(?:(?! until )[^.]){0,80}?\b(?:makes (?:one|an?) (?:attack with its )?|uses (?:its )?|attacks with its ))"
      R"(([^.]*)\.?)"_re.find(text);
  const Power* used = use ? power_named((*use)[1], earlier) : nullptr;
  if (used == nullptr) return {};
  const std::string_view rest = trimmed(text.substr(use->end));
  Action action{*used, rest.empty() && !R"(\b(?:or|and|against)\b)"_re.is_in(text)};
  action.power.cost = Cost::action;
  if (used->attack && "swallowed"_re.is_in(rest)) {
    action.power.impact->influence = read_outcome(rest, name).impact.influence;
    if (const auto size = "(<size>) or smaller"_re.find((*use)[1]))
      action.power.largest = named<Size>((*size)[1]);
  }
  return action;
}

std::optional<Action> read_parry(const std::string& name, std::string_view text) {
  const auto parry =
      R"(adds (\d{1,2}) to (?:its|his|her|their) AC against (?:one|that|the) (?:melee )?attack)"_re
          .find(text);
  if (!parry) return {};
  const Influence guard{.name = name,
                        .modifiers = Modifiers{.bonuses = {{Matter::armour_class, (*parry)[1]}}},
                        .rounds = 1,
                        .tick = Tick::own_turn_starts,
                        .ends_when = {Occurrence::is_attacked}};
  return Action{{.trigger = Occurrence::is_hit, .impact = Impact{.influence = guard}}};
}

std::optional<Action> read_boon(const std::string& name, std::string_view text) {
  const bool one_sentence = sentences_of(text).size() == 1;
  if (const auto leap =
          R"(^the [\w' -]{1,40} teleports(?:, along with[^.]{1,70},)? up to (\d{1,3}) feet)"_re
              .find(text)) {
    return Action{{.range = Feet{leap->number(1)}, .magical = true, .teleports = true},
                  one_sentence};
  }
  if (const auto healing =
          R"(^(?:([^.]{1,40} touches )[^.]{1,50}\. the target|the [\w'-]+(?: \w+)?) )"
          R"((?:magically )?regains \d+ \((<dice>)\) hit points(\.?$)?)"_re.find(text)) {
    return Action{{.reach = healing->has(1) ? std::optional{5_ft} : std::nullopt,
                   .impact = Impact{.healing = formula_from((*healing)[2])}},
                  healing->has(3)};
  }
  if (R"(^the [\w' -]{1,40} (?:turns|becomes?) invisible until (?:it|she|he) attacks)"_re.is_in(
          text)) {
    Influence unseen{.name = name, .conditions = {"invisible"}, .ends_when = {Occurrence::attacks}};
    if ("casts a spell"_re.is_in(text)) unseen.ends_when.insert(Occurrence::casts);
    return Action{{.impact = Impact{.influence = unseen}, .magical = true}, false};
  }
  return {};
}

bool is_sound(Power power) {
  bool sound = true;
  for_each_formula(power, [&](const std::string& formula) {
    sound = sound && dice::parse_formula(formula).has_value();
  });
  const auto is_dc = [](int dc) { return dc >= 1 && dc <= limits::bonus; };
  for (const auto& impact : {power.impact, power.on_failure}) {
    if (!impact) continue;
    if (count(impact->push.value_or(0_ft)) > limits::range_feet) return false;
    if (impact->influence && !is_dc(impact->influence->escape_dc.value_or(1))) return false;
  }
  return sound && (!power.attack || std::abs(power.attack->bonus) <= limits::bonus) &&
         (!power.save || is_dc(power.save->dc));
}

/// "Claws" and "claw" are one.
std::string singular_id(std::string_view words) {
  return R"(s(?=-|$))"_re.replace(id_from(without_brackets(words)), "") + '-';
}

}  // namespace

std::optional<Action> read_action(const std::string& name, std::string_view text,
                                  std::span<const Power> earlier) {
  const std::string words = for_reading(text);
  auto action = read_attack(name, words);
  if (!action) action = read_reference(name, words, earlier);
  if (!action) action = read_parry(name, words);
  if (!action) action = read_forced_save(name, words);
  if (!action) action = read_boon(name, words);
  return action && is_sound(action->power) ? action : std::nullopt;
}

const Power* power_named(std::string_view words, std::span<const Power> powers) {
  const std::string wanted = singular_id(words);
  const Power* longest = nullptr;
  for (const Power& power : powers) {
    if (power.cost == Cost::legendary || !wanted.starts_with(singular_id(power.name))) continue;
    if (longest == nullptr || power.id.size() > longest->id.size()) longest = &power;
  }
  if (longest != nullptr) return longest;
  // "Its stinger" is the Tail Stinger.
  const auto by_last_word = std::ranges::find_if(powers, [&](const Power& power) {
    return power.attack && singular_id(power.name).ends_with('-' + wanted);
  });
  return by_last_word == powers.end() ? nullptr : &*by_last_word;
}

bool states_attack(std::string_view text) {
  return attack_bonus().is_in(text);
}

}  // namespace earshot::prose
