#pragma once

// How much of a scene's picture a seat may have. For a handle that it may not use, or a scene
// without a picture, there is nothing.

#include <optional>

#include "engine/view/viewpoint.hpp"
#include "protocol/picture.hpp"

namespace earshot {

std::optional<ScenePicture> picture_of(const Viewpoint& seat, Handle scene);

/// All of it for the DM, and for anyone else the explored ground of their view. The plot must lie
/// on the map.
std::optional<ShownGround> shown_ground_of(const Viewpoint& seat, Handle scene, const Plot& plot);

/// Whether the seat added the image, or has something in its view that shows it.
bool may_see_image(const Viewpoint& seat, const std::string& image);

/// A scene's map, for the DM to export.
std::optional<protocol::SceneDraft> draft_of(const Viewpoint& seat, Handle handle);

}  // namespace earshot
