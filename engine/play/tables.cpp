#include "engine/play/tables.hpp"

#include "engine/combat/impacts.hpp"
#include "engine/sheet/sums.hpp"

namespace earshot {

TableRoll roll_on(Play& play, const RandomTable& table, std::string_view roller) {
  protocol::RollResult roll = play.roll(fmt::format("d{}", table.die), roller, "table").value();
  roll.comment = table.label;
  const auto row = std::ranges::find_if(table.rows, [&](const TableRow& one) {
    return one.from <= roll.total && roll.total <= one.to.value_or(one.from);
  });
  if (row == table.rows.end()) throw std::logic_error{"A table does not cover its die."};
  return {std::move(roll), &*row};
}

void apply_row(Play& play, const TableRow& row, CreatureId creature) {
  if (!row.impact) return;
  make_impacts(play, {.power = worked_out(Power{.name = row.text, .impact = row.impact}, {}),
                      .agency = Agency::ruling,
                      .blows = {{.target = creature}}});
}

}  // namespace earshot
