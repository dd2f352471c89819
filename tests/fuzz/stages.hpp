#pragma once

// Small tables, in and out of a fight and under different rules, for inputs to be played at.

#include "tests/support/evening.hpp"
#include "tests/support/gambler.hpp"

namespace earshot::fuzz {

inline constexpr std::size_t stage_count = 4;
/// The DM's, and two players'.
inline constexpr std::size_t seat_count = 3;

const std::vector<Row>& stage(std::size_t number);

/// The seat at a place from 0.
inline SeatId seat_at(std::size_t place) {
  return SeatId{static_cast<std::uint32_t>(place + 1)};
}

/// With a tab for each seat that it has.
test::Evening evening_at(const std::vector<Row>& rows);

test::Gambler gambler(unsigned seed);

/// A gambler's command, which in a fight is often a move of whoever has the turn.
protocol::Command next_command(test::Evening& evening, test::Tab& tab, test::Gambler& gambler,
                               test::Chance& chance);

}  // namespace earshot::fuzz
