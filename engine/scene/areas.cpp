#include "engine/scene/areas.hpp"

#include <tuple>

#include "engine/geometry/shape.hpp"

namespace earshot {
namespace {

constexpr Feet mile = 5280_ft;

/// Lengths within areas of one sort add up.
std::pair<AreaKind, Feet> sort_of(const Area& area) {
  return {area.kind, area.kind == AreaKind::mist ? area.depth : 0_ft};
}

/// What a line of sight suffers from this many feet of an area.
Obscurement obscurement_from(const Area& area, double feet) {
  const auto thickening_from = [feet](Feet depth) {
    constexpr double rounding = 1e-7;
    if (feet + rounding >= count(depth * 2)) return Obscurement::heavy;
    return feet + rounding >= count(depth) ? Obscurement::light : Obscurement::none;
  };
  switch (area.kind) {
    using enum AreaKind;
    case fog:
    case darkness: return Obscurement::heavy;
    case haze: return Obscurement::light;
    case forest:
    case heavy_rain: return thickening_from(60_ft);
    case jungle: return thickening_from(30_ft);
    case mist: return thickening_from(area.depth);
    case rain: return thickening_from(mile);
    case silence:
    case difficult:
    case water:
    case steep:
    case pit: break;
  }
  return Obscurement::none;
}

bool is_in_the_way(const Area& area, Pierces pierces) {
  const bool pierced =
      (pierces.illusions && area.illusory) || (pierces.darkness && area.kind == AreaKind::darkness);
  return area.kind < AreaKind::silence && !pierced;
}

}  // namespace

void Areas::put(Version<Area> area) {
  erase(area->id);
  const auto place = std::ranges::upper_bound(
      entries_, sort_of(*area), {}, [](const Entry& entry) { return sort_of(*entry.area); });
  const Box box = box_around(area->shape);
  entries_.insert(place, {std::move(area), box});
}

void Areas::erase(AreaId id) {
  std::erase_if(entries_, [id](const Entry& entry) { return entry.area->id == id; });
}

void Areas::append_parts(const Entry& entry, const Line& line, std::vector<Stretch>& parts) {
  if (!entry.box.touches(box_around(line.from, line.to))) return;
  const auto low = entry.area->height ? part_below(line, *entry.area->height) : Stretch{0, 1};
  if (!low) return;
  const std::size_t earlier = parts.size();
  append_parts_inside(entry.area->shape, line.segment(), parts);
  for (Stretch& part : std::span{parts}.subspan(earlier)) {
    part = {std::clamp(part.first, low->first, low->last),
            std::clamp(part.last, low->first, low->last)};
  }
}

Murk Areas::murk_on(const Line& line, Pierces pierces) const {
  Murk worst;
  std::vector<Stretch> parts;
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    const Area& area = *entry->area;
    if (is_in_the_way(area, pierces)) append_parts(*entry, line, parts);
    const auto next = std::next(entry);
    if (parts.empty() || (next != entries_.end() && sort_of(*next->area) == sort_of(area)))
      continue;

    const double share = share_covered(std::exchange(parts, {}));
    const Obscurement grade = obscurement_from(area, share * line.length() / units_per_foot);
    if (share > 0 && grade > worst.grade) worst = {grade, area.kind};
  }
  return worst;
}

bool Areas::crosses(AreaKind kind, const Line& line) const {
  std::vector<Stretch> parts;
  for (const Entry& entry : entries_) {
    if (entry.area->kind == kind && !entry.area->illusory) append_parts(entry, line, parts);
  }
  return std::ranges::any_of(parts, [](const Stretch& part) { return part.first < part.last; });
}

bool Areas::has(AreaKind kind) const {
  return std::ranges::any_of(entries_,
                             [&](const Entry& entry) { return entry.area->kind == kind; });
}

bool Areas::covers(AreaKind kind, Point point, Feet elevation) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    const Area& area = *entry.area;
    return area.kind == kind && !area.illusory && entry.box.contains(point) &&
           area.height.value_or(elevation) >= elevation && contains(area.shape, point);
  });
}

std::optional<AreaKind> Areas::kind_at(Point point, Pierces pierces) const {
  for (const auto& [area, box] : entries_) {
    if (is_in_the_way(*area, pierces) && box.contains(point) &&
        area->height.value_or(eye_height) >= eye_height && contains(area->shape, point)) {
      return area->kind;
    }
  }
  return {};
}

const Area* Areas::ground_at(Point point) const {
  const Area* found = nullptr;
  for (const auto& [area, box] : entries_) {
    if (area->kind <= AreaKind::difficult || area->illusory || !box.contains(point) ||
        !contains(area->shape, point))
      continue;
    if (found == nullptr ||
        std::tie(area->kind, area->height) > std::tie(found->kind, found->height))
      found = area.get();
  }
  return found;
}

bool Areas::hinder() const {
  return !entries_.empty() && entries_.back().area->kind >= AreaKind::difficult;
}

}  // namespace earshot
