#include "server/import/foundry/walls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "protocol/limits.hpp"
#include "protocol/wall_kinds.hpp"
#include "server/import/foundry/fields.hpp"

namespace earshot::import::foundry {
namespace {

/// What a wall does to movement, sight, light or sound.
enum class Restriction : std::uint8_t { passes, terrain, stops, passes_near, passes_far };

Restriction restriction_at(const JsonField& wall, Paths paths) {
  using enum Restriction;
  const auto field = field_at(wall, paths);
  const double code = field ? field->loose_number() : 20;
  // 1 and 2 are from before version 9.
  if (code == 0) return passes;
  if (code == 10 || code == 2) return terrain;
  if (code == 20 || code == 1) return stops;
  if (code == 30) return passes_near;
  if (code == 40) return passes_far;
  field.value().reject("0, 10, 20, 30 or 40");
}

/// `door`, `ds` and `dir` each pick one of three.
template <class Choice>
Choice choice_at(const JsonField& wall, std::string_view key, std::array<Choice, 3> choices) {
  const double code = number_at(wall, {key}).value_or(0);
  if (code != 0 && code != 1 && code != 2) wall.at(key).reject("0, 1 or 2");
  return choices.at(static_cast<std::size_t>(code));
}

Barrier barrier_of(const JsonField& wall, const std::string& sense, const Canvas& canvas) {
  const Restriction restriction = restriction_at(wall, {sense, "sense"});
  if (restriction == Restriction::passes) return {};
  Barrier barrier{.grade = Cover::total, .second_only = restriction == Restriction::terrain};

  // Without a threshold, it stops from any distance.
  const double feet = number_at(wall, {"threshold." + sense}).value_or(0) * canvas.feet_per_unit;
  if (feet <= 0) return barrier;
  const Feet threshold{
      static_cast<int>(std::lround(std::clamp<double>(feet, 1, limits::range_feet)))};
  if (restriction == Restriction::passes_near) barrier.passes_within = threshold;
  if (restriction == Restriction::passes_far) barrier.passes_beyond = threshold;
  return barrier;
}

WallSound sound_of(const JsonField& wall) {
  const Restriction restriction = restriction_at(wall, {"sound", "sense"});
  if (restriction < Restriction::stops) return WallSound::passes;
  return restriction == Restriction::stops ? WallSound::stops : WallSound::muffles;
}

/// All but its cover, which Foundry does not know.
WallProperties stated_properties(const JsonField& wall, const Canvas& canvas) {
  const bool is_walked_through = restriction_at(wall, {"move"}) == Restriction::passes;
  return {.movement = is_walked_through ? WallMovement::passes : WallMovement::stops,
          .sight = barrier_of(wall, "sight", canvas),
          .light = barrier_of(wall, "light", canvas),
          .sound = sound_of(wall),
          .only_from = choice_at<std::optional<WallSide>>(
              wall, "dir", {std::nullopt, WallSide::left, WallSide::right})};
}

WallKind nearest_kind(const WallProperties& wall) {
  if (wall.sight.second_only) return WallKind::terrain;
  const bool is_clear = wall.sight.grade == Cover::none;
  if (wall.movement == WallMovement::passes) {
    return is_clear && wall.light.grade == Cover::none ? WallKind::ledge : WallKind::curtain;
  }
  // It may as well be the brink of a pit as bars, so it is given no cover.
  if (is_clear && wall.sound == WallSound::passes) return WallKind::ledge;
  return is_clear || wall.sight.passes_within ? WallKind::window : WallKind::wall;
}

protocol::WallDraft draft_of(const JsonField& wall, const Canvas& canvas) {
  WallProperties properties = stated_properties(wall, canvas);
  protocol::WallDraft draft{
      .kind = choice_at<WallKind>(
          wall, "door", {nearest_kind(properties), WallKind::door, WallKind::secret_door})};
  const bool is_door = draft.kind == WallKind::door || draft.kind == WallKind::secret_door;
  if (is_door) {
    using enum DoorState;
    draft.door = choice_at<std::optional<DoorState>>(wall, "ds", {std::nullopt, open, locked});
  }

  const WallProperties usual = properties_of(draft.kind);
  if (is_door || draft.kind == WallKind::window) properties.sound = usual.sound;
  if (properties.movement == WallMovement::stops) {
    properties.cover = properties.sight.second_only ? properties.sight : usual.cover;
  }
  if (!(properties == usual)) draft.properties = properties;
  return draft;
}

}  // namespace

void add_walls(Sketch& sketch, const std::vector<JsonField>& walls, const Canvas& canvas) {
  for (const JsonField& wall : walls) {
    // Foundry writes a coordinate that is not a number as null.
    const std::vector<JsonField> ends = wall.items_of("c");
    if (ends.empty() || std::ranges::any_of(ends, &JsonField::is_blank)) continue;
    if (ends.size() != 4) wall.at("c").reject("four numbers");
    sketch.walls.push_back({canvas.place_of({ends[0].loose_number(), ends[1].loose_number()}),
                            canvas.place_of({ends[2].loose_number(), ends[3].loose_number()}),
                            draft_of(wall, canvas)});
  }
  if (sketch.walls.size() < walls.size()) {
    sketch.warnings.push_back(fmt::format("Walls that lack an end were left out: {} of {}.",
                                          walls.size() - sketch.walls.size(), walls.size()));
  }
}

}  // namespace earshot::import::foundry
