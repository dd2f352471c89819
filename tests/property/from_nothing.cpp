#include "from_nothing.hpp"

#include <doctest/doctest.h>

#include "engine/perception/awareness.hpp"
#include "engine/play/game.hpp"
#include "protocol/shapes.hpp"
#include "rulesets/rulebook.hpp"
#include "server/table/rows.hpp"

namespace earshot::test {

std::vector<Row> without_deeds(std::vector<Row> rows) {
  std::erase_if(rows, [](const Row& row) { return row.kind == Deed::stored_as; });
  return rows;
}

void check_patched_views_equal_fresh_ones(Evening& evening, bool with_deeds) {
  Evening fresh{with_deeds ? evening.rows() : without_deeds(evening.rows())};
  for (const Tab& tab : evening.tabs()) {
    Tab& again = fresh.open_tab(tab.seat);
    if (tab.scene && tab.scene != again.scene)
      REQUIRE(fresh.ask(again, protocol::Follow{*tab.scene}));
  }
  for (std::size_t i = 0; i < evening.tabs().size(); ++i) {
    protocol::View patched = evening.tabs()[i].view;
    for (auto& [number, line] : patched.log) {
      if (!with_deeds) line.deed.reset();
    }
    protocol::for_each_member<protocol::View>([&](std::string part, auto member) {
      INFO("tab ", i, ", ", part);
      REQUIRE((patched.*member == fresh.tabs()[i].view.*member));
    });
  }
}

void check_every_pair_is_judged(const std::vector<Row>& rows) {
  const Game game{world_of(rows).value(), rulesets::rulebook()};
  for (const Creature& viewer : game.world().all<Creature>()) {
    for (const Creature& target : game.world().all<Creature>()) {
      const auto* notice = game.world().find<Notice>({viewer.id, target.id});
      Awareness due = Awareness::hidden;
      if (viewer.id != target.id && viewer.scene == target.scene) {
        const History history = notice != nullptr ? History::noticed : History::hidden;
        due = judge(game.perception().of(viewer), target, history).awareness;
      }
      INFO(viewer.name, " looks at ", target.name);
      REQUIRE((notice != nullptr ? notice->awareness : Awareness::hidden) == due);
    }
  }
}

}  // namespace earshot::test
