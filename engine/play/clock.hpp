#pragma once

// The table's clock. Everyone reads it, so only what the party does moves it.

#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

inline constexpr int dawn = 6 * minutes_per_hour;

void run_clock(Play& play, int seconds);

/// These creatures spend the minutes, and the caller lets time pass for them. If any is with the
/// party, the clock moves on, and what else is in the party's scenes grows as much older.
void spend_minutes(Play& play, const std::vector<const Creature*>& group, int minutes);

/// The party's eight hours of travel start anew.
void begin_day_of_travel(World& world);

}  // namespace earshot
