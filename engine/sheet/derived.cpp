#include "engine/sheet/derived.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/shapes.hpp"
#include "protocol/text.hpp"

namespace earshot {
namespace {

constexpr int average_score = 10;
constexpr int unarmoured = 10;
constexpr Feet usual_speed = 30_ft;

template <class Map>
typename Map::mapped_type entry_or(const Map& map, typename Map::key_type key,
                                   typename Map::mapped_type otherwise) {
  const auto found = map.find(key);
  return found == map.end() ? otherwise : found->second;
}

int proficiency_of(const Statistics& statistics) {
  const auto rating = challenge_rating(statistics.challenge.value_or(""));
  const int standing = rating ? static_cast<int>(*rating) : statistics.level.value_or(1);
  return 2 + ((std::max(standing, 1) - 1) / 4);
}

int armour_class_of(const Statistics& statistics, const CharacterClass* its_class,
                    const std::map<Ability, int>& modifiers) {
  const int dexterity = modifiers.at(Ability::dexterity);
  int armour_class = unarmoured + dexterity;
  if (const Armour* armour = armour_of(statistics)) {
    const int most = armour->most_dexterity.value_or(dexterity);
    armour_class = armour->armour_class + (most == 0 ? 0 : std::min(dexterity, most));
  } else {
    for (const Grant* grant : grants_of(statistics, its_class)) {
      if (grant->unarmoured) armour_class += std::max(0, modifiers.at(*grant->unarmoured));
    }
  }
  return armour_class + shield_of(statistics);
}

/// A character takes its first die whole, and the others rounded up. A monster takes the average.
int max_hit_points_of(HitDice dice, int constitution, bool is_character) {
  if (dice.count == 0) return commoners_hit_points;
  const int rolled = is_character ? dice.sides + ((dice.count - 1) * ((dice.sides / 2) + 1))
                                  : dice.count * (dice.sides + 1) / 2;
  return std::max(1, rolled + (dice.count * constitution));
}

void derive_rolls(Derived& derived, const Statistics& statistics, const CharacterClass* its_class,
                  const Overrides& overrides) {
  for (const auto& [ability, name] : protocol::names_of<Ability>()) {
    const int modifier = (score_of(statistics, ability) / 2) - 5;
    const bool proficient = statistics.saves.contains(ability) ||
                            (its_class != nullptr && its_class->saves.contains(ability));
    derived.modifiers[ability] = modifier;
    derived.saves[ability] =
        entry_or(overrides.saves, ability, modifier + (proficient ? derived.proficiency : 0));
  }
  for (const auto& [skill, name] : protocol::names_of<Skill>()) {
    int bonus = derived.modifiers.at(ability_of(skill));
    if (statistics.expertise.contains(skill)) {
      bonus += 2 * derived.proficiency;
    } else if (statistics.skills.contains(skill)) {
      bonus += derived.proficiency;
    }
    derived.skills[skill] = entry_or(overrides.skills, skill, bonus);
  }
  derived.initiative = overrides.initiative.value_or(derived.modifiers.at(Ability::dexterity));
}

void derive_magic(Derived& derived, const Statistics& statistics, const CharacterClass* its_class,
                  const Overrides& overrides) {
  std::optional<Ability> ability = statistics.casting_ability;
  if (its_class != nullptr) {
    if (!ability) ability = its_class->casting_ability;
    const auto level = static_cast<std::size_t>(statistics.level.value_or(1));
    if (level <= its_class->slots.size()) derived.slots = its_class->slots[level - 1];
  }
  derived.slots = overrides.slots.value_or(derived.slots);
  derived.spell_modifier = derived.modifiers.at(ability.value_or(Ability::intelligence));
  const int bonus = derived.proficiency + derived.spell_modifier;
  derived.spell_attack = overrides.spell_attack.value_or(bonus);
  derived.spell_dc = overrides.spell_dc.value_or(8 + bonus);
}

}  // namespace

Ability ability_of(Skill skill) {
  switch (skill) {
    using enum Skill;
    case athletics: return Ability::strength;
    case acrobatics:
    case sleight_of_hand:
    case stealth: return Ability::dexterity;
    case arcana:
    case history:
    case investigation:
    case nature:
    case religion: return Ability::intelligence;
    case animal_handling:
    case insight:
    case medicine:
    case perception:
    case survival: return Ability::wisdom;
    case deception:
    case intimidation:
    case performance:
    case persuasion: break;
  }
  return Ability::charisma;
}

int score_of(const Statistics& statistics, Ability ability) {
  return entry_or(statistics.abilities, ability, average_score);
}

std::optional<double> challenge_rating(std::string_view challenge) {
  if (challenge == "1/8") return 0.125;
  if (challenge == "1/4") return 0.25;
  if (challenge == "1/2") return 0.5;
  return parse_number<std::uint8_t>(challenge);
}

std::string id_from(std::string_view name) {
  std::string id;
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    if (std::isalnum(code) != 0 || code > 0x7f) {
      id += static_cast<char>(std::tolower(code));
    } else if (letter != '\'' && !id.empty() && id.back() != '-') {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return id;
}

const Armour* armour_of(const Statistics& statistics) {
  for (const Item& item : statistics.inventory) {
    if (item.equipped && item.armour && !item.armour->shield) return &*item.armour;
  }
  return nullptr;
}

int shield_of(const Statistics& statistics) {
  for (const Item& item : statistics.inventory) {
    if (item.equipped && item.armour && item.armour->shield) return item.armour->armour_class;
  }
  return 0;
}

std::vector<const Grant*> grants_of(const Statistics& statistics, const CharacterClass* its_class) {
  std::vector<const Grant*> grants;
  if (its_class == nullptr) return grants;
  for (const Grant& grant : its_class->grants) {
    if (grant.level > statistics.level.value_or(1)) continue;
    std::erase_if(grants, [&](const Grant* earlier) {
      return grant.power && earlier->power && earlier->power->id == grant.power->id;
    });
    grants.push_back(&grant);
  }
  return grants;
}

Derived derive(const Statistics& statistics, const CharacterClass* its_class) {
  const Overrides overrides = statistics.overrides.value_or(Overrides{});
  Derived derived{.proficiency = overrides.proficiency.value_or(proficiency_of(statistics)),
                  .speeds = statistics.speeds};
  derived.speeds.try_emplace(Gait::walk, usual_speed);
  derive_rolls(derived, statistics, its_class, overrides);
  derive_magic(derived, statistics, its_class, overrides);
  derived.armour_class =
      overrides.armour_class.value_or(armour_class_of(statistics, its_class, derived.modifiers));

  if (its_class != nullptr) derived.hit_dice = {statistics.level.value_or(1), its_class->hit_die};
  derived.hit_dice = overrides.hit_dice.value_or(derived.hit_dice);
  const int average = max_hit_points_of(
      derived.hit_dice, derived.modifiers.at(Ability::constitution), its_class != nullptr);
  derived.max_hit_points = overrides.max_hit_points.value_or(
      std::max(1, average + statistics.extra_hit_points.value_or(0)));

  for (const Grant* grant : grants_of(statistics, its_class))
    derived.attacks = std::max(derived.attacks, grant->attacks.value_or(1));
  derived.attacks = overrides.attacks.value_or(derived.attacks);
  return derived;
}

}  // namespace earshot
