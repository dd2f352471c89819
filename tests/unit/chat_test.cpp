#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct ThreePeople {
  Evening evening{field()};
  Tab& dm = evening.dm();
  Tab& ann = evening.join("Ann", {});
  Tab& bo = evening.join("Big Bo", {});

  static std::optional<std::int64_t> total_for(const Tab& tab) {
    const auto* roll = std::get_if<Roll>(&tab.view.log.rbegin()->second.event);
    return roll != nullptr ? std::optional{roll->result.total} : std::nullopt;
  }
};

TEST_CASE_FIXTURE(ThreePeople, "table talk reaches everyone, and /w one person") {
  evening.run(ann, Chat{"  <b>Hello</b> "});
  evening.run(ann, Chat{"/W big bo the key is mine"});
  CHECK(dm.last_line() == "<b>Hello</b>");
  CHECK(bo.last_line() == "the key is mine");
}

TEST_CASE_FIXTURE(ThreePeople, "a roll reaches its audience") {
  evening.load_dice({3, 4, 15, 9});
  evening.run(ann, Chat{"/r 2d6+1"});
  evening.run(ann, Chat{"/gmroll d20"});
  CHECK(total_for(ann) == 15);
  evening.run(ann, Chat{"/blind d20"});
  CHECK(total_for(dm) == 9);
  CHECK(total_for(bo) == 8);
  CHECK_FALSE(total_for(ann));
}

TEST_CASE_FIXTURE(ThreePeople, "a mistyped command is refused, and not said aloud") {
  CHECK(evening.refusal(ann, Chat{"/gmrol d20"}).starts_with("There is no command /gmrol."));
  CHECK(evening.refusal(ann, Chat{"/w Nobody hi"}).starts_with("Start with the name"));
  CHECK(bo.last_line() == "Big Bo joins the table.");
}

TEST_CASE_FIXTURE(ThreePeople, "a view has the last 100 lines") {
  for (int i = 1; i <= 120; ++i) evening.run(ann, Chat{std::to_string(i)});
  CHECK(bo.view.log.size() == 100);
  CHECK(bo.last_line() == "120");
}

}  // namespace
}  // namespace earshot::test
