#pragma once

// What the watched seat perceives in a turn, listed from the truth by the oracle. Nothing here may
// use engine/view, and nothing may be listed that the characters could not tell.

#include <set>
#include <string>
#include <vector>

#include "instant.hpp"

namespace earshot::test {

/// A sentence for each. None names a creature but as it looks.
using Percepts = std::multiset<std::string>;

/// What is said, rolled, shown and felt.
Percepts events_in(const Turn& turn);

/// The table, the seat's own creatures, its friends, and whom each eye notices, at each instant.
std::vector<Percepts> creatures_in(const Turn& turn);

/// The squares, walls, doors and lamps in sight of each eye, at each instant.
std::vector<Percepts> ground_in(const Turn& turn);

/// The parts of walls and doors that lie on these squares, and have a point that `shows`.
void add_walls(Percepts& percepts, const World& world, const Creature& eye,
               const std::vector<Square>& squares, const std::function<bool(Point)>& shows,
               const World& memory);

/// Whether a walker ran into someone.
bool has_bump(const Turn& turn);

/// Whether the turn is a command of one of these kinds.
template <class... Commands>
bool is_any(const Turn& turn) {
  return turn.command && (std::holds_alternative<Commands>(*turn.command) || ...);
}

inline std::string text_of(Point point) {
  return fmt::format("({} {})", point.x, point.y);
}

inline std::string text_of(const Space& space) {
  return fmt::format("{},{} span {} at {} ft", space.at.x, space.at.y, space.span,
                     count(space.elevation));
}

}  // namespace earshot::test
