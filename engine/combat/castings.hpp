#pragma once

// Spells that last, and what they make.

#include <string_view>
#include <vector>

#include "engine/combat/templates.hpp"
#include "engine/play/play.hpp"

namespace earshot {

/// In the order in which they were cast.
std::vector<const Casting*> castings_of(const World& world, CreatureId caster);

/// Null if it concentrates on nothing.
const Casting* concentration_of(const World& world, CreatureId caster);

/// Null if it has no casting of that spell going.
const Casting* latest_casting(const World& world, CreatureId caster, std::string_view spell);

/// The spell that has brought the creature, or null.
const Casting* summons_of(const World& world, CreatureId creature);

/// One that needs concentration ends any other that does.
CastingId begin_casting(Play& play, const Creature& caster, const Spell& spell, int level);

/// Does nothing if it has ended already.
void end_casting(Play& play, CastingId id);

void age_casting(Play& play, const Casting& casting, int rounds);

/// Lays the power's zone, in place of any that the casting had.
void lay_zone(Play& play, CastingId id, const Power& power, const Covered& covered);

/// Brings the darkness or fog that casters carry to where they now stand.
void carry_zones(World& world);

}  // namespace earshot
