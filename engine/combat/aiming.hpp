#pragma once

// Whom and where an action is aimed at, checked on what the seat knows.

#include <optional>
#include <vector>

#include "engine/combat/powers.hpp"
#include "engine/combat/templates.hpp"

namespace earshot {

/// A creature that the seat knows of, or else a square.
struct Mark {
  const Creature* creature = nullptr;
  Space space;
};

struct Aiming {
  std::vector<Mark> marks;
  std::optional<Point> point;
  std::optional<Square> square;
  const StatBlock* form = nullptr;
};

std::optional<protocol::Aim> aim_of(const Means& means, const Power& power);

/// On a stage an area has no place: it strikes those whom its user names, once.
bool is_aimed_by_name(const World& world, const Creature& user, const Power& power);

/// A token or a located marker is its creature. Any other marker is its square.
Result<Mark> mark_named(const Viewpoint& seat, const Creature& user, Handle handle);

/// The cover that the mark has, by the walls that the seat knows.
Cover cover_of(const Viewpoint& seat, const Creature& user, const Mark& mark);

/// Whether the power reaches the mark, past no total cover.
Result<> check_mark(const Viewpoint& seat, const Combatant& user, const Power& power,
                    const Mark& mark);

/// Reads the act's aim. `check_aim` says whether the rules allow it.
Result<Aiming> aiming_of(const Viewpoint& seat, const Combatant& user, const Means& means,
                         const Power& power, const protocol::Act& act);
Result<> check_aim(const Viewpoint& seat, const Combatant& user, const Power& power,
                   const Aiming& aiming);

/// The power's area, by the walls that the seat knows.
Covered area_of(const Viewpoint& seat, const Creature& user, const Power& power, Point aim);

/// Those in the area whom the seat knows of, from west to east.
std::vector<const Creature*> caught_in(const Viewpoint& seat, const Creature& user,
                                       const Power& power, const Covered& covered);

}  // namespace earshot
