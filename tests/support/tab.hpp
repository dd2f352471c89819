#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/table/table.hpp"

namespace earshot::test {

/// A browser's tab: it keeps what it is sent, and applies patches as the client does.
struct Tab {
  TabId id{};
  SeatId seat{};
  protocol::View view;
  std::optional<Handle> scene;
  std::uint64_t sequence = 0;
  std::vector<protocol::Message> messages;

  void receive(const protocol::Message& message);

  /// Every message so far, as it goes over the wire.
  std::vector<std::string> frames() const;
  /// The beats of every patch so far.
  std::vector<protocol::Beat> beats() const;

  bool has_token(std::string_view name) const;
  Handle handle(std::string_view name) const;
  const protocol::Token& token(std::string_view name) const { return view.tokens.at(handle(name)); }
  Square square_of(std::string_view name) const { return token(name).place.value().at; }
  std::vector<Square> markers(protocol::MarkerKind kind) const;
  Handle door_at(Point from) const;

  /// The square's letter in `SightChunk::levels`.
  char level_at(Square square) const;
  bool has_explored(Square square) const;

  /// The text of the last line of the log, which must be talk or narration.
  std::string last_line() const;
};

}  // namespace earshot::test
