#pragma once

#include "floor.hpp"
#include "recording.hpp"

namespace earshot::bench {

/// A longer crawl of the halls runs out of ground to explore, so a measure plays several.
inline constexpr int moves_of_crawl = 500;

struct CrawlPlan {
  int moves = moves_of_crawl;
  int moves_before = 0;  ///< These are played first, and are part of the stored table.
  int copies = 1;        ///< Of the map, each with its enemies. The party stays in the first.
  unsigned seed = 1;
};

/// A dungeon crawl. The party takes half of the steps, heading for unexplored ground. The enemies
/// take the rest, and twelve of them start each leg of the way within 60 ft of the party. Every
/// tenth move is a door or an attack.
Recording crawl(const Floor& floor, const CrawlPlan& plan);

}  // namespace earshot::bench
