#pragma once

// Rulings in words. Each is a phrase that follows its fact, as in "lightly obscured: dim light".

#include <string>

#include "engine/perception/awareness.hpp"
#include "engine/perception/cover.hpp"
#include "engine/view/viewpoint.hpp"

namespace earshot {

inline constexpr const char* by_the_dm = "the DM's ruling";

std::string reason_for(const CoverRuling& ruling, const Viewpoint& seat);

/// Unless `in_full`, it does not name a wall or an area, which the seat may not have seen.
std::string reason_for(const Obscured& obscured, const Creature& viewer, bool in_full);

std::string reason_for(const Verdict& verdict, const Watcher& viewer, const Creature& target);

/// For the DM, who may know how loud the target is and which way its sound takes.
std::string reason_for_hearing(const Watcher& viewer, const Creature& target);

}  // namespace earshot
