#pragma once

#include "protocol/map.hpp"
#include "tests/property/oracle/encounter.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// What the DM's tab says is on a map: nothing that the engine has ruled, only what was put there.
oracle::Encounter encounter_of(const protocol::SceneDraft& map, const Tab& dm);

/// The creatures, areas and lights, to go with a failure.
std::string describe(const oracle::Encounter& encounter);

}  // namespace earshot::test
