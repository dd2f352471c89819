#pragma once

// What the store can be asked to commit.

#include <chrono>
#include <cstdint>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "protocol/keeping.hpp"
#include "server/store/random.hpp"
#include "server/table/table.hpp"

namespace earshot::store {

BOOST_DEFINE_FIXED_ENUM_CLASS(RightKind, std::uint8_t, host, seat, invitation)

/// What a link gives. The host's names no table, and only a seat's names a seat.
struct Right {
  RightKind kind = RightKind::seat;
  std::string table;
  SeatId seat{};
  bool operator==(const Right&) const = default;
};

struct AddTable {
  std::string table;
  /// Until `SetDeleted` says otherwise, nobody sees it, and the next `Purge` takes it.
  bool is_unfinished = false;
};

struct WriteRows {
  std::string table;
  std::vector<Write> writes;
};

/// It ends the earlier link to the same right, unless that is an invitation.
struct AddLink {
  Digest link;
  Right right;
};

/// A right is held by this many browsers. One more takes it from the one that has had it longest.
inline constexpr std::int64_t most_browsers_with_right = 50;

struct Grant {
  Digest browser;
  Right right;
};

/// Ends every link to the right, and takes it from every browser.
struct Revoke {
  Right right;
};

/// Ends the link to the right, and takes it from every browser but one. With the host's right go
/// the DM's seats that those browsers hold.
struct SignOut {
  Right right;
  Digest staying;
};

/// Where the server last listened, for the links that `earshot host-link` prints.
struct SetUrl {
  std::string url;
};

struct AddCheckpoint {
  std::string table;
  protocol::Checkpoint checkpoint;
  std::string records;
  std::set<std::string> pictures;  ///< Those that its records name.
};

struct RemoveCheckpoint {
  std::string table;
  std::string id;
};

/// A deleted table keeps all that it has, and its links lead nowhere.
struct SetDeleted {
  std::string table;
  bool deleted = true;
};

/// Removes, for good, the tables that were deleted longer ago than this.
struct Purge {
  std::chrono::seconds after{};
};

using Change = std::variant<AddTable, WriteRows, AddLink, Grant, Revoke, SignOut, SetUrl,
                            AddCheckpoint, RemoveCheckpoint, SetDeleted, Purge>;

/// All of it is stored, or none.
using Commit = std::vector<Change>;

}  // namespace earshot::store
