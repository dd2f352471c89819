#include "engine/combat/templates.hpp"

#include <cmath>
#include <numbers>

#include "engine/scene/lines.hpp"

namespace earshot {
namespace {

/// An origin is drawn this far back toward its user, so that it lies on no wall.
constexpr int margin = 20;

Line line_to(const Creature& user, Point point) {
  const Space space = user.space();
  const Square nearest = space.nearest_to({point.x / units_per_square, point.y / units_per_square});
  return {centre_of(nearest), point, space.elevation, 0_ft};
}

Point drawn_back(const Line& line, double share) {
  const double length = std::sqrt(static_cast<double>(squared_distance(line.from, line.to)));
  return point_along(line.segment(), std::max(0.0, share - (margin / std::max(length, 1.0))));
}

/// As far along the line as total cover lets it go.
Point farthest_point(const WallIndex& walls, Line line) {
  line.to = drawn_back(line, 1);
  for (;;) {
    const Stop stop = stop_of(line, &WallProperties::cover, walls);
    if (stop.grade != Cover::total || line.to == line.from) return line.to;
    line.to = drawn_back(line, meeting(line, *stop.wall).value_or(Stretch{}).first);
  }
}

/// A place, as how far it lies along a direction and how far aside.
struct Bearing {
  double along = 0;
  double aside = 0;

