#pragma once

// What a table keeps on the party as a whole. Each is stored once it has been changed.

#include <cstdint>
#include <string_view>

#include "engine/state/seats.hpp"
#include "protocol/adventure.hpp"

namespace earshot {

inline constexpr int seconds_per_round = 6;
inline constexpr int seconds_per_minute = 60;
inline constexpr int rounds_per_minute = seconds_per_minute / seconds_per_round;
inline constexpr int minutes_per_hour = 60;
inline constexpr int minutes_per_day = 24 * minutes_per_hour;

struct Clock {
  static constexpr std::string_view stored_as = "clock";
  Only id{};
  Calendar calendar{.minutes = 8 * minutes_per_hour};
  int seconds = 0;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (id, calendar, seconds))

struct Road {
  static constexpr std::string_view stored_as = "road";
  Only id{};
  Journey journey;
};
BOOST_DESCRIBE_STRUCT(Road, (), (id, journey))

struct Stash {
  static constexpr std::string_view stored_as = "stash";
  Only id{};
  Goods goods;
};
BOOST_DESCRIBE_STRUCT(Stash, (), (id, goods))

}  // namespace earshot
