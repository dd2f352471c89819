#pragma once

// What is laid on a map or handed round the table, and bears on no ruling.

#include <optional>
#include <string>
#include <string_view>

#include "engine/state/ids.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

/// Where stairs lead. Its scene may have been removed, and they are barred until that is undone.
struct Exit {
  SceneId scene{};
  Square at;
};
BOOST_DESCRIBE_STRUCT(Exit, (), (scene, at))

struct Fixture {
  static constexpr std::string_view stored_as = "fixture";
  FixtureId id{};
  SceneId scene{};
  Point at;
  FixtureLook look;
  bool veiled = false;
  std::optional<Exit> exit;
};
BOOST_DESCRIBE_STRUCT(Fixture, (), (id, scene, at, look, veiled, exit))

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
