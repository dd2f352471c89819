#pragma once

// The map as a seat knows it, in the form that the rules work on. It is made from the seat's own
// view, so a check or preview that uses it cannot depend on a secret.

#include <memory>
#include <optional>
#include <vector>

#include "engine/movement/route.hpp"
#include "engine/view/viewpoint.hpp"

namespace earshot {

/// Whether the seat has seen the centre of the square.
bool is_explored(const Viewpoint& seat, SceneId scene, Square square);

/// At least the walls and doors in the region. For the DM they are the true ones.
std::shared_ptr<const WallIndex> known_walls(const Viewpoint& seat, SceneId scene,
                                             const Squares& region);

/// The way that a walk would take by the seat's knowledge: through `via`, or else the shortest.
/// A rider's is that of its mount, in its own squares.
Result<protocol::Route> plan_walk(const Viewpoint& seat, const Creature& walker, Square to,
                                  const std::optional<std::vector<Square>>& via = {},
                                  bool slow = false);

}  // namespace earshot
