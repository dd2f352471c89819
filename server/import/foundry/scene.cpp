#include "server/import/foundry/scene.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "server/import/file_name.hpp"
#include "server/import/foundry/canvas.hpp"
#include "server/import/foundry/fields.hpp"
#include "server/import/foundry/lights.hpp"
#include "server/import/foundry/walls.hpp"

namespace earshot::import {
namespace {

using namespace foundry;

/// Foundry's `darkness` only tints the picture. It is these two that decide what a token sees.
bool is_dark(const JsonField& root) {
  return flag_at(root, {"tokenVision"}).value_or(true) &&
         !flag_at(root, {"environment.globalLight.enabled", "globalLight"}).value_or(false);
}

void warn_of_the_rest(Sketch& sketch, const JsonField& root) {
  std::vector<std::string_view> left_out;
  for (const char* list : {"tiles", "tokens", "notes", "drawings", "sounds", "regions"}) {
    const auto things = root.find(list);
    if (things && things->is_list() && !things->items().empty()) left_out.emplace_back(list);
  }
  if (left_out.empty()) return;
  sketch.warnings.push_back(
      fmt::format("Only walls and lights are imported. Left out: {}.", fmt::join(left_out, ", ")));
}

}  // namespace

bool is_foundry_scene(const JsonField& root) {
  const auto is_there = [&](const char* key) { return root.find(key).has_value(); };
  return std::ranges::count_if(std::array{"grid", "walls", "width"}, is_there) >= 2;
}

Sketch read_foundry_scene(const JsonField& root) {
  const Canvas canvas = canvas_of(root);
  Sketch sketch{.name = usable_name(text_at(root, {"name"})),
                .columns = canvas.picture_to.x,
                .rows = canvas.picture_to.y,
                .ambient = !canvas.scale && is_dark(root) ? Brightness::dark : Brightness::bright,
                .picture_from = canvas.picture_from,
                .scale = canvas.scale,
                .wants_picture = true};
  if (canvas.scale) {
    sketch.warnings.push_back(fmt::format(
        "{}, so it is an overview map: it has tokens, a ruler and fog that you reveal by hand, but "
        "no tactical rules.",
        canvas.why_overview));
  }
  add_walls(sketch, root.items_of("walls"), canvas);
  add_lights(sketch, root.items_of("lights"), canvas);
  warn_of_the_rest(sketch, root);
  return sketch;
}

}  // namespace earshot::import
