#pragma once

#include "engine/rules/rules.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// The creature with the edit made, if every value is within its limits. Its footing is not
/// checked.
Result<Creature> edited(Creature creature, const protocol::CreatureEdit& edit, const Rules& rules);

/// One edit that does both. Where they differ, `later` wins.
protocol::CreatureEdit laid_over(protocol::CreatureEdit later,
                                 const protocol::CreatureEdit& earlier);

}  // namespace earshot
