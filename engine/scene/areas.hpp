#pragma once

#include <optional>
#include <vector>

#include "engine/scene/lines.hpp"

namespace earshot {

/// What a viewer's senses see through.
struct Pierces {
  bool darkness = false;
  bool illusions = false;
};

/// How areas obscure a line of sight, and one kind that does so.
struct Murk {
  Obscurement grade = Obscurement::none;
  AreaKind kind = AreaKind::fog;
};

/// A scene's areas, and what they do to straight lines.
class Areas {
 public:
  [[nodiscard]] bool empty() const { return entries_.empty(); }

  /// Adds the area, in place of any with its id.
  void put(Version<Area> area);
  void erase(AreaId id);

  [[nodiscard]] Murk murk_on(const Line& line, Pierces pierces) const;
  [[nodiscard]] bool stop_light(const Line& line) const {
    return !empty() && crosses(AreaKind::darkness, line);
  }
  [[nodiscard]] bool stop_sound(const Line& line) const {
    return !empty() && crosses(AreaKind::silence, line);
  }

  [[nodiscard]] bool has(AreaKind kind) const;

  /// Whether any of them is a kind of ground.
  [[nodiscard]] bool hinder() const;

  /// The deepest pit at the point, or else a steep slope, or else water. Null if there is none.
  [[nodiscard]] const Area* ground_at(Point point) const;

  [[nodiscard]] bool is_difficult(Point point) const {
    return covers(AreaKind::difficult, point, 0_ft);
  }
  [[nodiscard]] bool is_silent(const Space& space) const {
    return covers(AreaKind::silence, space.centre(), space.elevation);
  }

  /// The thickest kind of area that a creature standing here would be in, silence aside.
  [[nodiscard]] std::optional<AreaKind> kind_at(Point point, Pierces pierces) const;

 private:
  struct Entry {
    Version<Area> area;
    Box box;
  };

  [[nodiscard]] bool covers(AreaKind kind, Point point, Feet elevation) const;
  /// Whether the line runs through a real area of this kind.
  [[nodiscard]] bool crosses(AreaKind kind, const Line& line) const;
  static void append_parts(const Entry& entry, const Line& line, std::vector<Stretch>& parts);

  std::vector<Entry> entries_;  ///< Those that add up to one another lie side by side.
};

/// A line of no length, which is in whatever area a creature standing there is in.
inline Line spot(Square square, Feet elevation) {
  return {centre_of(square), centre_of(square), elevation, elevation};
}

}  // namespace earshot
