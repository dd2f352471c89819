#pragma once

// The maps that the properties are tried on, and the things that are put on them.

#include <vector>

#include "protocol/commands.hpp"
#include "tests/support/maps.hpp"

namespace earshot::test {

/// Walls of every kind and quirk, pillars, lights and areas, on a map that is not square.
protocol::SceneDraft messy_map(Chance& chance);

protocol::LightDraft random_light(Chance& chance, const Squares& region);
protocol::AreaDraft messy_area(Chance& chance, const Squares& region);

/// The published maps of ../shared/maps, or none if that folder is absent.
const std::vector<protocol::SceneDraft>& real_maps();

/// A part of the map around one of its walls, small enough for creatures there to meet.
Squares busy_part(Chance& chance, const protocol::SceneDraft& map);

}  // namespace earshot::test
