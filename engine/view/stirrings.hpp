#pragma once

#include <vector>

#include "engine/view/viewpoint.hpp"
#include "protocol/view.hpp"

namespace earshot {

/// One cue for each door or direction by which the sound of idle creatures comes in.
std::vector<protocol::Stirring> stirrings_of(const Viewpoint& seat, SceneId scene);

}  // namespace earshot
