#pragma once

// The bodies of the HTTP routes by which a table is kept: checkpoints, archives and deletion.
// Times are milliseconds since 1970.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/api.hpp"

namespace earshot::protocol {

struct SiteInfo {
  std::optional<std::string> public_url;  ///< Where friends reach the server. It ends in a slash.
};
BOOST_DESCRIBE_STRUCT(SiteInfo, (), (public_url))

struct NewCheckpoint {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NewCheckpoint, (), (name))

struct Checkpoint {
  std::string id;
  std::string name;
  std::int64_t taken = 0;
  bool automatic = false;  ///< It holds what was the present, before a return to another.
};
BOOST_DESCRIBE_STRUCT(Checkpoint, (), (id, name, taken, automatic))

struct Keeping {
  std::vector<Checkpoint> checkpoints;  ///< The newest first.
  std::int64_t bytes = 0;               ///< Of its records, checkpoints and pictures.
  std::int64_t most_bytes = 0;          ///< From here on, uploads are refused.
};
BOOST_DESCRIBE_STRUCT(Keeping, (), (checkpoints, bytes, most_bytes))

struct DeletedTable {
  SeatAddress address;
  std::string name;
  std::int64_t until = 0;  ///< Till then it can be recovered.
};
BOOST_DESCRIBE_STRUCT(DeletedTable, (), (address, name, until))

struct BrokenTable {
  SeatAddress address;
  std::string name;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(BrokenTable, (), (address, name, reason))

/// The tables of which this browser is the DM, and at which nobody can play.
struct Attic {
  std::vector<DeletedTable> deleted;
  std::vector<BrokenTable> broken;
};
BOOST_DESCRIBE_STRUCT(Attic, (), (deleted, broken))

struct ImportedTable {
  SeatAddress address;
  std::vector<std::string> warnings;
};
BOOST_DESCRIBE_STRUCT(ImportedTable, (), (address, warnings))

using KeepingBodies = boost::mp11::mp_list<SiteInfo, NewCheckpoint, Keeping, Attic, ImportedTable>;

}  // namespace earshot::protocol
