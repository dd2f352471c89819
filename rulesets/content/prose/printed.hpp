#pragma once

// A stat block in the words in which it is printed. Every format is first put into this shape.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "protocol/compendium.hpp"
#include "protocol/refusal.hpp"

namespace earshot::prose {

enum class Section : std::uint8_t { traits, actions, bonus_actions, reactions, legendary, lair };

struct Entry {
  Section section = Section::traits;
  std::string name;  ///< With any "(Recharge 5-6)", "(3/Day)" or "(Costs 2 Actions)".
  std::string text;
};

struct Printed {
  std::string name;
  std::string type;  ///< "Small humanoid (goblinoid), neutral evil"
  std::string armour_class;
  std::string initiative;
  std::string hit_points;  ///< "7 (2d6)"
  std::string speed;
  std::map<Ability, std::string> abilities;
  std::string saves;  ///< "Dex +5, Con +10"
  std::string skills;
  std::string vulnerabilities;
  std::string resistances;
  std::string immunities;  ///< To damage and to conditions.
  std::string senses;
  std::string languages;
  std::string challenge;
  std::string legendary_rule;  ///< It says how many legendary actions there are.
  std::vector<Entry> entries;
};

/// Refuses what has no name, or is too long for a sheet. Any other trouble is a warning.
Result<protocol::ImportedCreature> read_printed(const Printed& printed);

}  // namespace earshot::prose
