#include "rulesets/content/prose/multiattack.hpp"

#include "rulesets/content/prose/action.hpp"
#include "rulesets/content/prose/pattern.hpp"

namespace earshot::prose {
namespace {

constexpr int most_attacks = 10;

/// The sentence that gives the attacks, without any "or two with its longbow".
std::string first_choice(std::string_view text) {
  std::string words = R"(\battacks twice\b)"_re.replace(text, "makes two attacks");
  words = R"(\battacks (<count>) times\b)"_re.replace(words, "makes $1 attacks");
  const auto choice = R"((?:^|\bmakes? (?:either )?)((?:<count>|\d\b)[^.]*?))"
                      R"((?:\.|$|\bor (?:it )?(?:<count>|uses|makes)\b))"_re.find(words);
  return choice ? (*choice)[1] : "";
}

/// The one attack that "two melee attacks" can mean. Null if there are several.
const Power* only_attack(std::span<const Power> powers, bool melee) {
  const Power* only = nullptr;
  for (const Power& power : powers) {
    if (power.cost != Cost::attack || (melee && !power.reach)) continue;
    if (only != nullptr) return nullptr;
    only = &power;
  }
  return only;
}

}  // namespace

Multiattack read_multiattack(std::string_view text, std::span<const Power> powers) {
  const std::string choice = first_choice(text);
  const auto total =
      R"(^(<count>|\d) (melee )?(?:ranged |weapon )?attacks\b(?! with))"_re.find(choice);

  Multiattack multiattack;
  const std::string parts = total ? choice.substr(total->end) : choice;
  for (const Match& part :
       R"(\b(<count>|\d) (?:(?:melee |ranged )?attacks? )?(?:with (?:its |her |his |their )?|to )?)"
       R"((?=([^,:]{1,60})))"_re.find_all(parts)) {
    const Power* power = power_named(part[2], powers);
    const bool is_attack = power != nullptr && power->attack;
    if (is_attack) multiattack.routine.insert(multiattack.routine.end(), part.number(1), power->id);
    if (is_attack || "attack"_re.is_in(part[0] + part[2])) multiattack.attacks += part.number(1);
  }
  if (total) multiattack.attacks = total->number(1);
  if (multiattack.attacks > most_attacks) return {};

  if (total && multiattack.routine.empty()) {
    if (const Power* only = only_attack(powers, total->has(2)))
      multiattack.routine.assign(multiattack.attacks, only->id);
  }
  if (multiattack.attacks < 2 || std::ssize(multiattack.routine) != multiattack.attacks)
    multiattack.routine.clear();

  for (const Match& use :
       R"((?<!\bor )(?<!\bor it )\buses? (?:its |her |his )?([^.,]{1,80}))"_re.find_all(text)) {
    const Power* power = power_named(use[1], powers);
    if (power != nullptr && !power->attack && !"instead|in place|twice"_re.is_in(use[1]) &&
        !"replace|alternatively"_re.is_in(text.substr(0, use.start))) {
      multiattack.extras.push_back(power->id);
    }
  }
  return multiattack;
}

}  // namespace earshot::prose
