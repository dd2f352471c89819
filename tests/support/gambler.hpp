#pragma once

#include <set>

#include "tests/support/maps.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// What a gambler keeps to.
struct Scope {
  Squares region;              ///< Where it puts things, and the doors and lights that it touches.
  std::string prefix;          ///< It names its creatures and scenes so, and the DM touches those.
  bool veiled = false;         ///< Its creatures are veiled, and stay so.
  bool in_secret = false;      ///< It sides with nobody, and says nothing aloud.
  bool through_walls = false;  ///< It gives senses that walls do not stop.
  bool peaceful = false;       ///< It has nothing to do with sheets, harm and turns.
  /// The creatures of other names that the DM touches too.
  bool (*also_touches)(const protocol::Token&) = [](const protocol::Token&) { return false; };
};

/// Makes up requests from what a tab shows. It draws from the protocol's own lists, so a new
/// command or query does not compile until it can make one.
class Gambler {
 public:
  Gambler(unsigned seed, Scope scope) : chance_{seed}, scope_{std::move(scope)} {}

  /// A player tries the DM's commands too, though seldom.
  protocol::Command command(const Tab& tab);
  protocol::Query query(const Tab& tab);
  protocol::PlaceCreature placing(const Tab& tab);
  /// A short walk or an action, for this creature.
  protocol::Command move_in_fight(const Tab& tab, Handle creature);
  /// One of the offers on its sheet.
  protocol::Act offered(const Tab& tab, Handle creature, const protocol::FullSheet& sheet);
  protocol::Judge judging(const Tab& tab);
  /// To the first of the tab's prompts.
  protocol::AnswerPrompt answer(const Tab& tab);

 private:
  class Maker;
  Chance chance_;
  Scope scope_;
  int named_ = 0;
};

std::string_view tag_of(const protocol::Command& command);

/// The kinds of command that are not among these, as a list in words.
std::string tags_other_than(const std::set<std::string_view>& tags, bool peaceful = false);

}  // namespace earshot::test
