#pragma once

// Hit points: losing them, having none, and getting them back.

#include <optional>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// So many death saves of one outcome settle it.
inline constexpr int deciding_saves = 3;

struct Wound {
  int amount = 0;
  std::optional<DamageType> type;
};

struct Harm {
  std::vector<Wound> wounds;
  bool magical = false;
  bool critical = false;
};

/// Returns what it takes, after its defences.
int harm(Play& play, CreatureId victim, Harm harm);

void heal(Play& play, CreatureId patient, int amount, bool by_death_save = false);
/// Without a word in the log. Whoever had none wakes.
void regain(Play& play, CreatureId id, int hit_points, bool by_death_save = false);

/// They never add up: the higher amount stays.
void grant_temporary_hit_points(Play& play, CreatureId creature, int amount);

/// Sets them outright, and lets the creature fall or wake accordingly.
void set_hit_points(Play& play, CreatureId id, int hit_points);

/// Lets one of the party fall at 0 hit points, unless a rule other than `declined` offers it more.
void let_fall(Play& play, CreatureId id, std::string_view declined = {});
/// It falls, dying.
void knock_out(Play& play, CreatureId id);

void stabilise(Play& play, CreatureId id);
void revive(Play& play, CreatureId id);
void kill(Play& play, CreatureId id, std::vector<std::string> reasons = {});
void roll_death_save(Play& play, CreatureId id);

}  // namespace earshot
