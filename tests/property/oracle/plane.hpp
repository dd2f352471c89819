#pragma once

// The oracle's geometry, in exact integers and fractions.

#include <compare>
#include <optional>

#include "protocol/words.hpp"

namespace earshot::oracle {

__extension__ using Wide = __int128;

/// Its denominator is positive.
struct Fraction {
  Wide over = 0;
  Wide under = 1;

  double value() const { return static_cast<double>(over) / static_cast<double>(under); }
  std::strong_ordering operator<=>(const Fraction& other) const {
    return over * other.under <=> other.over * under;
  }
  bool operator==(const Fraction& other) const { return (*this <=> other) == 0; }
};

inline constexpr int foot = units_per_square / 5;

/// Where a creature's or a light's lines start or end: 5 ft above its elevation.
struct Spot {
  Point point;
  Feet elevation{};
};

struct Line {
  Spot from;
  Spot to;

  /// In feet above the ground, at a share of its length.
  Fraction height_at(Fraction share) const;
  Wide squared_length() const;
  double feet() const;
};

/// A part of a line, from 0 at its start to 1 at its end.
struct Part {
  Fraction first;
  Fraction last;
};

Point centre(Square square);

/// Positive when `point` is on the right of the way from `a` to `b`.
Wide turn(Point a, Point b, Point point);
Wide dot(Point origin, Point a, Point b);

/// Seen from above, the part of a line that touches the segment from `a` to `b`.
std::optional<Part> meeting(const Line& line, Point a, Point b);

/// From a point to the segment from `a` to `b`.
Fraction squared_gap(Point point, Point a, Point b);
Fraction squared(Feet feet);

/// Whether a round radius reaches from one end of the line to the other.
bool reaches(Feet radius, const Line& line);

/// The degrees, 0 to 180, between a compass direction and the way from one point to another.
double degrees_off(int direction, Point from, Point to);

/// What a comparison allows for rounding, where a root or an angle makes it inexact.
inline constexpr double hair = 1e-9;

}  // namespace earshot::oracle
