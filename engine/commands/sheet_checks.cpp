#include "engine/commands/sheet_checks.hpp"

#include <cctype>
#include <cmath>

#include "engine/combat/combatant.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/dice/formula.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/sums.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr std::size_t longest_formula = 100;
constexpr int highest_score = 30;
constexpr int highest_price = 100'000'000;
constexpr int highest_level = 20;
/// Keeps the first refusal of many checks.
class Inspector {
 public:
  explicit Inspector(const Rules& rules, const Statistics& former = {}) : rules_{&rules} {
    inspect(former);
    tolerated_ = named_;
    verdict_ = {};
  }

  [[nodiscard]] Result<> verdict() const { return verdict_; }

  /// Bounds every number, text and list, whatever it means.
  template <class Value>
  void bound(const Value& value, const char* name) {
    if constexpr (std::same_as<Value, std::string>) {
      characters_ += value.size();
      if (value.size() > limits::text_characters)
        note(check_length(value, limits::text_characters, in_words(name)));
      if (characters_ > limits::characters_of_sheet)
        note(refuse("A sheet can hold at most {} characters.", limits::characters_of_sheet));
    } else if constexpr (std::same_as<Value, Feet>) {
      within(count(value), 0, limits::hit_points, name);
    } else if constexpr (std::same_as<Value, int>) {
      const int most = std::string_view{name} == "price" ? highest_price : limits::sheet_number;
      within(value, -most, most, name);
    } else if constexpr (protocol::Struct<Value>) {
      protocol::for_each_member<Value>(
          [&](const char* key, auto member) { bound(value.*member, key); });
    } else if constexpr (protocol::Optional<Value>) {
      if (value) bound(*value, name);
    } else if constexpr (protocol::Map<Value>) {
      for (const auto& entry : value) bound(entry.second, name);
    } else if constexpr (protocol::List<Value>) {
      if (value.size() > limits::entries_of_sheet)
        note(refuse("{} can have at most {} entries.", in_words(name), limits::entries_of_sheet));
      for (const auto& item : value) bound(item, name);
    }
  }

  void inspect(Power power) {
    if (power.name.empty()) note(refuse("A power needs a name."));
    if (power.area) within(count(power.area->size), 1, limits::area_feet, "size");
    if (power.area) within(count(power.area->width.value_or(0_ft)), 0, limits::area_feet, "width");
    within(power.targets.value_or(1), 1, limits::creatures_in_command, "targets");
    within(power.legendary_actions.value_or(1), 0, limits::bonus, "legendary_actions");
    if (power.zone && power.zone->follows && !power.area)
      note(refuse("A zone that follows needs an area."));
    within(power.charges.value_or(0), 0, limits::sheet_number, "charges");
    if (power.spills) inspect(*power.spills);
    if (power.zone && power.zone->light) inspect(*power.zone->light);
    if (power.summons && power.summons->challenge)
      note(worked_out(*power.summons->challenge, {}).map([](auto&&) {}));
    for (const auto* impact : {&power.impact, &power.on_failure, &power.on_user}) {
      if (*impact) inspect(**impact);
    }
    for_each_formula(power, [&](const std::string& text) {
      const auto plain = worked_out(text, {});
      plain ? formula(*plain) : note(refusal_of(plain));
    });
  }

  void inspect(const Statistics& statistics) {
    for (const auto& [ability, score] : statistics.abilities)
      within(score, 1, highest_score, "abilities");
    within(statistics.level.value_or(1), 1, highest_level, "level");
    if (statistics.character_class && class_of(*rules_, statistics) == nullptr)
      note(refuse("There is no class called \"{}\".", *statistics.character_class));
    if (statistics.challenge && !challenge_rating(*statistics.challenge))
      note(refuse("A challenge is a whole number, 1/8, 1/4 or 1/2."));
    for (const KnownSpell& spell : statistics.spells) {
      if (rules_->content.spell(spell.id) == nullptr)
        note(refuse("There is no spell called \"{}\".", spell.id));
    }
    for (const Power& power : statistics.powers) inspect(power);
    for (const Item& item : statistics.inventory) inspect(item);
    within(statistics.weight.value_or(0), 0, limits::sheet_number, "weight");
    within(statistics.experience.value_or(0), 0, limits::sheet_number, "experience");
    within(statistics.extra_hit_points.value_or(0), -limits::hit_points, limits::hit_points,
           "extra_hit_points");
    if (statistics.overrides) inspect(*statistics.overrides);
  }

