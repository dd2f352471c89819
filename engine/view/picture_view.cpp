#include "engine/view/picture_view.hpp"

#include "engine/view/map_view.hpp"

namespace earshot {
namespace {

static_assert(ShownGround::cells_per_side == cells_per_side);

const Scene* pictured_scene(const Viewpoint& seat, Handle handle) {
  const auto scene = seat.scene(handle);
  return scene && (*scene)->picture ? *scene : nullptr;
}

}  // namespace

std::optional<ScenePicture> picture_of(const Viewpoint& seat, Handle scene) {
  const Scene* pictured = pictured_scene(seat, scene);
  if (pictured == nullptr) return {};
  return ScenePicture{*pictured->picture, pictured->size, !seat.is_dm()};
}

std::optional<ShownGround> shown_ground_of(const Viewpoint& seat, Handle scene, const Plot& plot) {
  const Scene* pictured = pictured_scene(seat, scene);
  if (pictured == nullptr) return {};
  const auto [columns, rows] = plot.size;
  ShownGround ground{plot, std::vector(static_cast<std::size_t>(columns) * rows, all_cells)};
  if (seat.is_dm()) return ground;

  const Squares squares{plot.corner, plot.corner + Square{columns - 1, rows - 1}};
  for (const Chunk chunk : chunks_of(squares)) {
    const auto explored = explored_cells(seat, pictured->id, chunk);
    for (const Square square : squares_of(chunk, pictured->size)) {
      if (!squares.contains(square)) continue;
      const auto [x, y] = square - plot.corner;
      ground.cells.at((y * columns) + x) = explored.at(index_in_chunk(square));
    }
  }
  return ground;
}

}  // namespace earshot
