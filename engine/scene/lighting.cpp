#include "engine/scene/lighting.hpp"

#include <functional>

#include "engine/geometry/shape.hpp"
#include "engine/scene/horizon.hpp"

namespace earshot {

Lighting::Lighting(const WallIndex& walls, const Areas& areas, Brightness ambient)
    : walls_{&walls},
      areas_{&areas},
      ambient_{ambient},
      ground_(slot_of(squares_of(walls.size()).last) + 1) {}

/// What a lamp gives a square, walls aside.
Brightness Lighting::from(const Lamp& lamp, Square square, Feet elevation) const {
  const Line line{lamp.at, centre_of(square), lamp.elevation, elevation};
  const double distance = line.length();
  if (distance > reach_of(lamp.bright + lamp.dim)) return Brightness::dark;
  if (lamp.cone && !box_of(square).contains(lamp.at) && !runs_within(*lamp.cone, line.segment())) {
    return Brightness::dark;
  }
  if (areas_->stop_light(line)) return Brightness::dark;
  return distance <= reach_of(lamp.bright) ? Brightness::bright : Brightness::dim;
}

std::size_t Lighting::slot_of(Square square) const {
  return (static_cast<std::size_t>(square.y) * walls_->size().columns) + square.x;
}

Brightness Lighting::at(Square square) const {
  if (areas_->stop_light(spot(square, 0_ft))) return Brightness::dark;
  const Lamplight& light = ground_.at(slot_of(square));
  if (light.bright > 0) return Brightness::bright;
  return std::max(ambient_, light.dim > 0 ? Brightness::dim : Brightness::dark);
}

Brightness Lighting::at(Square square, Feet elevation) const {
  if (elevation == 0_ft) return at(square);
  if (areas_->stop_light(spot(square, elevation))) return Brightness::dark;
  Brightness brightest = ambient_;
  for (const auto& [id, lamp] : lamps_) {
    const Brightness brightness = from(lamp, square, elevation);
    if (brightness <= brightest) continue;
    const Line line{lamp.at, centre_of(square), lamp.elevation, elevation};
    if (stop_of(line, &WallProperties::light, *walls_).grade != Cover::total)
      brightest = brightness;
  }
  return brightest;
}

void Lighting::set(LampId id, const std::optional<Lamp>& lamp) {
  const auto old = lamps_.find(id);
  if (old == lamps_.end() ? !lamp : old->second == lamp) return;
  if (old != lamps_.end()) air_.push_back(old->second.box());
  if (!lamp) lamps_.erase(old);
  shine(id, lamp ? &(lamps_[id] = *lamp) : nullptr);
}

void Lighting::reshine(const std::vector<Box>& changed) {
  for (const auto& [id, lamp] : lamps_) {
    if (std::ranges::any_of(changed, std::bind_front(&Box::touches, lamp.box()))) shine(id, &lamp);
  }
}

void Lighting::shine(LampId id, const Lamp* lamp) {
  if (const auto old = lit_.extract(id)) {
    for (const LitSquare& lit : old.mapped()) add(lit, -1);
  }
  if (lamp == nullptr) return;
  air_.push_back(lamp->box());

  const Horizon horizon{*walls_,
                        &WallProperties::light,
                        lamp->at,
                        lamp->elevation,
                        {.range = reach_of(lamp->bright + lamp->dim)}};
  auto& lit = lit_[id];
  const auto in_reach = [&](const Squares& block) { return horizon.may_reach(block.box()); };
  const auto light = [&](Square square) {
    const Brightness brightness = from(*lamp, square, 0_ft);
    if (brightness == Brightness::dark || !horizon.reaches(centre_of(square))) return;
    add(lit.emplace_back(LitSquare{square, brightness}), +1);
  };
  Horizon::sweep(squares_touching(lamp->box(), walls_->size()), lamp->at, in_reach, light);
}

void Lighting::add(const LitSquare& lit, int lamps) {
  const Brightness before = at(lit.square);
  Lamplight& light = ground_[slot_of(lit.square)];
  auto& total = lit.brightness == Brightness::bright ? light.bright : light.dim;
  total = static_cast<std::uint16_t>(total + lamps);
  if (at(lit.square) != before) before_.push_back({lit.square, before});
}

Lighting::Relit Lighting::take_changes() {
  // A square may have changed and changed back, so compare with the first that it was.
  std::ranges::stable_sort(before_, {}, &LitSquare::square);
  before_.erase(std::ranges::unique(before_, {}, &LitSquare::square).begin(), before_.end());
  Relit relit{.air = std::exchange(air_, {})};
  for (const Box& box : relit.air) relit.bounds = box_around(relit.bounds.value_or(box), box);
  for (const auto& [square, brightness] : std::exchange(before_, {})) {
    if (at(square) != brightness) relit.squares.push_back(square);
  }
  return relit;
}

}  // namespace earshot
