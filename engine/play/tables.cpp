#include "engine/play/tables.hpp"

#include "engine/combat/impacts.hpp"
#include "engine/sheet/sums.hpp"

namespace earshot {

namespace {

/// Double brackets that hold no formula stay as they are.
std::string with_dice_rolled(Play& play, std::string text, std::string_view roller) {
  for (auto open = text.find("[["); open != std::string::npos; open = text.find("[[", open + 1)) {
    const auto close = text.find("]]", open);
    if (close == std::string::npos) break;
    if (const auto roll = play.roll(text.substr(open + 2, close - open - 2), roller, "row"))
      text.replace(open, close + 2 - open, std::to_string(roll->total));
  }
  return text;
}

}  // namespace

TableRoll roll_on(Play& play, const RandomTable& table, std::string_view roller) {
  protocol::RollResult roll = play.roll(fmt::format("d{}", table.die), roller, "table").value();
  roll.comment = table.label;
  const auto row = std::ranges::find_if(table.rows, [&](const TableRow& one) {
    return one.from <= roll.total && roll.total <= one.to.value_or(one.from);
  });
  if (row == table.rows.end()) throw std::logic_error{"A table does not cover its die."};
  return {std::move(roll), &*row, with_dice_rolled(play, row->text, roller)};
}

void apply_row(Play& play, const TableRow& row, CreatureId creature) {
  if (!row.impact) return;
  make_impacts(play, {.power = worked_out(Power{.name = row.text, .impact = row.impact}, {}),
                      .agency = Agency::ruling,
                      .blows = {{.target = creature}}});
}

}  // namespace earshot
