#pragma once

#include "tests/support/gambler.hpp"

namespace earshot::test {

/// Makes up secrets for one table, most of them at the edge of what the watched seat sees.
class Schemer {
 public:
  Schemer(unsigned seed, const Squares& map);

  /// The map with one more wall or with a door changed, and where that is.
  std::pair<protocol::SceneDraft, Square> rebuilt(protocol::SceneDraft map, const Tab& watched);

  protocol::Command dms_command(const Tab& dm, const Tab& watched);
  protocol::Command players_command(const Tab& player) { return gambler_.command(player); }

 private:
  Square just_out_of_sight(const Tab& watched);
  protocol::PlaceCreature lurker(const Tab& dm, const Tab& watched);
  protocol::CreatureEdit impostor_of(const protocol::Token& token);
  protocol::PlaceFixture hidden_trap(Handle scene, const Tab& watched);
  protocol::Command treasure(const Tab& dm, Square near);
  std::string name() { return fmt::format("Stranger {}", ++named_); }

  Chance chance_;
  Squares map_;
  Gambler gambler_;
  int named_ = 0;
};

/// Whether the seat sees a square, or has a creature placed on one, within two of this one.
bool is_near(const Tab& watched, Square square);

}  // namespace earshot::test
