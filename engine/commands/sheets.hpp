#pragma once

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// The statistics with the edit's fields in place of their own.
Result<Statistics> with_fields(Statistics statistics, const protocol::EditStatistics& edit);

/// They must be sound.
void edit_statistics(Play& play, CreatureId id, const Statistics& statistics);

}  // namespace earshot
