#pragma once

// Hit points: losing them, having none, and getting them back.

#include <optional>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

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
int harm(Play& play, CreatureId victim, const Harm& harm);

void heal(Play& play, CreatureId patient, int amount);

/// They never add up: the higher amount stays.
void grant_temporary_hit_points(Play& play, CreatureId creature, int amount);

/// Sets them outright, and lets the creature fall or wake accordingly.
void set_hit_points(Play& play, CreatureId id, int hit_points);

void stabilise(Play& play, CreatureId id);
void revive(Play& play, CreatureId id);
void kill(Play& play, CreatureId id);
void roll_death_save(Play& play, CreatureId id);

}  // namespace earshot
