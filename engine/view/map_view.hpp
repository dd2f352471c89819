#pragma once

// The entries of a view that show the map. Each is built by adding what the seat may know.

#include <optional>
#include <set>
#include <vector>

#include "engine/geometry/cells.hpp"
#include "engine/view/viewpoint.hpp"
#include "protocol/view.hpp"

namespace earshot {

/// Every chunk of which the seat may know something.
std::set<Chunk> chunks_known(const Viewpoint& seat, SceneId scene);

std::optional<protocol::SightChunk> sight_of(const Viewpoint& seat, SceneId scene, Chunk chunk);
ChunkCells explored_cells(const Viewpoint& seat, SceneId scene, Chunk chunk);
std::optional<protocol::Cells> explored_of(const Viewpoint& seat, SceneId scene, Chunk chunk);
std::optional<std::vector<protocol::Stroke>> walls_of(const Viewpoint& seat, SceneId scene,
                                                      Chunk chunk);
std::optional<protocol::WallDraft> planned_wall_of(const Viewpoint& seat, SceneId scene, WallId id);
std::optional<protocol::LightInfo> light_of(const Viewpoint& seat, SceneId scene, LightId id);
std::optional<protocol::AreaDraft> area_of(const Viewpoint& seat, SceneId scene, AreaId id);
std::vector<protocol::Glow> glows_of(const Viewpoint& seat, SceneId scene);

}  // namespace earshot
