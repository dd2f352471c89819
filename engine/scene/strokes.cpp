#include "engine/scene/strokes.hpp"

#include <cstdlib>

namespace earshot {
namespace {

/// How far off a line a point may be through rounding alone.
constexpr int slack = 2;

Stroke stroke_between(Point a, Point b, const Stroke& like) {
  return {std::min(a, b), std::max(a, b), like.kind, like.height};
}

Segment segment_of(const Stroke& stroke) {
  return {stroke.from, stroke.to};
}

bool lies_on(const Segment& segment, Point point) {
  return squared_distance(point, segment) <= slack * slack;
}

bool is_in_line(const Segment& segment, Point point) {
  const auto across = static_cast<double>(orientation(segment.from, segment.to, point));
  return across * across <=
         slack * slack * static_cast<double>(squared_distance(segment.from, segment.to));
}

/// The one stroke that covers both, if they touch or overlap along one line.
std::optional<Stroke> union_of(const Stroke& a, const Stroke& b) {
  if (a.kind != b.kind || a.height != b.height ||
      !box_around(a.from, a.to).touches(box_around(b.from, b.to)))
    return {};
  Segment longest = segment_of(a);
  for (const Segment other :
       {segment_of(b), {a.from, b.from}, {a.from, b.to}, {a.to, b.from}, {a.to, b.to}}) {
    if (squared_distance(other.from, other.to) > squared_distance(longest.from, longest.to)) {
      longest = other;
    }
  }
  for (const Point end : {a.from, a.to, b.from, b.to}) {
    if (!lies_on(longest, end)) return {};
  }
  return stroke_between(longest.from, longest.to, a);
}

bool is_wide(const Stroke& stroke) {
  return std::abs(stroke.to.x - stroke.from.x) >= std::abs(stroke.to.y - stroke.from.y);
}

/// The stretch of a stroke in the columns of cells `first` to `last`, or in such rows if it is
/// tall.
std::optional<Stretch> stretch_of(Square square, const Stroke& stroke, int first, int last) {
  Box band = box_of(square).grown(units_per_square);
  const auto axis = is_wide(stroke) ? &Point::x : &Point::y;
  band.low.*axis = corner_of(square).*axis + (first * units_per_cell);
  band.high.*axis = corner_of(square).*axis + ((last + 1) * units_per_cell);
  const auto stretch = clip(segment_of(stroke), band);
  return stretch && stretch->first < stretch->last ? stretch : std::nullopt;
}

bool has(Parts parts, int part) {
  return ((parts >> part) & 1) != 0;
}

void append_stretch(const Stroke& stroke, Stretch stretch, std::vector<Stroke>& strokes) {
  const Point from = point_along(segment_of(stroke), stretch.first);
  const Point to = point_along(segment_of(stroke), stretch.last);
  if (stretch.first < stretch.last && squared_distance(from, to) > std::int64_t{slack} * slack) {
    strokes.push_back(stroke_between(from, to, stroke));
  }
}

}  // namespace

std::optional<Stroke> stroke_in(Square square, const Wall& wall) {
  const auto inside = clip(wall.segment(), box_of(square));
  if (!inside) return {};
  const Point from = point_along(wall.segment(), inside->first);
  const Point to = point_along(wall.segment(), inside->last);
  if (from == to) return {};
  const WallKind kind = wall.kind == WallKind::secret_door ? WallKind::wall : wall.kind;
  return stroke_between(from, to, {.kind = kind, .height = wall.properties.height});
}

std::vector<Stroke> strokes_in(Square square, const WallIndex& walls) {
  std::vector<Stroke> strokes;
  for (const Wall* wall : walls.at(square)) {
    if (wall->kind == WallKind::door) continue;
    if (const auto stroke = stroke_in(square, *wall)) strokes.push_back(*stroke);
  }
  return joined(std::move(strokes));
}

std::vector<Stroke> joined(std::vector<Stroke> strokes) {
  if (strokes.size() < 2) return strokes;
  std::ranges::sort(strokes);
  std::vector<Stroke> whole;
  for (Stroke stroke : strokes) {
    std::erase_if(whole, [&](const Stroke& earlier) {
      const auto both = union_of(earlier, stroke);
      if (both) stroke = *both;
      return both.has_value();
    });
    whole.push_back(stroke);
  }
  std::ranges::sort(whole);
  return whole;
}

std::vector<Stroke> without(const std::vector<Stroke>& strokes, const Segment& gap) {
  std::vector<Stroke> left;
  for (const Stroke& stroke : strokes) {
    const Segment line = segment_of(stroke);
    const bool in_line = (is_in_line(line, gap.from) && is_in_line(line, gap.to)) ||
                         (is_in_line(gap, line.from) && is_in_line(gap, line.to));
    if (!in_line) {
      left.push_back(stroke);
      continue;
    }
    const auto [start, end] = std::minmax({share_along(line, gap.from), share_along(line, gap.to)});
    append_stretch(stroke, {0, std::min(start, 1.0)}, left);
    append_stretch(stroke, {std::max(end, 0.0), 1}, left);
  }
  return left;
}

Parts parts_seen(Square square, const Stroke& stroke, Parts wanted,
                 const std::function<bool(Point)>& sees) {
  const Point off = is_wide(stroke) ? Point{0, 3 * slack} : Point{3 * slack, 0};
  Parts seen = 0;
  for (int part = 0; part < cells_per_side; ++part) {
    const auto stretch = has(wanted, part) ? stretch_of(square, stroke, part, part) : std::nullopt;
    if (!stretch) continue;
    const auto [x, y] = point_along(segment_of(stroke), (stretch->first + stretch->last) / 2);
    if (sees({x + off.x, y + off.y}) || sees({x - off.x, y - off.y})) {
      seen |= static_cast<Parts>(1U << part);
    }
  }
  return seen;
}

void append_runs(Square square, const Stroke& stroke, Parts parts, std::vector<Stroke>& runs) {
  for (int first = 0; first < cells_per_side; ++first) {
    if (!has(parts, first)) continue;
    int last = first;
    while (has(parts, last + 1)) ++last;
    if (const auto run = stretch_of(square, stroke, first, last))
      append_stretch(stroke, *run, runs);
    first = last;
  }
}

}  // namespace earshot
