#include "server/import/map_file.hpp"

#include "server/import/file_name.hpp"
#include "server/import/foundry/scene.hpp"
#include "server/import/json_field.hpp"
#include "server/import/plain_picture.hpp"
#include "server/import/sketch.hpp"
#include "server/import/universal_vtt.hpp"

namespace earshot::import {
namespace {

tl::unexpected<Refusal> refuse_unknown_format() {
  return refuse(
      "This is not a Universal VTT map, a Foundry scene, or a PNG, JPEG or WebP picture.");
}

Result<Sketch> read_json_map(std::string_view text) {
  try {
    const JsonDocument document{text};
    const JsonField root = document.root();
    if (is_universal_vtt(root)) return read_universal_vtt(root);
    if (is_foundry_scene(root)) return read_foundry_scene(root);
    return refuse_unknown_format();
  } catch (const BadJson& mistake) {
    return refuse("{}", mistake.what());
  }
}

Result<Sketch> read_sketch(std::string_view bytes, std::string_view file_name) {
  if (pictures::format_of(bytes)) return read_plain_picture(bytes, file_name);
  if (starts_like_json_object(bytes)) return read_json_map(bytes);
  return refuse_unknown_format();
}

}  // namespace

Result<MapFile> read_map_file(std::string_view bytes, std::string_view file_name) {
  if (bytes.empty()) return refuse("The file is empty.");
  if (bytes.size() > map_file_bytes) {
    return refuse("A map file may be at most {} MB.", map_file_bytes / 1'000'000);
  }

  auto map = read_sketch(bytes, file_name).and_then(finish_sketch);
  if (map && map->scene.name.empty()) map->scene.name = scene_name_from(file_name);
  return map;
}

}  // namespace earshot::import
