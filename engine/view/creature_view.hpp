#pragma once

// The entries of a view that show creatures. Each is built by adding what the seat may know.

#include <optional>

#include "engine/view/viewpoint.hpp"
#include "protocol/view.hpp"

namespace earshot {

/// `scene` is the one that the tab follows.
std::optional<protocol::Token> token_of(const Viewpoint& seat, std::optional<SceneId> scene,
                                        CreatureId id);
std::optional<protocol::Marker> located_marker_of(const Viewpoint& seat,
                                                  std::optional<SceneId> scene, CreatureId id);
std::optional<protocol::Marker> last_known_marker_of(const Viewpoint& seat,
                                                     std::optional<SceneId> scene, CreatureId id);

}  // namespace earshot