  void inspect(const Item& item) {
    if (item.name.empty()) note(refuse("An item needs a name."));
    within(item.count, 0, limits::sheet_number, "count");
    if (item.power) inspect(*item.power);
    for (const auto& [amount, name] :
         {std::pair{item.weight, "A weight"}, std::pair{item.food, "Its food"},
          std::pair{item.water, "Its water"}}) {
      if (amount && (std::isnan(*amount) || *amount < 0 || *amount > limits::sheet_number))
        note(refuse("{} must be from 0 to {}.", name, limits::sheet_number));
    }
    within(item.price.value_or(0), 0, highest_price, "price");
    inspect_magic(item);
    for (const auto& spell : {item.scroll, item.component}) {
      if (spell && rules_->content.spell(*spell) == nullptr)
        note(refuse("There is no spell called \"{}\".", *spell));
    }
    for (const std::string& id : item.attunement.value_or(Ids{})) {
      if (rules_->content.character_class(id) == nullptr)
        note(refuse("There is no class called \"{}\".", id));
    }
    if (!item.weapon) return;
    Impact hit{.influence = item.weapon->on_hit};
    if (item.weapon->damage) hit.damage.push_back(*item.weapon->damage);
    if (item.weapon->versatile) hit.damage.push_back({*item.weapon->versatile});
    if (item.weapon->ranged && !item.weapon->range) note(refuse("{} needs a range.", item.name));
    inspect(hit);
    for_each_formula(hit, [&](const std::string& text) { formula(text); });
  }

  void inspect(const Radiance& light) {
    note(check_light({{}, light.bright, light.dim, light.color}, {1, 1}));
  }

  void inspect(const Senses& senses) {
    for (const auto& [sense, range] : senses) note(check_range(range, "A sense's range"));
  }

  void note(Result<> check) {
    if (verdict_ && !check) verdict_ = std::move(check);
  }

 private:
  void within(int value, int least, int most, const char* name) {
    if (value < least || value > most) note(check_within(value, least, most, in_words(name)));
  }

  void formula(const std::string& text) {
    if (text.size() > longest_formula)
      return note(check_length(text, longest_formula, "A formula"));
    const auto rolled = roll_formula(text, [](int sides) { return (sides + 1) / 2; });
    if (!rolled) return note(refuse("\"{}\": {}", text, rolled.error().reason));
    if (const auto slash = text.find('/');
        slash != std::string::npos && text.find_first_of("dD", slash) != std::string::npos)
      note(refuse("\"{}\" cannot have dice after a division, as they might divide by 0.", text));
    if (rolled->comment || std::abs(rolled->total) > limits::hit_points)
      note(
          refuse("\"{}\" must have no comment, and come to at most {}.", text, limits::hit_points));
  }

  void conditions(const Ids& ids) {
    for (const std::string& id : ids) {
      named_.insert(id);
      if (rules_->condition(id) == nullptr && !tolerated_.contains(id))
        note(refuse("There is no condition called \"{}\".", id));
    }
  }

  void inspect(const Impact& impact) {
    conditions(impact.conditions);
    conditions(impact.cures);
    within(impact.exhaustion.value_or(0), -limits::levels_of_condition, limits::levels_of_condition,
           "exhaustion");
    if (!impact.influence) return;
    const Influence& influence = *impact.influence;
    note(checked_name(influence.name, "An effect's name").map([](auto&&) {}));
    conditions(influence.conditions);
    inspect(influence.senses);
    within(influence.rounds.value_or(1), 1, limits::sheet_number, "rounds");
    if (influence.light) inspect(*influence.light);
  }

  void inspect(const Trap& trap) {
    note(check_all({check_dc(trap.find_dc.value_or(0)), check_dc(trap.disarm_dc.value_or(0)),
                    check_dc(trap.save ? trap.save->dc : 0),
                    check_bonus(trap.attack_bonus.value_or(0), "An attack's bonus")}));
    within(trap.burns.value_or(1), 1, limits::sheet_number, "burns");
    within(trap.rounds.value_or(1), 1, limits::sheet_number, "rounds");
    if (trap.also && trap.also < Exposed::turn_start)
      note(refuse("\"also\" is turn-start or turn-end."));
    inspect(trap.impact);
  }

  void inspect_magic(const Item& item) {
    for (const Power& power : item.powers) inspect(power);
    for (const StoredSpell& spell : item.spells) {
      if (rules_->content.spell(spell.id) == nullptr)
        note(refuse("There is no spell called \"{}\".", spell.id));
      within(spell.charges.value_or(0), 0, limits::sheet_number, "charges");
    }
    if (item.charges) {
      within(item.charges->most, 1, limits::sheet_number, "charges");
      within(item.charges->left, 0, item.charges->most, "charges left");
      if (item.charges->at_dawn) formula(*item.charges->at_dawn);
    }
    if (item.flight)
      note(check_all({check_range(item.flight->speed, "A speed"),
                      check_range(item.flight->laden_speed, "A speed")}));
    Impact worn{.influence = item.worn};
    inspect(worn);
    for_each_formula(worn, [&](const std::string& text) { formula(text); });
  }

