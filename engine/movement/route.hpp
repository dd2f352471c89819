#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/movement/footing.hpp"
#include "engine/rules/rules.hpp"
#include "engine/scene/wall_index.hpp"
#include "protocol/queries.hpp"

namespace earshot {

struct Occupant {
  Space space;
  bool lets_pass = false;  ///< A friend may be walked through, though not stood on.
};

/// The ground on which a walk is planned and checked: the truth, or what one seat knows of it.
struct Ground {
  Squares region;  ///< Nothing beyond it is filled in.
  std::shared_ptr<const WallIndex> walls;
  std::function<bool(Square)> is_explored;
  std::vector<Occupant> occupants;
  Footings footings = [](Square) { return Footing{}; };
  Burden burden;
  bool has_pits = false;  ///< If not, a search need not keep track of run-ups.
};

/// Checks each step of a path, which leaves out the walker's own square, and measures it.
/// It ends early where the walker would fall.
Result<protocol::Route> check_route(const Ground& ground, const Rules& rules,
                                    const Creature& walker, std::span<const Square> path);

/// The shortest way over explored ground. Only when there is none, and nothing known lies
/// straight between the walker and the goal, does it lead into the unknown.
Result<protocol::Route> find_route(const Ground& ground, const Rules& rules, const Creature& walker,
                                   Square goal);

}  // namespace earshot
