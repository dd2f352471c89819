#pragma once

// The party's life between fights: its clock, its road and its loot.

#include <optional>
#include <string>

#include "protocol/statistics.hpp"

namespace earshot {

/// What the party eats and drinks is `provided`, or comes out of its packs at each midnight.
BOOST_DEFINE_FIXED_ENUM_CLASS(Fare, std::uint8_t, provided, full_rations, half_rations)

struct Calendar : Sparse {
  int minutes = 0;  ///< Since the midnight that began day 1.
  Fare fare = Fare::provided;
  bool hot = false;  ///< Everyone needs twice the water.
};
BOOST_DESCRIBE_STRUCT(Calendar, (), (minutes, fare, hot))

BOOST_DEFINE_FIXED_ENUM_CLASS(Pace, std::uint8_t, slow, normal, fast)

/// What a traveller does on the way.
BOOST_DEFINE_FIXED_ENUM_CLASS(Pursuit, std::uint8_t, watch, map, track, navigate, forage, sneak)

struct Journey : Sparse {
  Pace pace = Pace::normal;
  std::string terrain;                 ///< The id of one of the table's.
  bool aboard = false;                 ///< In a vehicle, where nobody tires.
  std::optional<double> vessel_speed;  ///< Miles an hour, in place of the pace's.
  int hours_today = 0;
  double miles_today = 0;
  std::optional<std::string> weather;  ///< Today's, once it has been rolled.
};
BOOST_DESCRIBE_STRUCT(Journey, (),
                      (pace, terrain, aboard, vessel_speed, hours_today, miles_today, weather))

namespace protocol {

/// A container that the DM has opened to the party. The DM has the scene's others too, each under
/// its fixture's handle.
struct LootInfo : Sparse {
  std::string name;
  Goods goods;
  bool open = false;
};
BOOST_DESCRIBE_STRUCT(LootInfo, (), (name, goods, open))

}  // namespace protocol
}  // namespace earshot
