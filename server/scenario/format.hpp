#pragma once

// A scenario as it is written. docs/scenarios.md explains each key.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "protocol/map.hpp"
#include "protocol/statistics.hpp"

namespace earshot::scenario {

/// A list of numbers that are counted in squares, such as [column, row].
using Numbers = std::vector<double>;
using Names = std::vector<std::string>;
using Counts = std::map<std::string, int>;

/// In the order of `Ability`.
inline constexpr std::array ability_keys{"str", "dex", "con", "int", "wis", "cha"};

// Each of these names the `key` in the mistake that it throws.
Square square_of(const Numbers& numbers, std::string_view key);
Point point_of(const Numbers& numbers, std::string_view key);
MapSize size_of(const Numbers& numbers, std::string_view key);
Rectangle rectangle_of(const Numbers& numbers, std::string_view key);

/// A file that is written as a list of its lines.
std::string file_of(const Names& lines);

struct BarrierText {
  std::optional<Cover> grade;
  std::optional<bool> second_only;
  std::optional<Feet> passes_within;
  std::optional<Feet> passes_beyond;
};
BOOST_DESCRIBE_STRUCT(BarrierText, (), (grade, second_only, passes_within, passes_beyond))

struct WallText {
  Numbers from;
  Numbers to;
  std::optional<WallKind> kind;
  std::optional<std::string> id;
  std::optional<bool> open;
  std::optional<bool> locked;
  std::optional<int> dc;
  std::optional<Feet> height;
  std::optional<WallSide> only_from;
  std::optional<bool> illusory;
  std::optional<WallMovement> movement;
  std::optional<BarrierText> sight;
  std::optional<BarrierText> light;
  std::optional<BarrierText> cover;
  std::optional<WallSound> sound;
  std::optional<Sturdiness> sturdiness;
};
BOOST_DESCRIBE_STRUCT(WallText, (),
                      (from, to, kind, id, open, locked, dc, height, only_from, illusory, movement,
                       sight, light, cover, sound, sturdiness))

struct LightText {
  std::optional<Numbers> at;
  std::optional<Numbers> point;
  std::optional<Feet> bright;
  std::optional<Feet> dim;
  std::optional<Cone> cone;
  std::optional<std::string> id;
};
BOOST_DESCRIBE_STRUCT(LightText, (), (at, point, bright, dim, cone, id))

struct CircleText {
  Numbers centre;
  Feet radius{};
};
BOOST_DESCRIBE_STRUCT(CircleText, (), (centre, radius))

struct AreaText {
  AreaKind kind = AreaKind::fog;
  std::optional<Numbers> rect;
  std::optional<CircleText> circle;
  std::optional<std::vector<Numbers>> polygon;
  std::optional<Feet> height;
  std::optional<Feet> depth;
  std::optional<bool> illusory;
  std::optional<std::string> id;
};
BOOST_DESCRIBE_STRUCT(AreaText, (), (kind, rect, circle, polygon, height, depth, illusory, id))

struct TrapText {
  Numbers at;
  std::optional<Numbers> size;
  std::optional<std::string> kind;
  std::optional<Trap> trap;
};
BOOST_DESCRIBE_STRUCT(TrapText, (), (at, size, kind, trap))

struct ChestText {
  Numbers at;
  std::optional<Sturdiness> lock;
  std::optional<Counts> items;
  std::optional<Coins> coins;
};
BOOST_DESCRIBE_STRUCT(ChestText, (), (at, lock, items, coins))

struct SceneText {
  std::optional<Numbers> size;
  std::optional<std::string> map;
  std::optional<Brightness> ambient;
  std::optional<Wind> wind;
  std::optional<bool> sunlit;
  std::optional<std::vector<int>> dice;
  std::vector<WallText> walls;
  std::vector<LightText> lights;
  std::vector<AreaText> areas;
  std::vector<TrapText> traps;
  std::vector<ChestText> chests;
};
BOOST_DESCRIBE_STRUCT(SceneText, (), (size, map, ambient, wind, sunlit, dice))

struct DisguiseText {
  std::string name;
  std::optional<std::string> icon;
  std::optional<Side> side;
  std::optional<bool> object;
  std::optional<int> dc;
};
BOOST_DESCRIBE_STRUCT(DisguiseText, (), (name, icon, side, object, dc))

struct CreatureText {
  std::string id;
  Numbers at;
  std::optional<std::string> name;
  std::optional<std::string> shown_name;
  std::optional<DisguiseText> disguise;
  std::optional<bool> object;
  std::optional<bool> idle;
  std::optional<bool> alone;
  std::optional<bool> crowded;
  std::optional<Side> side;
  std::optional<Size> size;
  std::optional<Feet> elevation;
  std::optional<int> facing;
  std::optional<Counts> abilities;
  std::optional<std::map<Skill, int>> skills;
  std::optional<Senses> senses;
  std::optional<Ids> traits;
  std::optional<Ids> conditions;
  std::optional<Ids> languages;
  std::optional<std::string> light;
  std::optional<bool> veiled;
  std::optional<bool> silent;
  std::optional<Numbers> peeking;
  std::optional<int> stealth;
  std::optional<bool> from_all;
  std::optional<bool> exposed;
  std::optional<bool> allowed;
  std::optional<Names> found_by;
  std::optional<int> hp;
  std::optional<int> max_hp;
  std::optional<int> temp_hp;
  std::optional<int> exhaustion;
  std::optional<int> ac;
  std::optional<Feet> speed;
  std::optional<DamageTypes> resistances;
  std::optional<DamageTypes> immunities;
  std::optional<DamageTypes> vulnerabilities;
  std::optional<Counts> items;
  std::optional<Names> spells;
  std::optional<std::string> monster;
  std::optional<Statistics> statistics;
};
BOOST_DESCRIBE_STRUCT(CreatureText, (),
                      (id, at, name, shown_name, disguise, object, idle, alone, crowded, side, size,
                       elevation, facing, abilities, skills, senses, traits, conditions, languages,
                       light, veiled, silent, peeking, stealth, from_all, exposed, allowed,
                       found_by, hp, ac, max_hp, temp_hp, exhaustion, speed, resistances,
                       immunities, vulnerabilities, items, spells, monster, statistics))

struct OverrulingText {
  std::string who;
  std::string target;
  Overruling facts;
};
BOOST_DESCRIBE_STRUCT(OverrulingText, (), (who, target, facts))

/// All of a scenario but its steps. Its lists are read an entry at a time, so that a mistake can
/// say "wall 3" or name the creature, and so they are not among the described members.
struct Setting {
  std::optional<std::string> name;
  std::optional<std::string> ruleset;
  std::optional<Names> toml;
  std::optional<Options> options;
  SceneText scene;
  std::vector<CreatureText> creatures;
  std::vector<OverrulingText> overrulings;
};
BOOST_DESCRIBE_STRUCT(Setting, (), (name, ruleset, toml, options, scene))

Setting read_setting(nlohmann::json scenario);

/// Takes a list out of an object. One that is absent is empty.
nlohmann::json take_list(nlohmann::json& object, const char* key);

}  // namespace earshot::scenario
