#pragma once

#include "server/scenario/folder.hpp"
#include "server/scenario/format.hpp"
#include "server/scenario/session.hpp"

namespace earshot::scenario {

/// Founds a table and sets the scene, as a DM would. The order of the creatures does not matter.
Session stage(const Setting& setting, Folder& folder);

}  // namespace earshot::scenario
