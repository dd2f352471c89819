#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/fighting.hpp"
#include "wire/sockets.hpp"

namespace earshot::bench {

/// One accepted command, and what it cost without sockets or storage.
struct Move {
  /// `staging` only sets the scene for others, and counts in no figure.
  enum class Kind : std::uint8_t { staging, party_step, enemy_step, other };

  Kind kind = Kind::other;
  Errand errand;
  double work_ms = 0;  ///< The command, perception, the rows to store and every tab's JSON.
  std::string patch;   ///< To the tab that sent it.
  double stored_bytes = 0;
  bool explores = false;

  [[nodiscard]] bool is_step() const {
    return kind == Kind::party_step || kind == Kind::enemy_step;
  }
};

/// A stored table, and moves that a server will accept one after another whatever its dice do.
struct Recording {
  std::vector<Row> rows;
  std::vector<SeatId> seats;  ///< Of each tab.
  std::vector<Move> moves;
};

/// An evening that notes the moves made after `start`.
class Recorder : public test::Skirmish {
 public:
  using Skirmish::Skirmish;

  /// Forgets any earlier moves.
  void start();
  /// Whether it was accepted.
  bool record(Move::Kind kind, test::Tab& tab, const protocol::Command& command);
  /// Whether the creature got there.
  bool step(test::Tab& tab, const std::string& name, Square to);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  /// How many of the moves are not staging.
  [[nodiscard]] int counted() const { return counted_; }

 private:
  Recording recording_;
  int counted_ = 0;
  int requests_ = 0;
};

}  // namespace earshot::bench
