#pragma once

// Walls as they look. A stroke has one form however the walls behind it were drawn, so no seam or
// corner point gives away a secret door.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/scene/wall_index.hpp"
#include "protocol/view.hpp"

namespace earshot {

using protocol::Stroke;

/// The piece of a wall within a square or on its edge, if it has any length.
std::optional<Stroke> stroke_in(Square square, const Wall& wall);

/// The walls of a square. Secret doors look like walls, and other doors are left out.
std::vector<Stroke> strokes_in(Square square, const WallIndex& walls);

/// Joins strokes of a kind that continue one another, and sorts them.
std::vector<Stroke> joined(std::vector<Stroke> strokes);

/// The strokes with a gap wherever they run along `gap`.
std::vector<Stroke> without(const std::vector<Stroke>& strokes, const Segment& gap);

/// A square's cells cut a stroke into parts, a bit each.
using Parts = std::uint8_t;
inline constexpr Parts all_parts = 0xff;

/// Those of the `wanted` parts for which `sees` accepts a point just off either face.
Parts parts_seen(Square square, const Stroke& stroke, Parts wanted,
                 const std::function<bool(Point)>& sees);

/// Appends each unbroken run of the parts.
void append_runs(Square square, const Stroke& stroke, Parts parts, std::vector<Stroke>& runs);

}  // namespace earshot
