#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/container/flat_map.hpp>

#include "engine/scene/areas.hpp"
#include "engine/scene/wall_index.hpp"

namespace earshot {

/// A light that is shining, placed or carried.
struct Lamp {
  Point at;
  Feet elevation{};
  Feet bright{};
  Feet dim{};
  std::optional<std::string> color;
  std::optional<Cone> cone;

  [[nodiscard]] Box box() const { return Box{at, at}.grown(reach_of(bright + dim)); }
  bool operator==(const Lamp&) const = default;
};

using LampId = std::variant<LightId, CreatureId>;
using Lamps = boost::container::flat_map<LampId, Lamp>;

/// How bright each square of a scene is.
class Lighting {
 public:
  /// `walls` and `areas` must outlive it.
  Lighting(const WallIndex& walls, const Areas& areas, Brightness ambient);

  [[nodiscard]] Brightness at(Square square) const;
  [[nodiscard]] Brightness at(Square square, Feet elevation) const;
  [[nodiscard]] const Lamps& lamps() const { return lamps_; }

  /// Lights, moves or puts out a lamp.
  void set(LampId id, const std::optional<Lamp>& lamp);

  /// Shines again the lamps that reach the boxes in which something has changed.
  void reshine(const std::vector<Box>& changed);

  /// What has changed since this was last called.
  struct Relit {
    std::vector<Square> squares;  ///< Sorted. Their brightness on the ground differs.
    std::vector<Box> air;         ///< Within these, the brightness above the ground may differ.
    std::optional<Box> bounds;    ///< Around all of those.
  };
  Relit take_changes();

 private:
  struct Lamplight {
    std::uint16_t bright = 0;
    std::uint16_t dim = 0;
  };
  struct LitSquare {
    Square square;
    Brightness brightness = Brightness::dim;
  };

  [[nodiscard]] std::size_t slot_of(Square square) const;
  [[nodiscard]] Brightness from(const Lamp& lamp, Square square, Feet elevation) const;
  void shine(LampId id, const Lamp* lamp);
  void add(const LitSquare& lit, int lamps);

  const WallIndex* walls_;
  const Areas* areas_;
  Brightness ambient_;
  Lamps lamps_;
  std::map<LampId, std::vector<LitSquare>> lit_;
  std::vector<Lamplight> ground_;  ///< How many lamps light each square.
  std::vector<LitSquare> before_;  ///< Each square that changed, with what it changed from.
  std::vector<Box> air_;
};

}  // namespace earshot
