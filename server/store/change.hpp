#pragma once

// What the store can be asked to commit.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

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

struct Grant {
  Digest browser;
  Right right;
};

/// Ends every link to the right, and takes it from every browser.
struct Revoke {
  Right right;
};

/// Where the server last listened, for the links that `earshot host-link` prints.
struct SetUrl {
  std::string url;
};

using Change = std::variant<AddTable, WriteRows, AddLink, Grant, Revoke, SetUrl>;

/// All of it is stored, or none.
using Commit = std::vector<Change>;

}  // namespace earshot::store
