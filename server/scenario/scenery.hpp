#pragma once

#include "server/scenario/folder.hpp"
#include "server/scenario/format.hpp"
#include "server/scenario/session.hpp"

namespace earshot::scenario {

/// Adds the scene with its walls, lights, areas, traps and chests, and notes their ids in the cast.
void set_scene(Session& session, const SceneText& scene, Folder& folder);

}  // namespace earshot::scenario
