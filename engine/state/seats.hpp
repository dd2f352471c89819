#pragma once

// The table's settings, and the people at it with all that is kept for each.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/state/ids.hpp"
#include "engine/state/take.hpp"
#include "protocol/view.hpp"

namespace earshot {

/// The key of a record of which a table has exactly one.
enum class Only : std::uint8_t {};

/// A shipped ruleset, and all in which a table differs from it.
struct Ruleset {
  std::string extends;
  Options options;
  Supplement own;
};

struct Settings {
  static constexpr std::string_view stored_as = "settings";
  Only id{};
  std::string name;
  std::string ruleset;
  Options options;  ///< Where the table differs from its ruleset.
  bool demo = false;
  Supplement own;
  int edition = 0;  ///< Of its rules.

  [[nodiscard]] Ruleset rules() const { return {ruleset, options, own}; }

  void adopt(Ruleset rules) {
    ruleset = std::move(rules.extends);
    options = std::move(rules.options);
    own = std::move(rules.own);
  }
};
BOOST_DESCRIBE_STRUCT(Settings, (), (id, name, ruleset, options, demo, own, edition))

struct Counter {
  static constexpr std::string_view stored_as = "counter";
  Only id{};
  std::uint32_t last = 0;
  SeatId last_seat{};  ///< A removed seat's id is never used again.
};
BOOST_DESCRIBE_STRUCT(Counter, (), (id, last, last_seat))

/// It exists while the table is paused.
struct Pause {
  static constexpr std::string_view stored_as = "pause";
  Only id{};
};
BOOST_DESCRIBE_STRUCT(Pause, (), (id))

struct Seat {
  static constexpr std::string_view stored_as = "seat";
  SeatId id{};
  std::string name;
  Role role = Role::player;
  std::uint32_t handles_given = 0;
  bool away = false;
};
BOOST_DESCRIBE_STRUCT(Seat, (), (id, name, role, handles_given, away))

BOOST_DEFINE_FIXED_ENUM_CLASS(ThingKind, std::uint8_t, scene, creature, last_known, door, light,
                              area, prompt, entry, fixture, drawing, handout, loot)

/// Anything that a seat can have a handle for.
struct Thing {
  ThingKind kind = ThingKind::scene;
  std::uint32_t number = 0;
  auto operator<=>(const Thing&) const = default;

  template <class Id>
  static Thing of(ThingKind kind, Id id) {
    return {kind, static_cast<std::uint32_t>(id)};
  }
};
BOOST_DESCRIBE_STRUCT(Thing, (), (kind, number))

struct NamingId {
  SeatId seat{};
  Thing thing;
  auto operator<=>(const NamingId&) const = default;
};
BOOST_DESCRIBE_STRUCT(NamingId, (), (seat, thing))

/// A player's handle for a thing.
struct Naming {
  static constexpr std::string_view stored_as = "naming";
  NamingId id;
  Handle handle{};
};
BOOST_DESCRIBE_STRUCT(Naming, (), (id, handle))

/// A place in a list that is counted for one seat.
struct Numbered {
  SeatId seat{};
  std::uint32_t number = 0;
  auto operator<=>(const Numbered&) const = default;
};
BOOST_DESCRIBE_STRUCT(Numbered, (), (number, seat))

/// A line of a seat's log. Only the latest stay in the world; storage keeps the rest.
struct Told {
  static constexpr std::string_view stored_as = "told";
  Numbered id;
  std::int64_t time = 0;
  protocol::Event event;
  std::optional<DeedId> deed;
  bool struck = false;
  std::optional<std::vector<SeenRoll>> rolls;  ///< Where the rules keep takes.
};
BOOST_DESCRIBE_STRUCT(Told, (), (id, time, event, deed, struck, rolls))

/// The answer to a recent command, for a tab that sends it again.
struct Receipt {
  static constexpr std::string_view stored_as = "receipt";
  Numbered id;
  std::string request;
  std::optional<std::string> note;
  std::optional<Handle> made;
};
BOOST_DESCRIBE_STRUCT(Receipt, (), (id, request, note, made))

}  // namespace earshot
