#pragma once

// What is laid on a map, or handed round the table.

#include <optional>
#include <string>
#include <string_view>

#include "engine/geometry/grid.hpp"
#include "engine/state/ids.hpp"
#include "protocol/statistics.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

/// Where stairs lead. Its scene may have been removed, and they are barred until that is undone.
struct Exit {
  SceneId scene{};
  Square at;
};
BOOST_DESCRIBE_STRUCT(Exit, (), (scene, at))

/// Counts down a hazard's rounds, as the turns of one creature end.
struct Fuse {
  int turns = 0;
  std::optional<CreatureId> whose;
};
BOOST_DESCRIBE_STRUCT(Fuse, (), (turns, whose))

inline Squares squares_of(const Hazard& hazard, Point middle) {
  const auto first = [](int centre, int squares) {
    return nearest_grid_line(centre - (squares * units_per_square / 2)) / units_per_square;
  };
  const Square corner{first(middle.x, hazard.columns), first(middle.y, hazard.rows)};
  return {corner, corner + Square{hazard.columns - 1, hazard.rows - 1}};
}

/// Those of a hazard, or else the one of its middle.
inline Squares squares_of(const FixtureLook& look, Point middle, MapSize map) {
  const auto* hazard = std::get_if<Hazard>(&look);
  return hazard != nullptr ? squares_of(*hazard, middle)
                           : Squares{square_at(middle, map), square_at(middle, map)};
}

/// Null unless it is a hazard that strikes.
inline const Hazard* danger_in(const FixtureLook& look) {
  const auto* hazard = std::get_if<Hazard>(&look);
  return hazard != nullptr &&
                 (hazard->state == HazardState::armed || hazard->state == HazardState::burning)
             ? hazard
             : nullptr;
}

struct Fixture {
  static constexpr std::string_view stored_as = "fixture";
  FixtureId id{};
  SceneId scene{};
  Point at;
  FixtureLook look;
  bool veiled = false;
  std::optional<Exit> exit;
  std::optional<Trap> trap;  ///< Every hazard has one.
  std::optional<Fuse> fuse;
  std::optional<Sturdiness> lock;
  Goods goods;
  std::optional<CreatureId> body;  ///< Its goods are this creature's.
  bool open = false;               ///< To the party.

  [[nodiscard]] bool must_be_found() const { return trap && trap->find_dc; }
};
BOOST_DESCRIBE_STRUCT(Fixture, (),
                      (id, scene, at, look, veiled, exit, trap, fuse, lock, goods, body, open))

struct KnownFixtureId {
  CreatureId creature{};
  FixtureId fixture{};
  auto operator<=>(const KnownFixtureId&) const = default;
};
BOOST_DESCRIBE_STRUCT(KnownFixtureId, (), (creature, fixture))

/// A fixture as it was last seen.
struct KnownFixture {
  static constexpr std::string_view stored_as = "known-fixture";
  KnownFixtureId id;
  SceneId scene{};
  Point at;
  FixtureLook look;
  Moment since{};
};
BOOST_DESCRIBE_STRUCT(KnownFixture, (), (id, scene, at, look, since))

struct Drawing {
  static constexpr std::string_view stored_as = "drawing";
  DrawingId id{};
  SceneId scene{};
  SeatId maker{};
  DrawingDraft draft;
};
BOOST_DESCRIBE_STRUCT(Drawing, (), (id, scene, maker, draft))

struct Handout {
  static constexpr std::string_view stored_as = "handout";
  HandoutId id{};
  std::string title;
  std::string text;
  Readers readers;

  [[nodiscard]] bool is_shown_to(SeatId seat) const {
    return readers.all || readers.seats.contains(seat);
  }
};
BOOST_DESCRIBE_STRUCT(Handout, (), (id, title, text, readers))

/// An image that a seat has added to the table, by its name.
struct Upload {
  static constexpr std::string_view stored_as = "upload";
  std::string id;
  std::string digest;
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(Upload, (), (id, digest, seat))

}  // namespace earshot