  Bearing(const Segment& direction, Point point) {
    const double length = std::max(
        1.0, std::sqrt(static_cast<double>(squared_distance(direction.from, direction.to))));
    along = share_along(direction, point) * length;
    aside = static_cast<double>(orientation(direction.from, direction.to, point)) / length;
  }
};

/// The centre of a cube that touches the user's space, on the side or corner nearest the aim.
Point centre_beside(const Space& space, Point aim, Feet side) {
  const Point centre = space.centre();
  const Square way = direction_toward(centre, aim);
  const int offset = ((space.span * units_per_square) + units(side)) / 2;
  return {centre.x + (way.x * offset), centre.y + (way.y * offset)};
}

bool is_in_block(Point centre, Feet across, Feet down, Point point) {
  const auto within = [](int gap, Feet side) {
    return -units(side) < 2 * gap && 2 * gap <= units(side);
  };
  return within(point.x - centre.x, across) && within(point.y - centre.y, down);
}

/// It runs along the grid, across the user's line of sight.
bool is_in_wall(Point eye, Point centre, const Template& wall, Point point) {
  const Feet thickness = wall.width.value_or(square_side);
  return std::abs(centre.x - eye.x) >= std::abs(centre.y - eye.y)
             ? is_in_block(centre, thickness, wall.size, point)
             : is_in_block(centre, wall.size, thickness, point);
}

/// A cone or a line.
bool is_in_beam(const Template& area, const Segment& direction, int length, Point point) {
  const auto [along, aside] = Bearing{direction, point};
  if (along <= 0 || std::hypot(along, aside) > length) return false;
  if (area.figure == Figure::cone) return std::abs(aside) <= (along / 2) + 1;
  const double half = units(area.width.value_or(square_side)) / 2.0;
  return -half < aside && aside <= half;
}

bool is_under(const Stencil& stencil, Point point) {
  const auto& [area, at, aim] = stencil;
  const int size = units(area.size);
  if (area.figure == Figure::cube) {
    const Point centre{at.x + (aim.x < at.x ? -size / 2 : size / 2),
                       at.y + (aim.y < at.y ? -size / 2 : size / 2)};
    return is_in_block(centre, area.size, area.size, point);
  }
  if (area.figure == Figure::sphere || area.figure == Figure::cylinder)
    return distance_between(at, point, 0_ft) <= size + margin;
  return at != aim && is_in_beam(area, {at, aim}, size + margin, point);
}

bool is_in_figure(const Creature& user, const Power& power, Point centre, Square square) {
  const Template& area = power.area.value();
  const Point point = centre_of(square);
  const Space space = user.space();
  const bool is_away = power.range || power.reach;
  if (area.figure == Figure::cube) {
    return is_in_block(is_away ? centre : centre_beside(space, centre, area.size), area.size,
                       area.size, point);
  }
  if (area.figure == Figure::line && is_away)
    return is_in_wall(space.centre(), centre, area, point);
  if (area.figure == Figure::sphere || area.figure == Figure::cylinder) {
    if (is_away) return distance_between(centre, point, 0_ft) <= units(area.size) + margin;
    return distance_between(space, {square, 1, space.elevation}) <= reach_of(area.size);
  }

  const Segment direction{line_to(user, centre).from, centre};
  if (direction.from == direction.to || space.squares().contains(square)) return false;
  return is_in_beam(area, direction, reach_of(area.size), point);
}

}  // namespace

Covered covered_by(const WallIndex& walls, const Creature& user, const Power& power, Point aim) {
  const Template& area = power.area.value();
  const Line line = line_to(user, aim);
  const bool bursts = (power.range || power.reach) && area.figure != Figure::cone;
  Covered covered{line.from, user.stance.elevation};
  if (bursts) {
    covered = {farthest_point(walls, line), 0_ft};
    if (covered.origin != drawn_back(line, 1)) aim = covered.origin;
  }
  const Box around = bursts ? Box{aim, aim} : user.space().squares().box();
  for (const Square square : squares_touching(around.grown(reach_of(area.size)), walls.size())) {
    if (is_in_figure(user, power, aim, square) &&
        cover_from(walls, covered.origin, covered.elevation, {square}) != Cover::total) {
      covered.squares.push_back(square);
    }
  }
  std::ranges::sort(covered.squares);
  return covered;
}

std::vector<Square> squares_under(const Stencil& stencil, MapSize map) {
  std::vector<Square> squares;
  for (const Square square :
       squares_touching(Box{stencil.at, stencil.at}.grown(reach_of(stencil.area.size)), map)) {
    if (is_under(stencil, centre_of(square))) squares.push_back(square);
  }
  return squares;
}

Shape outline_of(const WallIndex& walls, Point centre, Feet radius) {
  constexpr int rays = 72;
  const Point edge = squares_of(walls.size()).box().high;
  Polygon outline;
  bool is_cut = false;
  for (int ray = 0; ray < rays; ++ray) {
    const double angle = 2 * std::numbers::pi * ray / rays;
    const int length = units(radius) + margin;
    // Off the map, a ray could get round the end of a wall.
    const Line line{centre,
                    {std::clamp(centre.x + static_cast<int>(length * std::cos(angle)), 0, edge.x),
                     std::clamp(centre.y + static_cast<int>(length * std::sin(angle)), 0, edge.y)}};
    outline.corners.push_back(farthest_point(walls, line));
    is_cut = is_cut || outline.corners.back() != drawn_back(line, 1);
  }
  return is_cut ? Shape{std::move(outline)} : Circle{centre, radius};
}

bool is_caught(const Covered& covered, const Template& area, const Space& space) {
  const Feet height = area.figure == Figure::cylinder ? area.width.value_or(area.size) : area.size;
  return std::abs(count(space.elevation) - count(covered.elevation)) <= count(height) &&
         std::ranges::any_of(space.squares(), [&](Square square) {
           return std::ranges::binary_search(covered.squares, square);
         });
}

Cover cover_from(const WallIndex& walls, Point origin, Feet elevation, const Space& space) {
  Cover least = Cover::total;
  for (const Square square : space.squares()) {
    const SquarePoints points = points_of(square, walls);
    SquareStops stops;
    std::ranges::transform(points, stops.begin(), [&](Point point) {
      return stop_of({origin, point, elevation, space.elevation}, &WallProperties::cover, walls);
    });
    least = std::min(least, tally(stops).grade);
  }
  return least;
}

bool has_clear_path(const WallIndex& walls, const Creature& user, Point point) {
  const Line line = line_to(user, point);
  return farthest_point(walls, line) == drawn_back(line, 1);
}

}  // namespace earshot
