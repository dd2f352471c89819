#pragma once

// The oracle is a second implementation of the rules of perception, for tests to compare the
// engine with. It is plain and slow: it has no index and no cache, and shares no code with it.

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
  protocol::Sheet sheet;
  std::optional<Square> peeking;

  bool is(const std::string& condition) const { return sheet.conditions.contains(condition); }
  bool is_senseless() const { return is("unconscious") || is("petrified") || is("dead"); }
  int span() const { return std::array{1, 1, 1, 2, 3, 4}.at(static_cast<std::size_t>(size)); }
  Point centre() const {
    return {(2 * at.x + span()) * units_per_square / 2, (2 * at.y + span()) * units_per_square / 2};
  }
  std::vector<Square> squares() const {
    std::vector<Square> all;
    for (int i = 0; i < span() * span(); ++i) all.push_back({at.x + i % span(), at.y + i / span()});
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
  int hearing_roll = 0;  ///< What 2d6 came to for this scene's hearing ranges.

  bool option_is(const std::string& name, const OptionValue& value) const {
    return table.options.at(name) == value;
  }
};

}  // namespace earshot::oracle
