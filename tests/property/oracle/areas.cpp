#include "tests/property/oracle/areas.hpp"

#include <algorithm>
#include <cmath>

namespace earshot::oracle {
namespace {

using protocol::AreaDraft;

/// Parts of a line, each from its first share to its last.
using Shares = std::vector<std::pair<double, double>>;

/// By the even-odd rule, with the edges.
bool holds(const Polygon& polygon, const Line& line, Fraction share) {
  const Point from = line.from.point;
  const Point to = line.to.point;
  const Wide x = from.x * share.under + (to.x - from.x) * share.over;
  const Wide y = from.y * share.under + (to.y - from.y) * share.over;
  bool inside = false;
  Point a = polygon.corners.back();
  for (const Point b : polygon.corners) {
    const auto between = [&](Wide value, int one, int other) {
      return std::min(one, other) * share.under <= value &&
             value <= std::max(one, other) * share.under;
    };
    const Wide side = (b.x - a.x) * (y - a.y * share.under) - (b.y - a.y) * (x - a.x * share.under);
    if (side == 0 && between(x, a.x, b.x) && between(y, a.y, b.y)) return true;
    const bool spans = (a.y * share.under > y) != (b.y * share.under > y);
    if (spans && (side > 0) == (b.y > a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

Shares shares_in(const Polygon& polygon, const Line& line) {
  std::vector<Fraction> cuts{{0}, {1}};
  Point a = polygon.corners.back();
  for (const Point b : polygon.corners) {
    if (const auto part = meeting(line, a, b)) cuts.insert(cuts.end(), {part->first, part->last});
    a = b;
  }
  std::ranges::sort(cuts);
  Shares shares;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const Fraction first = cuts[i - 1];
    const Fraction last = cuts[i];
    const Fraction middle{first.over * last.under + last.over * first.under,
                          2 * first.under * last.under};
    if (holds(polygon, line, middle)) shares.emplace_back(first.value(), last.value());
  }
  return shares;
}

Shares shares_in(const Rectangle& rectangle, const Line& line) {
  const auto [a, b] = rectangle;
  return shares_in(Polygon{{a, {b.x, a.y}, b, {a.x, b.y}}}, line);
}

Shares shares_in(const Circle& circle, const Line& line) {
  const Point from = line.from.point;
  const Wide a = dot(from, line.to.point, line.to.point);
  const Wide b = dot(from, line.to.point, circle.centre);
  const Wide c = dot(from, circle.centre, circle.centre) - squared(circle.radius).over;
  if (a == 0) return c <= 0 ? Shares{{0, 1}} : Shares{};
  if (b * b <= a * c) return {};
  const double half = std::sqrt(static_cast<double>(b * b - a * c)) / static_cast<double>(a);
  const double middle = Fraction{b, a}.value();
  return {{middle - half, middle + half}};
}

/// The part of the line that is not above a height. It may be empty.
std::pair<double, double> share_under(std::optional<Feet> height, const Line& line) {
  if (!height) return {0, 1};
  const double start = line.height_at({0}).value();
  const double end = line.height_at({1}).value();
  if (start == end) return {0, start <= count(*height) ? 1 : 0};
  const double level = std::clamp((count(*height) - start) / (end - start), 0.0, 1.0);
  return start < end ? std::pair{0.0, level} : std::pair{level, 1.0};
}

Shares shares_in(const AreaDraft& area, const Line& line) {
  const auto [least, most] = share_under(area.height, line);
  Shares shares = std::visit([&](const auto& shape) { return shares_in(shape, line); }, area.shape);
  for (auto& part : shares) part = {std::max(part.first, least), std::min(part.second, most)};
  std::erase_if(shares, [](const auto& part) { return part.second - part.first < hair; });
  return shares;
}

double union_of(Shares shares) {
  std::ranges::sort(shares);
  double sum = 0;
  double end = 0;
  for (const auto& [first, last] : shares) {
    sum += std::max(0.0, last - std::max(first, end));
    end = std::max(end, last);
  }
  return sum;
}

/// How many feet of it obscure lightly. Twice as many obscure heavily.
int depth_of(const AreaDraft& area) {
  switch (area.kind) {
    case AreaKind::forest:
    case AreaKind::heavy_rain: return 60;
    case AreaKind::jungle: return 30;
    case AreaKind::mist: return count(area.depth.value_or(100_ft));
    case AreaKind::rain: return 5280;
    default: return 0;
  }
}

Obscurement effect_of(AreaKind kind, int depth, double feet) {
  if (kind == AreaKind::silence) return Obscurement::none;
  if (kind == AreaKind::haze) return Obscurement::light;
  if (feet + hair >= 2 * depth) return Obscurement::heavy;
  return feet + hair >= depth ? Obscurement::light : Obscurement::none;
}

}  // namespace

bool passes_through(const Encounter& encounter, const Line& line, AreaKind kind) {
  return std::ranges::any_of(encounter.areas, [&](const AreaDraft& area) {
    return area.kind == kind && area.illusory != true && !shares_in(area, line).empty();
  });
}

Obscurement obscurement_along(const Encounter& encounter, const Line& line,
                              const std::function<bool(const AreaDraft&)>& ignored) {
  std::map<std::pair<AreaKind, int>, Shares> by_sort;
  for (const AreaDraft& area : encounter.areas) {
    if (ignored(area)) continue;
    for (const auto& part : shares_in(area, line)) {
      by_sort[{area.kind, depth_of(area)}].push_back(part);
    }
  }
  Obscurement worst = Obscurement::none;
  for (const auto& [sort, shares] : by_sort) {
    worst = std::max(worst, effect_of(sort.first, sort.second, union_of(shares) * line.feet()));
  }
  return worst;
}

}  // namespace earshot::oracle
