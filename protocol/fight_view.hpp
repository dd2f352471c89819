#pragma once

// What a seat may know of sheets, turns and spells.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/compendium.hpp"
#include "protocol/map.hpp"
#include "protocol/ruleset.hpp"

namespace earshot {

BOOST_DEFINE_FIXED_ENUM_CLASS(Mode, std::uint8_t, normal, advantage, disadvantage)

/// The DM holds the turn `now`, or will as the `next` one is about to start. To players either
/// looks like the turn of a creature that they do not know of.
BOOST_DEFINE_FIXED_ENUM_CLASS(Hold, std::uint8_t, none, next, now)

BOOST_DEFINE_FIXED_ENUM_CLASS(Life, std::uint8_t, up, dying, stable, dead)

namespace protocol {

/// `bloodied` is at half of its hit points or less, and `failing` at a quarter.
BOOST_DEFINE_FIXED_ENUM_CLASS(Health, std::uint8_t, hurt, bloodied, failing, down)

/// For whoever commands a creature, and for all who see it if the table shows such numbers.
struct Gauge {
  int hit_points = 0;
  int max_hit_points = 0;
  int temporary_hit_points = 0;
  int armour_class = 0;
};
BOOST_DESCRIBE_STRUCT(Gauge, (), (hit_points, max_hit_points, temporary_hit_points, armour_class))

/// What a creature in a fight has left.
struct Budget {
  Feet movement{};
  int actions = 0;
  int attacks = 0;  ///< Of an Attack action that it has begun.
  bool bonus_action = false;
  bool reaction = false;
  int legendary_actions = 0;
};
BOOST_DESCRIBE_STRUCT(Budget, (),
                      (movement, actions, attacks, bonus_action, reaction, legendary_actions))

/// Those of one turn whom the seat knows of, as tokens or located markers.
struct Rank {
  std::vector<Handle> creatures;
  std::optional<int> initiative;  ///< For the party's and the seat's own.
  bool current = false;
};
BOOST_DESCRIBE_STRUCT(Rank, (), (creatures, initiative, current))

/// Without ranks there is no fight. While none is current, the DM has the turn.
struct TurnOrder {
  std::vector<Rank> ranks;
  std::optional<int> round;  ///< For a player, only while a rank is current.
  std::optional<Hold> hold;  ///< For the DM.
};
BOOST_DESCRIBE_STRUCT(TurnOrder, (), (ranks, round, hold))

/// The squares in sight of a lasting spell, or of ground that hinders.
struct ZoneInfo {
  std::string name;
  std::vector<Square> squares;
  bool difficult = false;
  std::optional<AreaKind> ground;  ///< Water, a steep slope or a pit.
  std::optional<Feet> drop;        ///< Of a pit.

  auto operator<=>(const ZoneInfo&) const = default;
};
BOOST_DESCRIBE_STRUCT(ZoneInfo, (), (name, squares, difficult, ground, drop))

/// The DM knows of every entry, and a player of their own.
struct LibraryEntry {
  BlockSummary summary;
  std::optional<SeatId> owner;
};
BOOST_DESCRIBE_STRUCT(LibraryEntry, (), (summary, owner))

/// What `act` must be given: a `square` beside the creature, or anywhere; a `target`; a `foe`,
/// which is a target or a square; a `point` for an area; or the `choice` of another offer.
BOOST_DEFINE_FIXED_ENUM_CLASS(Aim, std::uint8_t, square_beside, square, target, foe, point, offer)

BOOST_DEFINE_FIXED_ENUM_CLASS(OfferKind, std::uint8_t, attack, spell, feature, item, action,
                              manoeuvre, stance)

/// A level at which it can be cast.
struct SlotChoice {
  int level = 0;
  int targets = 1;
};
BOOST_DESCRIBE_STRUCT(SlotChoice, (), (level, targets))

struct UsesLeft {
  std::string pool;  ///< Empty for an item's charges.

  int left = 0;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(UsesLeft, (), (pool, left, count))

/// An action that `act` takes.
struct Offer : Sparse {
  std::string action;
  std::string label;
  std::string hint;
  OfferKind kind = OfferKind::action;
  Cost cost = Cost::free;
  std::optional<std::string> barred;  ///< Why not now. The DM can still let it through.
  std::optional<Aim> aim;
  int targets = 1;     ///< At most.
  bool darts = false;  ///< A target may be named more than once.
  std::optional<std::string> spell;
  std::vector<SlotChoice> slots;  ///< The first is taken unless `act` names a level.
  std::optional<UsesLeft> uses;
  std::optional<Forms> forms;  ///< It takes the id of such a monster as its `choice`.
  std::vector<Term> choices;   ///< It takes one of these as its `choice`.
  std::optional<int>
      span;  ///< It covers so many squares each way, to the right of its `square` and down.
};
BOOST_DESCRIBE_STRUCT(Offer, (),
                      (action, label, hint, kind, cost, barred, aim, targets, darts, spell, slots,
                       uses, forms, choices, span))

struct InfluenceInfo {
  int number = 0;
  Influence influence;  ///< Its `rounds` are those left, if the seat may know that.
  bool in_force = true;
};
BOOST_DESCRIBE_STRUCT(InfluenceInfo, (), (number, influence, in_force))

struct Habit {
  std::string reaction;
  std::string label;
  std::optional<bool> always;  ///< Absent, it is asked.
};
BOOST_DESCRIBE_STRUCT(Habit, (), (reaction, label, always))

/// All of a creature that the seat commands. It can change whenever its token or the order does.
struct FullSheet {
  static constexpr std::string_view tag = "sheet";
  Statistics statistics;
  Derived derived;  ///< With what conditions and influences do to AC, hit points and speed.
  Vitals vitals;
  Life life = Life::up;
  std::vector<Feature> class_features;
  std::vector<InfluenceInfo> influences;
  std::vector<Offer> offers;
  std::vector<Habit> habits;
  std::vector<Feature> notes;  ///< What the rules keep on it, such as inspiration or its load.
};
BOOST_DESCRIBE_STRUCT(FullSheet, (),
                      (statistics, derived, vitals, life, class_features, influences, offers,
                       habits, notes))

/// What an `act` would be against one creature or square, as far as the seat can know.
struct Prospect {
  std::optional<Handle> target;
  std::optional<int> bonus;  ///< Of an attack roll.
  std::optional<Mode> mode;
  Cover cover = Cover::none;
  std::optional<int> armour_class;  ///< With cover, for a seat that may know it.
  std::vector<std::string> reasons;
  std::optional<int> cover_dc;  ///< A plain d20 must reach it before the attack is rolled.
};
BOOST_DESCRIBE_STRUCT(Prospect, (), (target, bonus, mode, cover, armour_class, reasons, cover_dc))

struct Forecast {
  static constexpr std::string_view tag = "forecast";
  std::optional<std::string> barred;  ///< Why it would be refused.
  std::vector<Prospect> prospects;
  std::vector<Square> squares;  ///< Of an area.
};
BOOST_DESCRIBE_STRUCT(Forecast, (), (barred, prospects, squares))

}  // namespace protocol
}  // namespace earshot
