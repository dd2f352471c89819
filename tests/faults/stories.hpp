#pragma once

// What a server is asked to store, recorded once so that it can be replayed many times.

#include <string>
#include <vector>

#include "server/store/change.hpp"

namespace earshot::test {

struct Story {
  std::string first_sql;             ///< It makes the database that the server finds, if any.
  std::vector<store::Commit> steps;  ///< An empty one starts the server, or restarts it.
  std::vector<Row> last_rows;        ///< Of the table that is played at, as it holds them itself.
};

inline const std::string story_table = "evening";

/// A first start, links, a join, walks, talk, a fight, undo, a checkpoint and a restart.
Story typical_evening();

/// The stored sample of format 1 is upgraded, and a table is founded beside its own.
Story upgrade();

}  // namespace earshot::test
