#include "engine/view/picture_view.hpp"

#include "engine/view/creature_view.hpp"
#include "engine/view/map_view.hpp"
#include "engine/view/tabletop_view.hpp"

namespace earshot {
namespace {

static_assert(ShownGround::cells_per_side == cells_per_side);

const Scene* pictured_scene(const Viewpoint& seat, Handle handle) {
  const auto scene = seat.scene(handle);
  return scene && (*scene)->picture ? *scene : nullptr;
}

bool is_on_a_token(const Viewpoint& seat, const std::string& image) {
  return std::ranges::any_of(seat.creatures(), [&](CreatureId id) {
    const auto* creature = seat.world().find<Creature>(id);
    const auto token = creature != nullptr ? token_of(seat, creature->scene, id) : std::nullopt;
    return token && (token->icon == image || (token->sheet && token->sheet->disguise &&
                                              token->sheet->disguise->icon == image));
  });
}

bool is_on_a_fixture(const Viewpoint& seat, const std::string& image) {
  return std::ranges::any_of(fixtures_known(seat), [&](FixtureId id) {
    const KnownFixture& known = *seat.known_fixture(id);
    const auto* prop = std::get_if<Prop>(&known.look);
    const auto* body = std::get_if<Container>(&known.look);
    return ((prop != nullptr && prop->image == image) ||
            (body != nullptr && body->icon == image)) &&
           seat.may_follow(known.scene);
  });
}

}  // namespace

std::optional<ScenePicture> picture_of(const Viewpoint& seat, Handle scene) {
  const Scene* pictured = pictured_scene(seat, scene);
  if (pictured == nullptr) return {};
  return ScenePicture{*pictured->picture, pictured->size, !seat.is_dm(), pictured->picture_frame()};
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

bool may_see_image(const Viewpoint& seat, const std::string& image) {
  const World& world = seat.world();
  const auto* upload = world.find<Upload>(image);
  if (upload == nullptr) return false;
  const auto hangs_it = [&](const Scene& scene) {
    return scene.backdrop == image && seat.may_follow(scene.id);
  };
  const auto names_it = [&](const Handout& handout) {
    return has_handout(seat, handout) && handout.text.find(image) != std::string::npos;
  };
  const auto wears_it = [&](const Entry& entry) {
    return entry.owner == seat.seat() && entry.block.icon == image;
  };
  return seat.is_dm() || upload->seat == seat.seat() || is_on_a_token(seat, image) ||
         is_on_a_fixture(seat, image) || std::ranges::any_of(world.all<Scene>(), hangs_it) ||
         std::ranges::any_of(world.all<Handout>(), names_it) ||
         std::ranges::any_of(world.all<Entry>(), wears_it);
}

std::optional<protocol::SceneDraft> draft_of(const Viewpoint& seat, Handle handle) {
  const auto found = seat.scene(handle);
  if (!seat.is_dm() || !found || (*found)->is_stage()) return {};
  const Scene& scene = **found;
  protocol::SceneDraft draft{.name = scene.name,
                             .size = scene.size,
                             .ambient = scene.ambient,
                             .form = scene.form,
                             .scale = scene.scale,
                             .frame = scene.frame};
  for (const Wall& wall : seat.world().copies_in<Wall>(scene.id))
    draft.walls.push_back(wall.draft());
  for (const Light& light : seat.world().copies_in<Light>(scene.id))
    draft.lights.emplace_back(light.draft()).lit = light.lit;
  return draft;
}

}  // namespace earshot
