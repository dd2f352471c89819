#include "tests/property/oracle/sight.hpp"

#include <algorithm>

#include "tests/property/oracle/areas.hpp"
#include "tests/property/oracle/light.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::oracle {
namespace {

/// One eye, and one square of the target.
struct Glance {
  Spot eye;
  Square from;
  Square to;
  std::array<Spot, 5> points;
};

std::vector<Square> squares_with_peek(const Figure& figure) {
  std::vector<Square> squares = figure.squares();
  if (figure.peeking) squares.push_back(*figure.peeking);
  return squares;
}

std::vector<Glance> glances(const Encounter& encounter, const Figure& viewer,
                            const Figure& target) {
  std::vector<Glance> all;
  for (const Square to : squares_with_peek(target)) {
    const auto points = points_of(encounter, to, target.sheet.elevation);
    for (const Square from : squares_with_peek(viewer)) {
      for (const Spot eye : points_of(encounter, from, viewer.sheet.elevation)) {
        all.push_back({eye, from, to, points});
      }
    }
  }
  return all;
}

bool senses_spot(const Figure& viewer, Sense sense, Spot spot) {
  const auto range = viewer.sheet.senses.find(sense);
  return range != viewer.sheet.senses.end() &&
         std::ranges::any_of(viewer.squares(), [&](Square square) {
           return reaches(range->second, {{centre(square), viewer.sheet.elevation}, spot});
         });
}

/// An archer shoots out of a slit freely.
bool is_the_viewers_own(const Wall& wall, Purpose purpose, const Glance& glance) {
  const Fraction gap = squared_gap(centre(glance.from), wall.from, wall.to);
  return (wall.properties.*purpose).grade < Cover::total && gap <= squared(5_ft) &&
         gap < squared_gap(centre(glance.to), wall.from, wall.to);
}

/// From the grade at which each of the four corner lines, then the centre line, is stopped.
Cover count_lines(const std::array<Cover, 5>& lines) {
  Cover highest = Cover::none;
  for (const Cover grade : {Cover::half, Cover::three_quarters, Cover::total}) {
    const auto stopped =
        std::count_if(lines.begin(), lines.end() - 1, [&](Cover line) { return line >= grade; });
    Cover counted = Cover::none;
    if (stopped >= 1) counted = Cover::half;
    if (stopped >= 3) counted = Cover::three_quarters;
    if (stopped == 4 && lines.back() >= grade) counted = Cover::total;
    highest = std::max(highest, std::min(counted, grade));
  }
  return highest;
}

Obscurement from_the_way(const Encounter& encounter, const Figure& viewer, const Glance& glance) {
  const bool truesight = senses_spot(viewer, Sense::truesight, glance.points.back());
  const bool devils_sight = senses_spot(viewer, Sense::devils_sight, glance.points.back());
  const auto ignores_area = [&](const protocol::AreaDraft& area) {
    return (area.kind == AreaKind::darkness && (truesight || devils_sight)) ||
           (area.illusory == true && truesight);
  };
  const auto ignores_wall = [&](const Wall& wall) {
    const auto range = viewer.sheet.senses.find(Sense::truesight);
    const bool seen_through =
        wall.properties.illusory == true && range != viewer.sheet.senses.end() &&
        squared_gap(glance.eye.point, wall.from, wall.to) <= squared(range->second);
    return seen_through || is_the_viewers_own(wall, &WallProperties::sight, glance);
  };

  std::array<Cover, 5> lines{};
  bool a_corner_is_clear = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line line{glance.eye, glance.points[i]};
    const Obscurement air = obscurement_along(encounter, line, ignores_area);
    lines[i] = air == Obscurement::heavy
                   ? Cover::total
                   : grade_of(encounter, line, &WallProperties::sight, ignores_wall);
    if (i < 4 && lines[i] < Cover::three_quarters && air == Obscurement::none)
      a_corner_is_clear = true;
  }
  const Cover opaque = count_lines(lines);
  if (opaque == Cover::total) return Obscurement::heavy;
  return opaque == Cover::three_quarters || !a_corner_is_clear ? Obscurement::light
                                                               : Obscurement::none;
}

Obscurement from_the_light(const Encounter& encounter, const Figure& viewer, const Glance& glance) {
  const Spot spot = glance.points.back();
  const Brightness light = brightness_at(encounter, glance.to, spot.elevation);
  if (light == Brightness::bright || senses_spot(viewer, Sense::truesight, spot)) {
    return Obscurement::none;
  }
  const bool darkvision = senses_spot(viewer, Sense::darkvision, spot);
  if (light == Brightness::dim) return darkvision ? Obscurement::none : Obscurement::light;
  if (senses_spot(viewer, Sense::devils_sight, spot)) return Obscurement::none;
  const bool magical = passes_through(encounter, {spot, spot}, AreaKind::darkness);
  return darkvision && !magical ? Obscurement::light : Obscurement::heavy;
}

}  // namespace

bool senses(const Figure& viewer, Sense sense, const Figure& target) {
  return std::ranges::any_of(target.squares(), [&](Square square) {
    return senses_spot(viewer, sense, Spot{centre(square), target.sheet.elevation});
  });
}

Cover cover_from_walls(const Encounter& encounter, const Figure& viewer, const Figure& target) {
  Cover lowest = Cover::total;
  for (const Glance& glance : glances(encounter, viewer, target)) {
    std::array<Cover, 5> lines{};
    std::ranges::transform(glance.points, lines.begin(), [&](Spot point) {
      return grade_of(encounter, {glance.eye, point}, &WallProperties::cover,
                      [&](const Wall& wall) {
                        return is_the_viewers_own(wall, &WallProperties::cover, glance);
                      });
    });
    const Cover least = glance.to == target.peeking ? Cover::three_quarters : Cover::none;
    lowest = std::min(lowest, std::max(least, count_lines(lines)));
  }
  return lowest;
}

bool stands_between(const Figure& other, const Figure& viewer, const Figure& target) {
  if (other.is("prone") || other.is("unconscious") || other.is("dead")) return false;
  if (static_cast<int>(other.size) + 2 <= static_cast<int>(target.size)) return false;
  const Wide radius = other.span * units_per_square / 2;
  const Point from = viewer.centre();
  const Point to = target.centre();
  if (squared_gap(other.centre(), from, to) >= Fraction{radius * radius}) return false;

  const Wide whole = std::max<Wide>(dot(from, to, to), 1);
  const Fraction nearest{std::clamp<Wide>(dot(from, to, other.centre()), 0, whole), whole};
  const Fraction height =
      Line{{from, viewer.sheet.elevation}, {to, target.sheet.elevation}}.height_at(nearest);
  const int feet = count(other.sheet.elevation);
  return Fraction{feet} <= height && height <= Fraction{feet + 5 * other.span};
}

Obscurement obscurement_of(const Encounter& encounter, const Figure& viewer, const Figure& target) {
  if (viewer.is("blinded") || viewer.is_senseless()) return Obscurement::heavy;
  Obscurement best = Obscurement::heavy;
  for (const Glance& glance : glances(encounter, viewer, target)) {
    const Spot spot = glance.points.back();
    if (target.is("invisible") && !senses_spot(viewer, Sense::see_invisible, spot) &&
        !senses_spot(viewer, Sense::truesight, spot)) {
      continue;
    }
    const Obscurement least = glance.to == target.peeking ? Obscurement::light : Obscurement::none;
    best = std::min(best, std::max({least, from_the_way(encounter, viewer, glance),
                                    from_the_light(encounter, viewer, glance)}));
  }
  return best;
}

}  // namespace earshot::oracle
