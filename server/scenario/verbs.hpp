#pragma once

// What a step can do: its keys, and what it reports. docs/scenarios.md explains each.
// Those of a fight are in fight_verbs.hpp, those for house rules in rule_verbs.hpp, and those for
// goods, traps and travel in adventure_verbs.hpp.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/queries.hpp"
#include "server/scenario/format.hpp"
#include "server/scenario/session.hpp"

namespace earshot::scenario {

/// A square as [column, row].
using Position = std::vector<int>;

struct Nothing {};
BOOST_DESCRIBE_STRUCT(Nothing, (), ())

// Questions.

struct Look {
  static constexpr std::string_view verb = "look";
  std::string who;
  std::string target;
};
BOOST_DESCRIBE_STRUCT(Look, (), (who, target))

struct Perceived {
  Cover cover = Cover::none;
  Obscurement obscurement = Obscurement::none;
  bool audible = false;
  Awareness awareness = Awareness::hidden;
  protocol::Reasons reasons;
};
BOOST_DESCRIBE_STRUCT(Perceived, (), (cover, obscurement, audible, awareness, reasons))

struct Sheet {
  static constexpr std::string_view verb = "sheet";
  std::string who;
};
BOOST_DESCRIBE_STRUCT(Sheet, (), (who))

struct Standing {
  Position at;
  int hp = 0;
  int max_hp = 0;
  int temp_hp = 0;
  int ac = 0;
  Feet speed{};
  int exhaustion = 0;
  Life life = Life::up;
  Ids conditions;
  Ids effects;
  std::optional<std::string> concentration;
  std::optional<protocol::Budget> budget;
  Counts abilities;
  std::optional<int> level;
  int hit_dice = 0;  ///< Those that it has left.
  Counts items;
  std::map<Coin, int> coins;
  std::map<std::string, std::optional<std::string>> notes;  ///< One may be expected to be null.
  Feet elevation{};
  std::string light;
  std::string goods;
  Counts charges;
  int xp = 0;
  int proficiency = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (),
                      (at, hp, max_hp, temp_hp, ac, speed, exhaustion, life, conditions, effects,
                       concentration, budget, abilities, level, hit_dice, items, coins, notes,
                       elevation, light, goods, charges, xp, proficiency))

/// The base of a verb that is done from the seat of a player who holds `who`.
struct FromSeat {};

struct View : FromSeat {
  static constexpr std::string_view verb = "view";
  std::string who;
  std::optional<std::vector<Numbers>> squares;
};
BOOST_DESCRIBE_STRUCT(View, (), (who, squares))

BOOST_DEFINE_FIXED_ENUM_CLASS(Ground, std::uint8_t, bright, dim, grey, dark, unseen)

struct Shown {
  std::vector<Position> located;
  std::vector<Position> last_known;
  std::vector<Position> pointed_out;
  std::vector<Position> noises;
  Ids doors;
  std::vector<Ground> ground;
  Ids seen;
  Ids numbers;  ///< Those whose AC and hit points show.
};
BOOST_DESCRIBE_STRUCT(Shown, (),
                      (located, last_known, pointed_out, noises, doors, ground, seen, numbers))

// What a creature does.

struct Move {
  static constexpr std::string_view verb = "move";
  std::string who;
  std::vector<Numbers> path;
  std::optional<bool> careful;  ///< At half speed.
};
BOOST_DESCRIBE_STRUCT(Move, (), (who, path, careful))

struct Moved {
  Ids provokes;
};
BOOST_DESCRIBE_STRUCT(Moved, (), (provokes))

struct Hide {
  static constexpr std::string_view verb = "hide";
  std::string who;
  std::optional<bool> from_all;
};
BOOST_DESCRIBE_STRUCT(Hide, (), (who, from_all))

struct Search {
  static constexpr std::string_view verb = "search";
  std::string who;
};
BOOST_DESCRIBE_STRUCT(Search, (), (who))

struct Peek {
  static constexpr std::string_view verb = "peek";
  std::string who;
  std::optional<Numbers> toward;
};
BOOST_DESCRIBE_STRUCT(Peek, (), (who, toward))

struct Speak {
  static constexpr std::string_view verb = "speak";
  std::string who;
  std::optional<Volume> volume;
  std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(Speak, (), (who, volume, language))

struct Spoken {
  Ids heard;
  Ids understood;
};
BOOST_DESCRIBE_STRUCT(Spoken, (), (heard, understood))

struct Dismiss : FromSeat {
  static constexpr std::string_view verb = "dismiss";
  std::string who;
  Numbers at;
};
BOOST_DESCRIBE_STRUCT(Dismiss, (), (who, at))

// What the DM does.

struct Door {
  static constexpr std::string_view verb = "door";
  std::optional<std::string> id;
  std::optional<Numbers> near;
  std::optional<bool> open;
};
BOOST_DESCRIBE_STRUCT(Door, (), (id, near, open))

struct Reveal {
  static constexpr std::string_view verb = "reveal";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(Reveal, (), (id))

struct Condition {
  static constexpr std::string_view verb = "condition";
  std::string who;
  std::string name;
  std::optional<int> level;
  std::optional<bool> on;
};
BOOST_DESCRIBE_STRUCT(Condition, (), (who, name, level, on))

struct Edit {
  static constexpr std::string_view verb = "edit";
  std::string who;
  std::optional<Feet> elevation;
  std::optional<int> facing;
  std::optional<Senses> senses;
  std::optional<std::string> light;
  std::optional<bool> veiled;
  std::optional<bool> silent;
  std::optional<Pursuit> pursuit;
};
BOOST_DESCRIBE_STRUCT(Edit, (), (who, elevation, facing, senses, light, veiled, silent, pursuit))

struct Lift {
  static constexpr std::string_view verb = "lift";
  std::string who;
  Numbers to;
};
BOOST_DESCRIBE_STRUCT(Lift, (), (who, to))

struct Overrule {
  static constexpr std::string_view verb = "overrule";
  std::string who;
  std::string target;
  Overruling facts;
};
BOOST_DESCRIBE_STRUCT(Overrule, (), (who, target, facts))

struct Noise {
  static constexpr std::string_view verb = "noise";
  Numbers at;
  std::optional<Volume> volume;
};
BOOST_DESCRIBE_STRUCT(Noise, (), (at, volume))

struct Weather {
  static constexpr std::string_view verb = "weather";
  std::optional<Brightness> ambient;
  std::optional<Wind> wind;
};
BOOST_DESCRIBE_STRUCT(Weather, (), (ambient, wind))

struct SwitchLight {
  static constexpr std::string_view verb = "light";
  std::string id;
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(SwitchLight, (), (id, on))

struct SwitchArea {
  static constexpr std::string_view verb = "area";
  std::string id;
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(SwitchArea, (), (id, on))

struct Roll {
  static constexpr std::string_view verb = "roll";
  std::string formula;
};
BOOST_DESCRIBE_STRUCT(Roll, (), (formula))

struct Rolled {
  std::int64_t total = 0;
};
BOOST_DESCRIBE_STRUCT(Rolled, (), (total))

Result<Perceived> perform(Session& session, const Look& step);
Result<Standing> perform(Session& session, const Sheet& step);
Result<Shown> perform(Session& session, const View& step);

Result<Moved> perform(Session& session, const Move& step);
Result<Nothing> perform(Session& session, const Hide& step);
Result<Nothing> perform(Session& session, const Search& step);
Result<Nothing> perform(Session& session, const Peek& step);
Result<Spoken> perform(Session& session, const Speak& step);
Result<Nothing> perform(Session& session, const Dismiss& step);

Result<Nothing> perform(Session& session, const Door& step);
Result<Nothing> perform(Session& session, const Reveal& step);
Result<Nothing> perform(Session& session, const Condition& step);
Result<Nothing> perform(Session& session, const Edit& step);
Result<Nothing> perform(Session& session, const Lift& step);
Result<Nothing> perform(Session& session, const Overrule& step);
Result<Nothing> perform(Session& session, const Noise& step);
Result<Nothing> perform(Session& session, const Weather& step);
Result<Nothing> perform(Session& session, const SwitchLight& step);
Result<Nothing> perform(Session& session, const SwitchArea& step);
Result<Rolled> perform(Session& session, const Roll& step);

/// For a command that reports nothing. One that is accepted but falls short counts as refused.
Result<Nothing> carry_out(Session& session, const protocol::Command& command);

}  // namespace earshot::scenario
