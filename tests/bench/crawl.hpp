#pragma once

#include <vector>

#include "protocol/map.hpp"

namespace earshot::bench {

/// What one accepted one-square step cost.
struct Step {
  bool by_party = false;
  double ruling_ms = 0;    ///< The command, perception, every seat's patch and the rows to store.
  double wording_ms = 0;   ///< Writing those patches as JSON.
  double patch_bytes = 0;  ///< To the seat that moved.
};

/// Plays a dungeon crawl at one table, without sockets or storage. Six players with torches and
/// darkvision take half of the steps, heading for unexplored ground. The DM's forty enemies take
/// the rest: half of them hide, and twelve start each leg of the way within 60 ft of the party.
std::vector<Step> crawl(const protocol::SceneDraft& map, int steps);

}  // namespace earshot::bench
