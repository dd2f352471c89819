#include "engine/sheet/sums.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "engine/dice/formula.hpp"

namespace earshot {
namespace {

Result<int> total_of(std::string_view formula) {
  return roll_formula(formula, [](int sides) { return (sides + 1) / 2; })
      .map([](const protocol::RollResult& roll) { return static_cast<int>(roll.total); });
}

Result<int> value_of(std::string sum, const Numbers& numbers) {
  boost::replace_all(sum, "level", std::to_string(numbers.level));
  boost::replace_all(sum, "tier", std::to_string(numbers.tier));
  boost::replace_all(sum, "mod", fmt::format("(0{:+})", numbers.mod));
  return total_of(sum);
}

/// Cantrips grow at levels 5, 11 and 17.
int tier_of(int level) {
  return 1 + ((level + 1) / 6);
}

}  // namespace

Result<std::string> worked_out(std::string_view formula, const Numbers& numbers) {
  std::string text{formula};
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{')) {
    const auto close = text.find('}', open);
    if (close == std::string::npos) return refuse("\"{}\" lacks a closing brace.", formula);
    const auto value = value_of(text.substr(open + 1, close - open - 1), numbers);
    if (!value) return refusal_of(value);
    text.replace(open, close - open + 1, std::to_string(*value));
  }
  boost::replace_all(text, "+-", "-");
  return text;
}

Power worked_out(Power power, const Numbers& numbers) {
  for_each_formula(power,
                   [&](std::string& formula) { formula = worked_out(formula, numbers).value(); });
  if (power.summons && power.summons->challenge)
    power.summons->challenge = worked_out(*power.summons->challenge, numbers).value();
  return power;
}

void for_each_formula(Impact& impact, const std::function<void(std::string&)>& visit) {
  for (Damage& damage : impact.damage) visit(damage.formula);
  if (impact.healing) visit(*impact.healing);
  if (impact.temporary_hit_points) visit(*impact.temporary_hit_points);
  if (!impact.influence) return;
  Influence& influence = *impact.influence;
  for (auto* damage : {&influence.extra_damage, &influence.marked_damage,
                       &influence.lingering_damage, &influence.moving_damage}) {
    if (*damage) visit((*damage)->formula);
  }
  if (!influence.modifiers) return;
  for (auto& [matter, bonus] : influence.modifiers->bonuses) visit(bonus);
}

void for_each_formula(Power& power, const std::function<void(std::string&)>& visit) {
  if (power.hit_point_pool) visit(*power.hit_point_pool);
  if (power.spills) for_each_formula(power.spills->impact, visit);
  for (auto* impact : {&power.impact, &power.on_failure, &power.on_user}) {
    if (*impact) for_each_formula(**impact, visit);
  }
}

Power cast_at(const Spell& spell, const Power& power, int level, const Statistics& caster,
              const Derived& derived) {
  const Numbers numbers{level, tier_of(caster.level.value_or(1)), derived.spell_modifier};
  Power cast = worked_out(power, numbers);
  cast.magical = true;
  if (cast.attack) cast.attack->bonus = derived.spell_attack;
  if (cast.save) cast.save->dc = derived.spell_dc;
  if (spell.targets && !cast.follows_up) {
    const std::string own = std::to_string(power.targets.value_or(1));
    cast.targets =
        value_of(boost::replace_all_copy(*spell.targets, "targets", own), numbers).value();
  }
  if (spell.size && cast.area) cast.area->size = Feet{value_of(*spell.size, numbers).value()};
  return cast;
}

int usual_total(std::string_view formula) {
  return total_of(formula).value();
}

}  // namespace earshot
