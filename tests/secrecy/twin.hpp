#pragma once

#include <map>
#include <memory>

#include "engine/state/world.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// The seat whose bytes are compared, and another player's.
inline constexpr SeatId watched_seat{2};
inline constexpr SeatId other_seat{3};

/// The true state between two requests, as storage has it.
class Truth {
 public:
  Truth() = default;
  Truth(const Truth& before, const Outcome& outcome);

  const World& world() const;
  const protocol::TableInfo& table() const { return table_; }

 private:
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Row>> rows_;
  protocol::TableInfo table_;
  mutable std::optional<World> world_;  ///< Few are ever read.
};

/// What one request did at one table.
struct Turn {
  std::shared_ptr<const Truth> before;
  std::shared_ptr<const Truth> after;
  std::optional<protocol::Command> command;  ///< If one was accepted.
  std::optional<Handle> made;
  std::optional<Handle> deed;         ///< The one that it did, undid or redid.
  std::vector<protocol::Beat> beats;  ///< As the DM was sent them.
  std::string bytes;                  ///< All that the watched seat was sent.
};

/// One of two tables, with a DM and two players. A turn counts only once it is kept.
class Twin {
 public:
  /// Twins of one `seed` roll the same dice, but for hearing ranges if `scene_seed` differs.
  Twin(unsigned seed, unsigned scene_seed, const Options& options);

  const Tab& tab(SeatId seat) const { return tabs_.at(seat); }
  const Tab& dm() const { return tab(founding_seat); }

  /// Dice are drawn by the turn's `number`, and by roller and purpose.
  Turn play(int number, SeatId seat, const std::optional<protocol::Command>& command);
  Turn ask(const protocol::Query& query);
  /// The watched player closes the tab and opens another.
  Turn reload();

  void keep();
  void take_back();

 private:
  struct Dice {
    unsigned seed = 0;
    unsigned scene_seed = 0;
    int turn = 0;
    std::map<std::string, int> drawn;

    int roll(int sides, std::string_view stream);
  };

  Turn turn_of(Outcome outcome);

  std::shared_ptr<Dice> dice_;
  std::optional<Table> table_;
  std::map<SeatId, Tab> tabs_;
  std::shared_ptr<const Truth> truth_ = std::make_shared<Truth>();
  std::shared_ptr<const Truth> next_truth_;
  Outcome pending_;
};

}  // namespace earshot::test
