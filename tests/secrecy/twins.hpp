#pragma once

#include <set>

#include "twin.hpp"

namespace earshot::test {

/// A plain table and one with secrets. Every request is checked: if the watched seat's bytes
/// differ, then its percepts must have, or a leak is thrown.
class Twins {
 public:
  /// What became of a command.
  enum class Fate : std::uint8_t { refused, alike, noticed };

  Twins(unsigned seed, const Options& options);

  const Twin& plain() const { return plain_; }
  const Twin& secretive() const { return secretive_; }

  /// A command for each table, or for one alone. Both are taken back unless they are `alike`.
  Fate play(SeatId seat, const std::optional<protocol::Command>& plainly,
            const std::optional<protocol::Command>& secretly);
  /// One of the DM's, at both tables. It names things by the plain table's handles.
  Fate play_as_dm(const protocol::Command& command);
  Fate ask(const protocol::Query& query);
  Fate reload();

  /// The last turn that was kept at the table with secrets.
  const Turn& last_turn() const { return history_.back().second; }
  /// In every turn that was kept.
  bool percepts_are_alike();

 private:
  Fate settle(SeatId seat, Turn plainly, Turn secretly);
  bool stray_apart(SeatId seat, const Turn& plainly, const Turn& secretly) const;
  Handle counterpart_of(Handle handle) const;

  Twin plain_;
  Twin secretive_;
  int turns_ = 0;
  std::vector<std::pair<Turn, Turn>> history_;
  std::size_t turns_alike_ = 0;            ///< How much of the history is known to seem alike.
  std::map<Handle, Handle> counterparts_;  ///< Of what the DM has made or done at both tables.
  std::set<Handle> open_deeds_;  ///< At the table with secrets. Some changed nothing at the other.
};

}  // namespace earshot::test
