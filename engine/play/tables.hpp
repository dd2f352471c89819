#pragma once

#include "engine/play/play.hpp"

namespace earshot {

struct TableRoll {
  protocol::RollResult roll;
  const TableRow* row = nullptr;
  std::string text;  ///< The row's, with its dice rolled.
};

/// `roller` names the stream of dice.
TableRoll roll_on(Play& play, const RandomTable& table, std::string_view roller);

/// Lets the row's impact, if it has one, befall the creature.
void apply_row(Play& play, const TableRow& row, CreatureId creature);

}  // namespace earshot
