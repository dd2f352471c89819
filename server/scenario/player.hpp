#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/table/table.hpp"

namespace earshot::scenario {

/// Brings a view's tokens, markers, doors, fixtures, loot and prompts up to date.
void patch_things(protocol::View& view, const protocol::Beat& beat);

/// The tab of a player who holds one creature. It keeps every frame that it is sent.
class Player {
 public:
  /// `creature` is the DM's handle for it.
  Player(TabId tab, SeatId seat, Handle creature) : tab_{tab}, seat_{seat}, creature_{creature} {}

  [[nodiscard]] TabId tab() const { return tab_; }
  [[nodiscard]] SeatId seat() const { return seat_; }
  [[nodiscard]] Handle creature() const { return creature_; }
  [[nodiscard]] const std::vector<std::string>& frames() const { return frames_; }

  void receive(const protocol::Message& message);

  /// Its ids count its own requests alone, as a browser's do.
  protocol::Do request(const protocol::Command& command);

  /// The DM's command for the creature in the player's own handles, unless only a DM may send it.
  /// What the player does not know of gets a handle that names nothing.
  [[nodiscard]] std::optional<protocol::Command> as_its_own(protocol::Command command,
                                                            const protocol::View& dms_view) const;

  /// Its own handle for the prompt, if that is put to it.
  [[nodiscard]] std::optional<Handle> prompt_like(const protocol::Prompt& prompt) const;
  [[nodiscard]] Handle own_token() const;

 private:
  [[nodiscard]] Handle creature_like(Handle creature, const protocol::View& dms_view) const;
  [[nodiscard]] Handle door_like(const protocol::DoorInfo& door) const;
  [[nodiscard]] Handle fixture_like(const protocol::FixtureInfo& fixture) const;
  void translate(protocol::Keeper& keeper, const protocol::View& dms_view) const;
  /// Returns whether it is one of the commands for goods and locks.
  bool translate(protocol::Command& command, const protocol::View& dms_view) const;

  TabId tab_;
  SeatId seat_;
  Handle creature_;
  protocol::View view_;
  std::vector<std::string> frames_;
  int requests_ = 0;
};

}  // namespace earshot::scenario
