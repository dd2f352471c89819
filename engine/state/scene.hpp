#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/geometry/segment.hpp"
#include "engine/state/ids.hpp"
#include "engine/state/records.hpp"
#include "protocol/map.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot {

struct Scene {
  static constexpr std::string_view stored_as = "scene";
  SceneId id{};
  std::string name;
  MapSize size;
  Brightness ambient = Brightness::bright;
  std::optional<std::string> picture;
  std::map<std::string, int> rolls;  ///< What the rules roll in secret once a scene.
  Wind wind = Wind::calm;
  bool simple = false;  ///< The DM's fog alone decides what is perceived.
  bool sunlit = false;
  Records records;
  SceneForm form = SceneForm::grid;
  std::optional<Scale> scale;
  std::optional<Rectangle> frame;
  std::optional<std::string> backdrop;
  std::optional<Point> marker;  ///< The party's, on an overview map.

  [[nodiscard]] bool is_stage() const { return form == SceneForm::stage; }

  /// Where its picture lies.
  [[nodiscard]] Rectangle picture_frame() const {
    return frame.value_or(
        Rectangle{{}, {size.columns * units_per_square, size.rows * units_per_square}});
  }
};
BOOST_DESCRIBE_STRUCT(Scene, (),
                      (id, name, size, ambient, picture, rolls, wind, simple, sunlit, records, form,
                       scale, frame, backdrop, marker))

inline constexpr int usual_secret_door_dc = 15;
inline constexpr Feet usual_mist_depth = 100_ft;
inline constexpr Feet usual_pit_depth = 10_ft;

struct Wall {
  static constexpr std::string_view stored_as = "wall";
  WallId id{};
  SceneId scene{};
  Point from;
  Point to;
  WallKind kind = WallKind::wall;
  WallProperties properties;
  DoorState door = DoorState::closed;
  int dc = usual_secret_door_dc;         ///< To find it, if it is a secret door.
  std::optional<Sturdiness> sturdiness;  ///< Absent, that of the rules' first kind of object.
  bool broken = false;

  [[nodiscard]] Segment segment() const { return {from, to}; }
  [[nodiscard]] bool is_door() const {
    return kind == WallKind::door || kind == WallKind::secret_door;
  }
  [[nodiscard]] bool is_open() const { return door == DoorState::open; }
  [[nodiscard]] std::optional<bool> shows_broken() const {
    return broken && is_open() ? std::optional{true} : std::nullopt;
  }

  /// It leaves out whatever is as usual.
  [[nodiscard]] protocol::WallDraft draft() const {
    protocol::WallDraft draft{from, to, kind};
    if (is_door()) draft.door = door;
    if (properties != properties_of(kind)) draft.properties = properties;
    if (kind == WallKind::secret_door) draft.dc = dc;
    return draft;
  }
};
BOOST_DESCRIBE_STRUCT(Wall, (),
                      (id, scene, from, to, kind, properties, door, dc, sturdiness, broken))

struct Light {
  static constexpr std::string_view stored_as = "light";
  LightId id{};
  SceneId scene{};
  Point at;
  Feet bright{};
  Feet dim{};
  std::optional<std::string> color;
  bool lit = true;
  std::optional<Cone> cone;

  [[nodiscard]] protocol::LightDraft draft() const { return {at, bright, dim, color, cone}; }
};
BOOST_DESCRIBE_STRUCT(Light, (), (id, scene, at, bright, dim, color, lit, cone))

struct Area {
  static constexpr std::string_view stored_as = "area";
  AreaId id{};
  SceneId scene{};
  AreaKind kind = AreaKind::fog;
  Shape shape;
  std::optional<Feet> height;
  Feet depth = usual_mist_depth;
  bool illusory = false;

  [[nodiscard]] protocol::AreaDraft draft() const { return {kind, shape, height, depth, illusory}; }
};
BOOST_DESCRIBE_STRUCT(Area, (), (id, scene, kind, shape, height, depth, illusory))

}  // namespace earshot
