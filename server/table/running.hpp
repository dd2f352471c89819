#pragma once

#include <functional>
#include <map>
#include <set>

#include "engine/commands/commands.hpp"
#include "engine/view/stream.hpp"
#include "server/table/table.hpp"

namespace earshot {

Circumstances circumstances_of(const Surroundings& surroundings,
                               std::function<void(const BeatChanges&)> on_beat);

/// A game with the tabs that watch it. It runs each change as one transaction.
class Table::Running {
 public:
  Running(World world, Surroundings surroundings);

  [[nodiscard]] const Game& game() const { return game_; }

  Outcome connect(TabId tab, SeatId seat);
  Outcome disconnect(TabId tab);
  Outcome receive(TabId tab, const protocol::Request& request);

  /// If `change` is refused or throws, nothing has changed.
  Result<Outcome> transact(SeatId seat, const std::function<Result<>(Play&)>& change);

  /// A transaction that has something to show for it.
  template <class T>
  Result<Made<T>> make(SeatId seat, const std::function<Result<T>(Play&)>& change) {
    T value{};
    return transact(seat,
                    [&](Play& play) {
                      return change(play).map([&](T made) { value = std::move(made); });
                    })
        .map([&](Outcome outcome) { return Made<T>{value, std::move(outcome)}; });
  }

  void roll_back();

  /// Forgets the seat's tabs, without telling anyone.
  void drop_tabs(SeatId seat);

 private:
  Result<Outcome> serve(Stream& stream, const protocol::Do& request, protocol::Done& done);
  Result<Outcome> serve(Stream& stream, const protocol::Ask& request, protocol::Done& done);
  Result<Outcome> pass_on(const Stream& source, const Gesture& gesture) const;
  Outcome announce_presence(SeatId seat);
  Outcome flush();
  void abandon();

  Game game_;
  Surroundings surroundings_;
  std::set<SeatId> online_;
  std::map<TabId, Stream> streams_;
  Changes last_changes_;
};

}  // namespace earshot
