#include "tests/fuzz/stages.hpp"

#include <array>

#include "tests/support/fighting.hpp"
#include "tests/support/house_rules.hpp"

namespace earshot::fuzz {
namespace {

using namespace test;

/// One of each thing that commands refer to.
void furnish(Evening& evening, unsigned seed) {
  std::set<std::string_view> lacking{"place-light", "place-area",   "place-fixture",
                                     "draw",        "save-handout", "save-block"};
  for (Gambler dm = gambler(seed); !lacking.empty();) {
    const protocol::Command command = dm.command(evening.dm());
    if (lacking.contains(tag_of(command)) && evening.attempt(evening.dm(), command))
      lacking.erase(tag_of(command));
  }
}

std::vector<Row> set_stage(unsigned number) {
  Chance chance{number};
  Skirmish evening{{"Any hall",
                    {10, 8},
                    number == 0 ? Brightness::dim : Brightness::bright,
                    {wall(7, 0, 7, 3), wall(7, 3, 7, 4, WallKind::door), wall(7, 4, 7, 8)}},
                   number < 2 ? Options{} : random_options(chance)};
  evening.recruit("Any Ann", {2, 2}, veteran());
  evening.recruit("Any Bob", {6, 3});
  evening.enlist("Any orc", {3, 2}, number == 3 ? adept() : soldier());
  evening.enlist("Any horse", {1, 3}, soldier(), {.side = Side::ally, .size = Size::large});
  furnish(evening, number);
  if (number == 3) evening.fight({{"Any orc"}, {"Any Ann"}, {"Any Bob"}});
  if (number == 1 || number == 2) evening.fight({{"Any Ann"}, {"Any orc"}, {"Any Bob"}});

  // Its past is slow to load.
  std::vector<Row> rows = evening.rows();
  std::erase_if(rows, [](const Row& row) {
    return row.kind == "deed" || row.kind == "told" || row.kind == "receipt";
  });
  return rows;
}

}  // namespace

const std::vector<Row>& stage(std::size_t number) {
  static const std::array<std::vector<Row>, stage_count> stages{set_stage(0), set_stage(1),
                                                                set_stage(2), set_stage(3)};
  return stages.at(number % stage_count);
}

Evening evening_at(const std::vector<Row>& rows) {
  Evening evening{rows};
  for (std::size_t place = 0; place < seat_count; ++place) {
    if (evening.table().card(seat_at(place))) evening.open_tab(seat_at(place));
  }
  return evening;
}

Gambler gambler(unsigned seed) {
  return {seed, {.region = {{0, 0}, {9, 7}}, .prefix = "Any", .through_walls = true}};
}

protocol::Command next_command(Evening& evening, Tab& tab, Gambler& gambler, Chance& chance) {
  if (!tab.view.prompts.empty() && chance.one_in(2)) return gambler.answer(tab);
  const auto rank = std::ranges::find_if(tab.view.order.ranks, &protocol::Rank::current);
  if (rank == tab.view.order.ranks.end() || rank->creatures.empty() || chance.one_in(2))
    return gambler.command(tab);
  const Handle acting = rank->creatures.front();
  const auto read = evening.ask(tab, protocol::ReadSheet{acting});
  if (!read || chance.one_in(5)) return protocol::EndTurn{acting, tab.view.order.round.value_or(1)};
  if (chance.one_in(2)) return gambler.move_in_fight(tab, acting);
  return gambler.offered(tab, acting, std::get<protocol::FullSheet>(read->finding.value()));
}

}  // namespace earshot::fuzz
