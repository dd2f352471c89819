#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/geometry/segment.hpp"
#include "engine/state/ids.hpp"
#include "protocol/map.hpp"

namespace earshot {

struct Scene {
  static constexpr std::string_view stored_as = "scene";
  SceneId id{};
  std::string name;
  MapSize size;
  Brightness ambient = Brightness::bright;
  std::optional<std::string> picture;
  std::map<std::string, int> rolls;  ///< What the rules roll in secret once a scene.
};
BOOST_DESCRIBE_STRUCT(Scene, (), (id, name, size, ambient, picture, rolls))

struct Wall {
  static constexpr std::string_view stored_as = "wall";
  WallId id{};
  SceneId scene{};
  Point from;
  Point to;
  WallKind kind = WallKind::wall;
  WallProperties properties;
  DoorState door = DoorState::closed;

  [[nodiscard]] Segment segment() const { return {from, to}; }
  [[nodiscard]] bool is_door() const {
    return kind == WallKind::door || kind == WallKind::secret_door;
  }
  [[nodiscard]] bool is_open() const { return door == DoorState::open; }
};
BOOST_DESCRIBE_STRUCT(Wall, (), (id, scene, from, to, kind, properties, door))

struct Light {
  static constexpr std::string_view stored_as = "light";
  LightId id{};
  SceneId scene{};
  Point at;
  Feet bright{};
  Feet dim{};
  std::optional<std::string> color;
  bool lit = true;
};
BOOST_DESCRIBE_STRUCT(Light, (), (id, scene, at, bright, dim, color, lit))

}  // namespace earshot
