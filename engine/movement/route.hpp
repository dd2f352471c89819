#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/rules/rules.hpp"
#include "engine/scene/wall_index.hpp"
#include "protocol/queries.hpp"

namespace earshot {

struct Occupant {
  Space space;
  bool lets_pass = false;  ///< A friend may be walked through, though not stood on.
};

/// What slows a walker on any ground.
struct Burden {
  bool crawls = false;
  bool drags = false;
};

/// Difficult terrain and crawling each add the step's length, and dragging doubles it all.
constexpr Feet cost_of_step(Feet length, Feet extra, bool is_difficult, Burden burden) {
  const int times = 1 + (is_difficult ? 1 : 0) + (burden.crawls ? 1 : 0);
  return (length * times + extra) * (burden.drags ? 2 : 1);
}

/// The ground on which a walk is planned and checked: the truth, or what one seat knows of it.
struct Ground {
  Squares region;  ///< Nothing beyond it is filled in.
  std::shared_ptr<const WallIndex> walls;
  std::function<bool(Square)> is_explored;
  std::vector<Occupant> occupants;
  std::function<bool(Square)> is_difficult = [](Square) { return false; };
  Burden burden;
};

/// Checks each step of a path, which leaves out the walker's own square, and measures it.
Result<protocol::Route> check_route(const Ground& ground, const Rules& rules,
                                    const Creature& walker, std::span<const Square> path);

/// The shortest way over explored ground. Only when there is none, and nothing known lies
/// straight between the walker and the goal, does it lead into the unknown.
Result<protocol::Route> find_route(const Ground& ground, const Rules& rules, const Creature& walker,
                                   Square goal);

}  // namespace earshot
