#include "server/import/foundry/lights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>

#include "protocol/limits.hpp"
#include "server/import/foundry/fields.hpp"

namespace earshot::import::foundry {
namespace {

/// Foundry's rotation runs clockwise from south, and an angle of 0 is all round.
std::optional<Cone> cone_of(const JsonField& light) {
  const double angle = std::round(number_at(light, {"config.angle", "angle"}).value_or(360));
  if (angle <= 0 || angle >= 360) return std::nullopt;
  const double rotation = std::remainder(number_at(light, {"rotation"}).value_or(0), 360);
  return Cone{static_cast<int>(std::lround(rotation + 180) % 360), static_cast<int>(angle)};
}

/// Black is what Foundry's picker holds until a colour is chosen, and it tints nothing.
std::optional<std::string> color_of(const JsonField& light) {
  std::string color{text_at(light, {"config.color", "tintColor", "color"})};
  boost::to_lower(color);
  const bool is_color = color.size() == 7 && color.starts_with('#') &&
                        color.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  return is_color && color != "#000000" ? std::optional{color} : std::nullopt;
}

SketchedLight light_of(const JsonField& light, const Canvas& canvas) {
  const double bright = number_at(light, {"config.bright", "bright"}).value_or(0);
  const double dim = number_at(light, {"config.dim", "dim"}).value_or(0);
  // Before version 12 darkness had a negative luminosity, and before 9 a negative radius.
  const bool is_darkness = flag_at(light, {"config.negative", "negative"}).value_or(false) ||
                           number_at(light, {"config.luminosity"}).value_or(0) < 0 ||
                           std::min(bright, dim) < 0;
  const bool is_hidden = flag_at(light, {"hidden"}).value_or(false);
  return {.at = canvas.place_of(
              {number_at(light, {"x"}).value_or(0), number_at(light, {"y"}).value_or(0)}),
          .bright_feet = bright * canvas.feet_per_unit,
          .whole_feet = std::max(std::abs(bright), std::abs(dim)) * canvas.feet_per_unit,
          .draft = {.color = color_of(light),
                    .cone = cone_of(light),
                    .lit = is_hidden ? std::optional{false} : std::nullopt},
          .is_darkness = is_darkness};
}

}  // namespace

void add_lights(Sketch& sketch, const std::vector<JsonField>& lights, const Canvas& canvas) {
  int shortened = 0;
  int unlit_darkness = 0;
  for (const JsonField& field : lights) {
    SketchedLight light = light_of(field, canvas);
    if (light.is_darkness && light.draft.lit == false) {
      ++unlit_darkness;
      continue;
    }
    // A sun is commonly a light with a huge radius.
    if (light.whole_feet > limits::range_feet) {
      light.whole_feet = limits::range_feet;
      ++shortened;
    }
    sketch.lights.push_back(std::move(light));
  }

  if (shortened > 0) {
    sketch.warnings.push_back(fmt::format("Lights that reach past {} ft were cut to that: {}.",
                                          limits::range_feet, shortened));
  }
  if (unlit_darkness > 0) {
    sketch.warnings.push_back(fmt::format(
        "Sources of darkness that are switched off were left out: {}.", unlit_darkness));
  }
}

}  // namespace earshot::import::foundry
