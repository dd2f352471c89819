#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/geometry/grid.hpp"
#include "engine/state/ids.hpp"
#include "engine/state/records.hpp"
#include "engine/state/standing.hpp"
#include "protocol/adventure.hpp"
#include "protocol/statistics.hpp"

namespace earshot {

/// Where a creature stands, and how. A step makes a new one.
struct Stance {
  Square at;
  Feet elevation{};
  bool squeezed = false;       ///< It fills the space of one size smaller.
  std::optional<Square> peek;  ///< The square toward which it leans.
  bool sheltered = false;      ///< The DM allows it to hide here.
  bool widened = false;        ///< It rides, and fills the space of one size larger.

  [[nodiscard]] Space space(Size size) const {
    return {at, span_of(size) - (squeezed ? 1 : 0) + (widened ? 1 : 0), elevation};
  }
};
BOOST_DESCRIBE_STRUCT(Stance, (), (at, elevation, squeezed, peek, sheltered, widened))

/// What a creature keeps from its Hide action.
struct Hiding {
  int total = 0;
  bool from_own_side = false;
  bool broken = false;  ///< It hides from nobody any more, and its player is not told.
};
BOOST_DESCRIBE_STRUCT(Hiding, (), (total, from_own_side, broken))

/// What players take a creature for. The texts are the creature's own.
struct Appearance {
  std::string_view name;
  std::string_view icon;
  Side side = Side::enemy;
  bool object = false;
};

/// A creature's player is away, and gets it back on their return.
struct Loan {
  SeatId player{};
  bool off_the_map = false;  ///< It was veiled for the while.
};
BOOST_DESCRIBE_STRUCT(Loan, (), (player, off_the_map))

inline constexpr const char* common_tongue = "common";

struct Creature {
  static constexpr std::string_view stored_as = "creature";
  CreatureId id{};
  std::string name;
  std::string icon;
  Side side = Side::enemy;
  Size size = Size::medium;
  std::optional<SeatId> holder;

  SceneId scene{};
  Stance stance;

  Senses senses;
  int stealth = 0;
  int perception = 0;
  std::optional<std::string> light;
  std::optional<Hiding> hiding;
  bool veiled = false;
  Ids conditions;
  Ids traits;
  Ids languages{common_tongue};
  bool silent = false;
  int facing = 90;
  std::map<CreatureId, Overruling> overrulings;  ///< Of how it perceives each target.
  std::optional<std::string> shown_name;
  std::optional<Disguise> disguise;
  bool object = false;
  bool idle = false;
  bool alone = false;
  bool played = false;  ///< A player has held it.

  Vitals vitals;
  std::vector<Influenced> influences;
  int influences_given = 0;
  Spent spent;
  std::optional<Readied> readied;
  std::map<std::string, bool> habits;  ///< Whether it takes each reaction, if it is not asked.
  std::map<std::string, int> levels;   ///< Of its conditions, where one has been given.
  bool half_exhausted = false;         ///< Its last level of exhaustion is half of one.
  Records records;
  std::vector<Aura> auras;
  std::optional<Loan> loan;
  std::optional<CreatureId> mount;
  std::optional<CreatureId> rider;
  bool reined = false;  ///< Its rider controls it.
  bool aloft = false;   ///< Only flight holds it at its elevation.
  Pursuit pursuit = Pursuit::watch;

  [[nodiscard]] Space space() const { return stance.space(size); }
  [[nodiscard]] int passive_perception() const { return 10 + perception; }
  [[nodiscard]] bool is_hiding() const { return hiding && !hiding->broken; }

  [[nodiscard]] bool rides_with(CreatureId other) const { return mount == other || rider == other; }

  /// Null if it has none of that kind.
  [[nodiscard]] const Influenced* under(InfluenceKind kind) const {
    const auto found = std::ranges::find_if(
        influences, [kind](const Influenced& one) { return one.influence.kind == kind; });
    return found == influences.end() ? nullptr : &*found;
  }

  /// Around every square from which it looks, and at which others may aim.
  [[nodiscard]] Box box() const {
    const Box own = space().squares().box();
    return stance.peek ? box_around(own, box_of(*stance.peek)) : own;
  }

  [[nodiscard]] Overruling overruling_of(CreatureId target) const {
    const auto found = overrulings.find(target);
    return found == overrulings.end() ? Overruling{} : found->second;
  }