  void inspect(const Overrides& overrides) {
    within(overrides.max_hit_points.value_or(1), 1, limits::hit_points, "max_hit_points");
    within(overrides.proficiency.value_or(0), 0, highest_level / 2, "proficiency");
    within(overrides.attacks.value_or(1), 1, highest_level, "attacks");
    if (overrides.hit_dice) {
      within(overrides.hit_dice->count, 1, 2 * limits::bonus, "hit_dice");
      within(overrides.hit_dice->sides, 2, highest_level, "hit_dice");
    }
    for (const auto& [skill, bonus] : overrides.skills) note(check_bonus(bonus, "A skill's bonus"));
    if (overrides.slots && overrides.slots->size() > slot_levels)
      note(refuse("Slots go up to level {}.", slot_levels));
  }

  const Rules* rules_;
  Result<> verdict_;
  Ids named_;  ///< Conditions.
  Ids tolerated_;
  std::size_t characters_ = 0;
};

bool is_keen(const Boxed<Influence>& influence) {
  return influence &&
         (!influence->senses.empty() || influence->speeds.contains(Gait::fly) ||
          (influence->modifiers && (influence->modifiers->advantage.contains(Matter::perception) ||
                                    influence->modifiers->effects.contains(Effect::low_light) ||
                                    influence->modifiers->bonuses.contains(Matter::perception))));
}

bool is_keen(const Power& power) {
  const auto grants = [](const std::optional<Impact>& impact) {
    return impact && is_keen(impact->influence);
  };
  return power.summons || power.transforms || grants(power.impact) || grants(power.on_failure) ||
         grants(power.on_user) || (power.spills && is_keen(power.spills->impact.influence));
}

std::vector<Power> keen_powers_of(const Statistics& statistics, const Rules& rules) {
  std::vector<Power> powers = statistics.powers;
  for (const Item& item : statistics.inventory) {
    if (item.power) powers.push_back(*item.power);
    if (const Spell* spell = item.scroll ? rules.content.spell(*item.scroll) : nullptr)
      powers.insert(powers.end(), spell->powers.begin(), spell->powers.end());
    std::ranges::copy(item.powers, std::back_inserter(powers));
    powers.push_back({.impact = Impact{.influence = item.worn}});
    for (const StoredSpell& stored : item.spells) {
      if (const Spell* spell = rules.content.spell(stored.id))
        std::ranges::copy(spell->powers, std::back_inserter(powers));
    }
    if (item.weapon) powers.push_back({.impact = Impact{.influence = item.weapon->on_hit}});
  }
  for (const KnownSpell& known : statistics.spells) {
    if (const Spell* spell = rules.content.spell(known.id))
      powers.insert(powers.end(), spell->powers.begin(), spell->powers.end());
  }
  for (const Grant* grant : grants_of(statistics, class_of(rules, statistics))) {
    if (grant->power) powers.push_back(*grant->power);
  }
  std::erase_if(powers, [](const Power& power) { return !is_keen(power); });
  return powers;
}

}  // namespace

Result<> check_power(const Power& power, const Rules& rules) {
  Inspector inspector{rules};
  inspector.bound(power, "power");
  inspector.inspect(power);
  return inspector.verdict();
}

Result<> check_trap(const Trap& trap, const Rules& rules) {
  return check_power({.name = "A trap", .spills = trap}, rules);
}

Result<> check_item(const Item& item, const Rules& rules) {
  Inspector inspector{rules};
  inspector.bound(item, "item");
  inspector.inspect(item);
  return inspector.verdict();
}

Result<> check_statistics(const Statistics& statistics, const Rules& rules,
                          const Statistics& former) {
  Inspector inspector{rules, former};
  inspector.bound(statistics, "statistics");
  inspector.inspect(statistics);
  return inspector.verdict();
}

Result<> check_block(const StatBlock& block, const Rules& rules, const Statistics& former) {
  Inspector inspector{rules, former};
  inspector.note(checked_name(block.name, "A creature's name").map([](auto&&) {}));
  inspector.note(check_length(block.icon, limits::name_characters, "An icon's name"));
  inspector.bound(block, "block");
  inspector.inspect(block.senses);
  if (block.light) inspector.inspect(*block.light);
  inspector.inspect(block.statistics);
  return inspector.verdict();
}

bool sharpens_senses(const Statistics& before, const Statistics& after, const Rules& rules) {
  const auto perception_of = [&](const Statistics& statistics) {
    return derive(statistics, class_of(rules, statistics)).skills.at(Skill::perception);
  };
  const std::vector<Power> had = keen_powers_of(before, rules);
  // A flier looks over walls, and a level may bring more Perception.
  const auto flies = [](const Statistics& statistics) {
    return statistics.speeds.contains(Gait::fly) ||
           std::ranges::any_of(statistics.inventory,
                               [](const Item& item) { return item.flight.has_value(); });
  };
  return perception_of(after) != perception_of(before) || (flies(after) && !flies(before)) ||
         after.experience.value_or(0) > before.experience.value_or(0) ||
         std::ranges::any_of(keen_powers_of(after, rules), [&](const Power& power) {
           return std::ranges::find(had, power) == had.end();
         });
}

}  // namespace earshot
