#pragma once

// A rider and its mount: where the one sits, how they move together, and how they part.

#include <optional>
#include <string>
#include <vector>

#include "engine/play/play.hpp"
#include "engine/rules/extensions.hpp"

namespace earshot {

/// Null if it has none.
const Creature* mount_of(const World& world, const Creature& rider);
const Creature* rider_of(const World& world, const Creature& mount);

/// On whose legs it goes, whoever has the reins.
const Creature& mount_or_self(const World& world, const Creature& creature);

/// The mount that it controls, or else itself.
const Creature& steed_or_self(const World& world, const Creature& creature);

/// Over the mount's centre. Where that is a corner of squares, it counts as one size larger.
Stance seat_on(const Creature& mount, Size rider);

/// The mount as its rider steers it: it goes by what the rider takes others for, and has no name
/// that the rider might not know.
Creature as_steered(Creature mount, const Creature& rider);

void mount_up(Play& play, CreatureId rider, CreatureId mount, bool controls);

/// Puts the mount's rider, if it has one, where the mount now is.
void carry_rider(World& world, const Creature& mount);

/// Puts it on the free square beside its mount that is nearest to `toward`.
void dismount(Play& play, CreatureId id, std::optional<Square> toward = {});

/// A Dexterity save, for one who rides a mount or a difficult broom. If it fails, it falls off.
void shake_rider(Play& play, CreatureId id, std::string why);

/// As a mount, or as the rider of a mount or an item.
inline bool takes_part_in_riding(const Creature& creature) {
  return creature.mount || creature.rider || creature.under(InfluenceKind::borne) != nullptr;
}

/// Parts those of these who can no longer ride together, and shakes riders who have been knocked
/// prone.
void keep_riders_up(Play& play, const std::vector<CreatureId>& creatures);

/// Offers a rider whose mount has gone down its reaction, to land on its feet.
extern const Consultation landing_upright;

}  // namespace earshot
