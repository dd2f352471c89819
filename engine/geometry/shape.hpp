#pragma once

// Rectangles, circles, polygons and cones. Each includes its edge.

#include <vector>

#include "engine/geometry/segment.hpp"
#include "protocol/map.hpp"

namespace earshot {

Box box_around(const Shape& shape);

bool contains(const Shape& shape, Point point);

/// Appends the parts of the line that lie in the shape. They may overlap, or have no length.
void append_parts_inside(const Shape& shape, const Segment& line, std::vector<Stretch>& parts);

/// The share of a line that lies in at least one of these parts.
double share_covered(std::vector<Stretch> parts);

/// The direction from one point to another, in degrees clockwise from north.
double direction_of(const Segment& line);

/// Whether a line that starts at the cone's tip runs within it.
bool runs_within(const Cone& cone, const Segment& line);

}  // namespace earshot
