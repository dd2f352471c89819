#include "server/import/universal_vtt.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <utility>

#include <glib.h>

#include "server/import/plain_picture.hpp"

namespace earshot::import {
namespace {

Place place_of(const JsonField& point, Place origin = {}) {
  return {point.at("x").number() - origin.x, point.at("y").number() - origin.y};
}

/// Colours are AARRGGBB. Gives 0xRRGGBB, or nothing for one that is missing or left blank.
std::optional<std::uint32_t> rgb_of(const std::optional<JsonField>& color) {
  if (!color || color->text().empty()) return std::nullopt;
  std::string_view digits = color->text();
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t argb = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), argb, 16);
  const bool is_hexadecimal = read.ptr == digits.data() + digits.size();
  if (!is_hexadecimal || (digits.size() != 6 && digits.size() != 8)) {
    color->reject("a colour such as ffeccd8b");
  }
  return argb & 0xFFFFFFU;
}

void add_polylines(Sketch& sketch, const std::vector<JsonField>& lines, Place origin,
                   WallKind kind) {
  for (const JsonField& line : lines) {
    const std::vector<JsonField> points = line.items();
    for (std::size_t i = 1; i < points.size(); ++i) {
      sketch.walls.push_back(
          {place_of(points[i - 1], origin), place_of(points[i], origin), {.kind = kind}});
    }
  }
}

SketchedWall portal_of(const JsonField& portal, Place origin) {
  const std::vector<JsonField> ends = portal.at("bounds").items();
  if (ends.size() != 2) portal.at("bounds").reject("two points");

  // The format has no windows, so map makers export them as portals that are not closed.
  const auto closed = portal.find("closed");
  const WallKind kind = !closed || closed->boolean() ? WallKind::door : WallKind::window;
  return {place_of(ends[0], origin), place_of(ends[1], origin), {.kind = kind}};
}

SketchedLight light_of(const JsonField& light, Place origin, bool glow_is_painted) {
  const double feet = light.at("range").number() * feet_per_square;
  SketchedLight sketched{
      .at = place_of(light.at("position"), origin), .bright_feet = feet / 2, .whole_feet = feet};
  if (glow_is_painted) return sketched;
  if (const auto rgb = rgb_of(light.find("color")))
    sketched.draft.color = fmt::format("#{:06x}", *rgb);
  return sketched;
}

std::optional<JsonField> environment_setting(const JsonField& root, std::string_view key) {
  const auto environment = root.find("environment");
  return environment ? environment->find(key) : std::nullopt;
}

void add_ambient_light(Sketch& sketch, std::uint32_t rgb) {
  const std::uint32_t strongest = std::max({rgb >> 16U, (rgb >> 8U) & 0xFFU, rgb & 0xFFU});
  if (strongest >= 0x80) return;

  const bool is_dark = strongest < 0x40;
  sketch.ambient = is_dark ? Brightness::dark : Brightness::dim;
  sketch.warnings.push_back(fmt::format("The file's ambient light is low, so the scene starts {}.",
                                        is_dark ? "dark" : "dim"));
}

std::string decode_base64(std::string_view text) {
  std::string bytes{text};
  gsize size = 0;
  if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &size);
  bytes.resize(size);
  return bytes;
}

Result<> add_picture(Sketch& sketch, std::string_view image) {
  if (image.starts_with("data:")) image.remove_prefix(image.find(',') + 1);

  // Base64 has no dots, and a file's name has one.
  if (image.empty() || image.find('.') != std::string_view::npos) {
    sketch.warnings.emplace_back(
        "The file holds no picture, so the scene is drawn from its walls.");
    return {};
  }

  auto picture = pictures::read_picture(decode_base64(image));
  if (!picture) return refusal_of(picture);
  if (!has_square_squares(*picture, std::ceil(sketch.columns), std::ceil(sketch.rows))) {
    sketch.warnings.push_back(
        fmt::format("The picture ({} x {} pixels) is not the shape of the map, and is stretched "
                    "to fit. Check that the walls line up.",
                    picture->width, picture->height));
  }
  sketch.picture = std::move(*picture);
  return {};
}

}  // namespace

bool is_universal_vtt(const JsonField& root) {
  return root.find("resolution") || root.find("line_of_sight");
}

Result<Sketch> read_universal_vtt(const JsonField& root) {
  const JsonField resolution = root.at("resolution");
  const Place size = place_of(resolution.at("map_size"));
  const auto map_origin = resolution.find("map_origin");
  const Place origin = map_origin ? place_of(*map_origin) : Place{};
  Sketch sketch{.columns = size.x, .rows = size.y};

  add_polylines(sketch, root.items_of("line_of_sight"), origin, WallKind::wall);
  add_polylines(sketch, root.items_of("objects_line_of_sight"), origin, WallKind::terrain);
  for (const JsonField& portal : root.items_of("portals")) {
    sketch.walls.push_back(portal_of(portal, origin));
  }

  const auto baked = environment_setting(root, "baked_lighting");
  for (const JsonField& light : root.items_of("lights")) {
    sketch.lights.push_back(light_of(light, origin, baked && baked->boolean()));
  }
  if (const auto rgb = rgb_of(environment_setting(root, "ambient_light"))) {
    add_ambient_light(sketch, *rgb);
  }

  const auto image = root.find("image");
  if (auto added = add_picture(sketch, image ? image->text() : ""); !added) {
    return refusal_of(added);
  }
  return sketch;
}

}  // namespace earshot::import
