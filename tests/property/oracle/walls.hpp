#pragma once

// What walls do to a line, to a square's points and to a step.

#include <functional>

#include "protocol/commands.hpp"
#include "tests/property/oracle/encounter.hpp"
#include "tests/property/oracle/plane.hpp"

namespace earshot::oracle {

Wall wall_of(const protocol::WallDraft& draft);

/// The part of a line that a wall is in the way of, given its side and its height.
std::optional<Part> crossing(const Wall& wall, const Line& line);

/// One of `sight`, `light` and `cover`.
using Purpose = Barrier WallProperties::*;

/// The highest grade at which walls stop a line, leaving out the `ignored` ones.
Cover grade_of(const Encounter& encounter, const Line& line, Purpose purpose,
               const std::function<bool(const Wall&)>& ignored = {});

/// The four corner points, then the centre.
std::array<Spot, 5> points_of(const Encounter& encounter, Square square, Feet elevation);

bool walls_allow_step(const Encounter& encounter, Square from, Square to, Feet elevation);

}  // namespace earshot::oracle
