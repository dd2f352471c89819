#pragma once

// The content that Earshot ships, which is the same for every table and no secret.

#include <optional>
#include <string>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot::protocol {

/// Enough of a stat block to list it.
struct BlockSummary {
  std::string name;
  std::string icon;
  Size size = Size::medium;
  std::string kind;
  std::optional<std::string> challenge;
};
BOOST_DESCRIBE_STRUCT(BlockSummary, (), (name, icon, size, kind, challenge))

inline std::string kind_of(const Statistics& statistics) {
  return statistics.kind.value_or("humanoid");
}

inline BlockSummary summary_of(const StatBlock& block) {
  return {block.name, block.icon, block.size, kind_of(block.statistics),
          block.statistics.challenge};
}

struct Compendium {
  std::map<std::string, BlockSummary> monsters;  ///< By id.
  std::vector<Spell> spells;
  std::vector<Item> items;
  std::vector<CharacterClass> classes;
  std::vector<StatBlock> characters;  ///< Ready to play.
};
BOOST_DESCRIBE_STRUCT(Compendium, (), (monsters, spells, items, classes, characters))

struct ImportedCreature {
  StatBlock block;
  std::vector<std::string> warnings;
};
BOOST_DESCRIBE_STRUCT(ImportedCreature, (), (block, warnings))

struct AddedCreature {
  Handle entry{};
  std::string name;
  std::vector<std::string> warnings;
};
BOOST_DESCRIBE_STRUCT(AddedCreature, (), (entry, name, warnings))

/// What a file or a pasted stat block added to the seat's library.
struct AddedCreatures {
  std::vector<AddedCreature> creatures;
};
BOOST_DESCRIBE_STRUCT(AddedCreatures, (), (creatures))

}  // namespace earshot::protocol
