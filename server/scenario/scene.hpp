#pragma once

// From a scene as it is written to the drafts that a table takes.

#include <optional>

#include "protocol/map.hpp"
#include "server/scenario/format.hpp"

namespace earshot::scenario {

/// The part of the wall that is on the map, if there is one.
std::optional<protocol::WallDraft> draft_of(const WallText& wall, MapSize map);
protocol::LightDraft draft_of(const LightText& light);
protocol::AreaDraft draft_of(const AreaText& area);

}  // namespace earshot::scenario
