#include "server/scenario/format.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "protocol/from_json.hpp"
#include "server/scenario/mistake.hpp"

namespace earshot::scenario {
namespace {

using nlohmann::json;

/// Far beyond any map, and small enough that no later arithmetic overflows.
constexpr double farthest = 100'000;

void check_form(const Numbers& numbers, std::string_view key, std::string_view form) {
  if (std::ssize(numbers) != 1 + std::ranges::count(form, ',')) {
    throw Mistake{"\"{}\" must be {}.", key, form};
  }
  if (std::ranges::any_of(numbers, [](double number) { return std::abs(number) > farthest; })) {
    throw Mistake{"\"{}\" is past the limit of {} squares.", key, farthest};
  }
}

std::pair<int, int> whole_pair(const Numbers& numbers, std::string_view key,
                               std::string_view form) {
  check_form(numbers, key, form);
  const std::pair whole{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
  if (whole.first != numbers[0] || whole.second != numbers[1]) {
    throw Mistake{"\"{}\" must be {} in whole numbers.", key, form};
  }
  return whole;
}

int units_of(double squares) {
  return static_cast<int>(std::lround(squares * units_per_square));
}

template <class Text>
std::vector<Text> read_each(const json& list, std::string_view noun) {
  std::vector<Text> texts;
  for (const json& entry : list) {
    const bool has_id = entry.contains("id") && entry["id"].is_string();
    const std::string which = has_id ? entry["id"].dump() : std::to_string(texts.size() + 1);
    texts.push_back(within(fmt::format("{} {}", noun, which), [&] {
      if (!entry.is_object()) throw Mistake{"It must be an object."};
      return sure(protocol::from_json<Text>(entry));
    }));
  }
  return texts;
}

}  // namespace

Square square_of(const Numbers& numbers, std::string_view key) {
  const auto [column, row] = whole_pair(numbers, key, "[column, row]");
  return {column, row};
}

MapSize size_of(const Numbers& numbers, std::string_view key) {
  const auto [columns, rows] = whole_pair(numbers, key, "[columns, rows]");
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > limits::map_side) {
    throw Mistake{"\"{}\" must be from 1 to {} squares a side.", key, limits::map_side};
  }
  return {columns, rows};
}

Point point_of(const Numbers& numbers, std::string_view key) {
  check_form(numbers, key, "[x, y]");
  return {units_of(numbers[0]), units_of(numbers[1])};
}

Rectangle rectangle_of(const Numbers& numbers, std::string_view key) {
  check_form(numbers, key, "[x, y, width, height]");
  return {{units_of(numbers[0]), units_of(numbers[1])},
          {units_of(numbers[0] + numbers[2]), units_of(numbers[1] + numbers[3])}};
}

std::string file_of(const Names& lines) {
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

json take_list(json& object, const char* key) {
  if (!object.contains(key)) return json::array();
  json list = std::move(object[key]);
  object.erase(key);
  if (!list.is_array() && !list.is_null()) throw Mistake{"\"{}\" must be a list.", key};
  return list;
}

Setting read_setting(json scenario) {
  const json creatures = take_list(scenario, "creatures");
  const json overrulings = take_list(scenario, "overrulings");
  json absent;
  json& scene = scenario.contains("scene") ? scenario["scene"] : absent;
  const json walls = take_list(scene, "walls");
  const json lights = take_list(scene, "lights");
  const json areas = take_list(scene, "areas");
  const json traps = take_list(scene, "traps");
  const json chests = take_list(scene, "chests");

  Setting setting = sure(protocol::from_json<Setting>(scenario));
  setting.scene.walls = read_each<WallText>(walls, "wall");
  setting.scene.lights = read_each<LightText>(lights, "light");
  setting.scene.areas = read_each<AreaText>(areas, "area");
  setting.scene.traps = read_each<TrapText>(traps, "trap");
  setting.scene.chests = read_each<ChestText>(chests, "chest");
  setting.creatures = read_each<CreatureText>(creatures, "creature");
  setting.overrulings = read_each<OverrulingText>(overrulings, "overruling");
  return setting;
}

}  // namespace earshot::scenario
