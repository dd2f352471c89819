#pragma once

// Commands for goods, locks, traps, time, travel and experience. Mounts and gear go through `act`.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/adventure.hpp"

namespace earshot::protocol {

/// A `creature`, `loot` and a `pile`, which is a fixture, have a handle. The `ground` is at the
/// feet of the creature that drops something, and what goes `nowhere` is thrown away.
BOOST_DEFINE_FIXED_ENUM_CLASS(KeeperKind, std::uint8_t, creature, loot, pile, stash, ground,
                              nowhere)

struct Keeper {
  KeeperKind kind = KeeperKind::stash;
  std::optional<Handle> handle;
};
BOOST_DESCRIBE_STRUCT(Keeper, (), (kind, handle))

/// Takes, drops, picks up or hands over. Without `item` and `coins`, all that `from` has.
struct MoveGoods : Sparse {
  static constexpr std::string_view tag = "move-goods";
  Keeper from;
  Keeper to;
  std::optional<std::string> item;  ///< Its name.
  std::optional<int> count;         ///< Absent, all of them.
  Coins coins;
};
BOOST_DESCRIBE_STRUCT(MoveGoods, (), (from, to, item, count, coins))

/// A player adds only to the stash, and only items without rules: a name, count, text and weight.
struct AddGoods {
  static constexpr std::string_view tag = "add-goods";
  Keeper to;
  Goods goods;
};
BOOST_DESCRIBE_STRUCT(AddGoods, (), (to, goods))

/// Shares the coins of loot or of the stash among the party. What is left over goes to the stash.
struct SplitCoins {
  static constexpr std::string_view tag = "split-coins";
  Keeper from;
};
BOOST_DESCRIBE_STRUCT(SplitCoins, (), (from))

/// A door or a container is `picked`, `forced` or `struck`, a container is `opened` if the DM
/// agrees, and a hazard is `disarmed` or `lit`.
BOOST_DEFINE_FIXED_ENUM_CLASS(Tampering, std::uint8_t, picked, forced, struck, opened, disarmed,
                              lit)

/// A creature works on a door or a fixture beside it.
struct Tamper : Sparse {
  static constexpr std::string_view tag = "tamper";
  Handle creature{};
  Tampering way = Tampering::picked;
  std::optional<Handle> door;
  std::optional<Handle> fixture;
  std::optional<std::string> weapon;  ///< The id of a melee attack. Absent, its first.
  std::vector<int> faces;             ///< Of real d20s, if the table allows them.
};
BOOST_DESCRIBE_STRUCT(Tamper, (), (creature, way, door, fixture, weapon, faces))

// Commands for the DM.

struct SpringTrap : DmOnly, Sparse {
  static constexpr std::string_view tag = "spring-trap";
  Handle fixture{};
  std::vector<Handle> creatures;  ///< Without any, it strikes those who are on it.
};
BOOST_DESCRIBE_STRUCT(SpringTrap, (), (fixture, creatures))

/// Setting the clock lets no time pass.
struct EditCalendar : DmOnly {
  static constexpr std::string_view tag = "edit-calendar";
  std::optional<int> minutes;
  std::optional<Fare> fare;
  std::optional<bool> hot;
};
BOOST_DESCRIBE_STRUCT(EditCalendar, (), (minutes, fare, hot))

struct EditJourney : DmOnly, Sparse {
  static constexpr std::string_view tag = "edit-journey";
  std::optional<Pace> pace;
  std::optional<std::string> terrain;
  std::optional<bool> aboard;
  std::optional<double> vessel_speed;  ///< 0 gives the pace back its say.
  bool roll_weather = false;
};
BOOST_DESCRIBE_STRUCT(EditJourney, (), (pace, terrain, aboard, vessel_speed, roll_weather))

struct Heading {
  Handle scene{};  ///< An overview map.
  Point toward;
};
BOOST_DESCRIBE_STRUCT(Heading, (), (scene, toward))

/// The party travels. With a heading its marker moves, and it stops in the hour that it arrives.
struct Travel : DmOnly {
  static constexpr std::string_view tag = "travel";
  int hours = 0;
  std::optional<Heading> heading;
  std::optional<int> foraging_dc;  ///< Absent, the terrain's.
};
BOOST_DESCRIBE_STRUCT(Travel, (), (hours, heading, foraging_dc))

/// Tells the DM alone how far off a threat is when it is met, and who notices it.
struct RollEncounter : DmOnly {
  static constexpr std::string_view tag = "roll-encounter";
  std::optional<int> stealth;  ///< Its total. Absent, it does not hide.
};
BOOST_DESCRIBE_STRUCT(RollEncounter, (), (stealth))

struct Award : DmOnly, Sparse {
  static constexpr std::string_view tag = "award";
  std::vector<Handle> creatures;  ///< Without any, the party's characters.
  std::optional<int> each;        ///< XP.
  std::optional<int> shared;
  std::vector<Handle> defeated;  ///< The XP of their challenges is shared too.
  bool level = false;            ///< Each gets the XP that it lacks for one more.
};
BOOST_DESCRIBE_STRUCT(Award, (), (creatures, each, shared, defeated, level))

}  // namespace earshot::protocol
