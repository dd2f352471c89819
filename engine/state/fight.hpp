#pragma once

// Sheets, the order of turns, and spells that last.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/ids.hpp"
#include "protocol/fight_view.hpp"

namespace earshot {

/// What a transformed creature goes back to.
struct TrueForm {
  StatBlock block;
  int stealth = 0;
  int perception = 0;
  int hit_points = 0;
  std::optional<CastingId> casting;
};
BOOST_DESCRIBE_STRUCT(TrueForm, (), (block, stealth, perception, hit_points, casting))

/// It is kept apart from its creature, which every step rewrites. One without it is a commoner.
struct Profile {
  static constexpr std::string_view stored_as = "profile";
  CreatureId id{};
  Statistics statistics;
  int edition = 0;
  Boxed<TrueForm> beneath;
};
BOOST_DESCRIBE_STRUCT(Profile, (), (id, statistics, edition, beneath))

/// A stat block in the table's library.
struct Entry {
  static constexpr std::string_view stored_as = "entry";
  EntryId id{};
  StatBlock block;
  std::optional<SeatId> owner;  ///< The player whose character it is to be.
};
BOOST_DESCRIBE_STRUCT(Entry, (), (id, block, owner))

/// Those who share a turn. The dead and the departed stay listed, and are passed over.
struct Squad {
  std::vector<CreatureId> members;
  int initiative = 0;
};
BOOST_DESCRIBE_STRUCT(Squad, (), (members, initiative))

struct Fight {
  static constexpr std::string_view stored_as = "fight";
  SceneId id{};
  std::vector<Squad> squads;
  int round = 1;
  std::size_t current = 0;
  bool begun = false;  ///< The current turn has started. Until then the DM holds it.
  Hold hold = Hold::none;
  std::map<CreatureId, CreatureId>
      leaders;    ///< Of those who share another's turn, as a mount does.
  int timed = 1;  ///< The last round that the table's clock has counted.
};
BOOST_DESCRIBE_STRUCT(Fight, (), (id, squads, round, current, begun, hold, leaders, timed))

/// Where a spell's zone lies, and the power with which it strikes.
struct Spread {
  Power power;
  SceneId scene{};
  Point origin;
  std::vector<Square> squares;  ///< Empty for one that follows its caster.
  std::optional<AreaId> area;
  std::optional<LightId> light;
  std::optional<WallId> wall;
};
BOOST_DESCRIBE_STRUCT(Spread, (), (power, scene, origin, squares, area, light, wall))

/// A spell while it lasts. All that it has made ends with it.
struct Casting : Sparse {
  static constexpr std::string_view stored_as = "casting";
  CastingId id{};
  CreatureId caster{};
  std::string spell;
  std::string name;
  int level = 0;
  bool concentration = false;
  bool readied = false;  ///< It is only held, and has done nothing yet.
  std::optional<int> rounds;
  std::optional<Spread> spread;
  std::vector<CreatureId> summoned;
};
BOOST_DESCRIBE_STRUCT(Casting, (),
                      (id, caster, spell, name, level, concentration, readied, rounds, spread,
                       summoned))

}  // namespace earshot