  /// A veiled creature is off stage, even for its friends.
  [[nodiscard]] bool is_in_party() const { return side == Side::party && !veiled; }

  /// Such a creature always shows to players, and lends its eyes to those who watch.
  [[nodiscard]] bool is_with_party() const { return is_in_party() && !alone; }

  /// Whether it has a map of its own, which a veiled party member keeps for its return.
  [[nodiscard]] bool keeps_memories() const { return side == Side::party || holder.has_value(); }

  /// Whether it remembers the ground that it sees. A spell's marker sees none.
  [[nodiscard]] bool explores() const { return is_in_party() || (holder && !object); }

  /// Who holds it makes no difference, or handing it over would show to those who hear it.
  [[nodiscard]] bool is_idle() const { return idle && side != Side::party; }

  /// The party knows its own members for what they are.
  [[nodiscard]] Appearance appearance() const {
    if (side == Side::party) return {name, icon, side, object};
    Appearance look{shown_name ? *shown_name : name, icon, side, object};
    if (disguise) look = {disguise->name, disguise->icon, disguise->side, disguise->object};
    if (look.object) look.side = Side::neutral;
    return look;
  }

  void hand_to(std::optional<SeatId> seat) {
    holder = seat;
    played = played || seat.has_value();
  }

  /// Whatever passes for an object stops doing so when it moves or speaks.
  void stir() {
    if (disguise && disguise->object) disguise.reset();
  }

  /// Whether it has the condition, as its own or from an influence.
  [[nodiscard]] bool has(const std::string& condition) const {
    return conditions.contains(condition) ||
           std::ranges::any_of(influences, [&](const Influenced& one) {
             return one.influence.conditions.contains(condition);
           });
  }

  /// The dead can be stood on, unless they pass for objects.
  [[nodiscard]] bool takes_up_room() const {
    return !veiled && (!conditions.contains("dead") || appearance().object);
  }

  /// Whoever had no hit points wakes.
  void regain(int hit_points) {
    if (vitals.hit_points == 0) {
      conditions.erase("unconscious");
      conditions.erase("dead");
      vitals.successes = vitals.failures = 0;
      vitals.stable = false;
    }
    vitals.hit_points += hit_points;
  }

  /// The longest that it has by nature or by an influence. Echolocation needs ears.
  [[nodiscard]] std::optional<Feet> range_of(Sense sense) const {
    const auto range_in = [sense](const Senses& some) {
      const auto found = some.find(sense);
      return found != some.end() ? std::optional{found->second} : std::nullopt;
    };
    std::optional<Feet> range = range_in(senses);
    if (range && sense == Sense::blindsight && traits.contains("echolocation") && has("deafened"))
      range.reset();
    for (const Influenced& one : influences)
      range = std::max(range, range_in(one.influence.senses));
    return range;
  }

  /// Whether it has the sense, with a range that reaches a distance in units.
  [[nodiscard]] bool senses_by(Sense sense, double distance) const {
    const auto range = range_of(sense);
    return range && distance <= reach_of(*range);
  }
};
BOOST_DESCRIBE_STRUCT(Creature, (),
                      (id, name, icon, side, size, holder, scene, stance, senses, stealth,
                       perception, light, hiding, veiled, conditions, traits, languages, silent,
                       facing, overrulings, shown_name, disguise, object, idle, alone, played,
                       vitals, influences, influences_given, spent, readied, habits, levels,
                       half_exhausted, records, auras, loan, mount, rider, reined, aloft, pursuit))

inline bool leaves_body(const Creature& creature) {
  return creature.conditions.contains("dead") && creature.side != Side::party &&
         !creature.appearance().object;
}

/// The party and its allies are one side.
inline bool on_same_side(Side a, Side b) {
  const auto with_party = [](Side side) { return side == Side::party || side == Side::ally; };
  return a == b || (with_party(a) && with_party(b));
}

/// Whether a walker that knows of the other may pass through its space.
inline bool lets_pass(const Creature& other, const Creature& walker) {
  const Appearance look = other.appearance();
  const int sizes_apart = std::abs(static_cast<int>(other.size) - static_cast<int>(walker.size));
  return !look.object && (on_same_side(walker.side, walker.explores() ? look.side : other.side) ||
                          sizes_apart >= 2 || walker.spent.passes.contains(other.id));
}

}  // namespace earshot
