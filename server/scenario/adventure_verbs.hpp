#pragma once

// The steps for goods, locks, traps, time and travel: their keys, and what they report.
// docs/scenarios.md explains each. A trap, a spill or a container goes by a square that it is `at`.

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {

struct Route {
  static constexpr std::string_view verb = "route";
  std::string who;
  Numbers to;
  std::optional<bool> careful;
};
BOOST_DESCRIBE_STRUCT(Route, (), (who, to, careful))

struct Routed {
  std::vector<Position> path;
  Feet length{};
  std::vector<protocol::Motion> motions;
  Names remarks;
};
BOOST_DESCRIBE_STRUCT(Routed, (), (path, length, motions, remarks))

/// Without `who`, the DM's.
struct Survey : FromSeat {
  static constexpr std::string_view verb = "survey";
  std::optional<std::string> who;
};
BOOST_DESCRIBE_STRUCT(Survey, (), (who))

struct Surveyed {
  Ids fixtures;
  Ids zones;
  Ids doors;
  Ids loot;
  std::string stash;
  std::string time;
  int hours_today = 0;
  double miles_today = 0;
};
BOOST_DESCRIBE_STRUCT(Surveyed, (),
                      (fixtures, zones, doors, loot, stash, time, hours_today, miles_today))

struct Tamper {
  static constexpr std::string_view verb = "tamper";
  std::string who;
  protocol::Tampering way = protocol::Tampering::picked;
  std::optional<std::string> door;
  std::optional<Numbers> at;
  std::optional<std::string> weapon;
};
BOOST_DESCRIBE_STRUCT(Tamper, (), (who, way, door, at, weapon))

struct MoveGoods {
  static constexpr std::string_view verb = "move-goods";
  std::string from;
  std::string to;
  std::optional<Numbers> at;
  std::optional<std::string> item;
  std::optional<int> count;
  std::optional<Coins> coins;
};
BOOST_DESCRIBE_STRUCT(MoveGoods, (), (from, to, at, item, count, coins))

struct AddGoods {
  static constexpr std::string_view verb = "add-goods";
  std::string to;
  std::optional<Numbers> at;
  std::optional<Counts> items;
  std::optional<Coins> coins;
};
BOOST_DESCRIBE_STRUCT(AddGoods, (), (to, at, items, coins))

/// Without `at`, those of the stash.
struct SplitCoins {
  static constexpr std::string_view verb = "split-coins";
  std::optional<Numbers> at;
};
BOOST_DESCRIBE_STRUCT(SplitCoins, (), (at))

struct EditFixture {
  static constexpr std::string_view verb = "fixture";
  Numbers at;
  std::optional<bool> open;
  std::optional<bool> reveal;
};
BOOST_DESCRIBE_STRUCT(EditFixture, (), (at, open, reveal))

struct Spring {
  static constexpr std::string_view verb = "spring";
  Numbers at;
  std::optional<Names> on;
};
BOOST_DESCRIBE_STRUCT(Spring, (), (at, on))

struct SetCalendar {
  static constexpr std::string_view verb = "calendar";
  std::optional<int> minutes;
  std::optional<Fare> fare;
  std::optional<bool> hot;
};
BOOST_DESCRIBE_STRUCT(SetCalendar, (), (minutes, fare, hot))

struct SetJourney {
  static constexpr std::string_view verb = "journey";
  std::optional<Pace> pace;
  std::optional<std::string> terrain;
  std::optional<bool> aboard;
  std::optional<double> vessel_speed;
};
BOOST_DESCRIBE_STRUCT(SetJourney, (), (pace, terrain, aboard, vessel_speed))

struct Travel {
  static constexpr std::string_view verb = "travel";
  int hours = 0;
  std::optional<int> foraging_dc;
};
BOOST_DESCRIBE_STRUCT(Travel, (), (hours, foraging_dc))

struct Travelled {
  double miles = 0;
  std::vector<int> forced_march;
  Names remarks;
};
BOOST_DESCRIBE_STRUCT(Travelled, (), (miles, forced_march, remarks))

struct Encounter {
  static constexpr std::string_view verb = "encounter";
  std::optional<int> stealth;
};
BOOST_DESCRIBE_STRUCT(Encounter, (), (stealth))

struct Award {
  static constexpr std::string_view verb = "award";
  std::optional<std::string> who;
  std::optional<int> each;
  std::optional<int> shared;
  std::optional<Names> defeated;
  std::optional<bool> level;
};
BOOST_DESCRIBE_STRUCT(Award, (), (who, each, shared, defeated, level))

Result<Routed> perform(Session& session, const Route& step);
Result<Surveyed> perform(Session& session, const Survey& step);
Result<Nothing> perform(Session& session, const Tamper& step);
Result<Nothing> perform(Session& session, const MoveGoods& step);
Result<Nothing> perform(Session& session, const AddGoods& step);
Result<Nothing> perform(Session& session, const SplitCoins& step);
Result<Nothing> perform(Session& session, const EditFixture& step);
Result<Nothing> perform(Session& session, const Spring& step);
Result<Nothing> perform(Session& session, const SetCalendar& step);
Result<Nothing> perform(Session& session, const SetJourney& step);
Result<Travelled> perform(Session& session, const Travel& step);
Result<Nothing> perform(Session& session, const Encounter& step);
Result<Nothing> perform(Session& session, const Award& step);

}  // namespace earshot::scenario
