#pragma once

// The oracle is a second implementation of the rules of perception, for tests to compare the
// engine with. It is plain and slow: it has no index and no cache, and shares no code with it.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/view.hpp"

namespace earshot::oracle {

struct Wall {
  Point from;
  Point to;
  WallKind kind = WallKind::wall;
  WallProperties properties;
};

/// A creature.
struct Figure {
  std::string name;
  Side side = Side::enemy;
  Size size = Size::medium;
  Square at;
  int span = 1;  ///< Less than its size has, while it squeezes.
  protocol::Sheet sheet;
  std::optional<Square> peeking;

  bool is(const std::string& condition) const { return sheet.conditions.contains(condition); }
  bool is_senseless() const { return is("unconscious") || is("petrified") || is("dead"); }
  bool is_on_the_side_of(const Figure& other) const {
    return std::max(side, Side::ally) == std::max(other.side, Side::ally);
  }
  Point centre() const {
    return {(2 * at.x + span) * units_per_square / 2, (2 * at.y + span) * units_per_square / 2};
  }
  std::vector<Square> squares() const {
    std::vector<Square> all;
    for (int i = 0; i < span * span; ++i) all.push_back({at.x + i % span, at.y + i / span});
    return all;
  }
};

/// A scene at one moment.
struct Encounter {
  MapSize size;
  Brightness ambient = Brightness::bright;
  Wind wind = Wind::calm;
  std::vector<Wall> walls;                   ///< Without the open doors.
  std::vector<protocol::LightDraft> lights;  ///< Those that are placed and lit.
  std::vector<protocol::AreaDraft> areas;
  std::vector<Figure> figures;
  protocol::TableInfo table;
  std::map<Volume, int> rolled_ranges;  ///< In feet, if the table has ever rolled them.

  bool option_is(const std::string& name, const OptionValue& value) const {
    return table.options.at(name) == value;
  }
};

}  // namespace earshot::oracle
