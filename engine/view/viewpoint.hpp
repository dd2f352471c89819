#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/play/game.hpp"

namespace earshot {

/// The DM's handles are the ids themselves.
template <class Id>
Handle dm_handle_of(Id id) {
  return Handle{static_cast<std::uint32_t>(id)};
}

/// How a seat knows of a creature.
struct Acquaintance {
  const Creature* creature = nullptr;
  bool shown = false;  ///< As a token. If not, it is a located marker.
  bool seen = false;
  std::optional<std::string> tracked_name;
};

/// One seat's window on the game: the one place that decides what a seat knows of. Views, handles
/// and the checks of commands all ask here. It is good until the game next changes.
class Viewpoint {
 public:
  Viewpoint(const Game& game, SeatId seat);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const World& world() const { return game_->world(); }
  [[nodiscard]] SeatId seat() const { return seat_; }
  [[nodiscard]] bool is_dm() const { return is_dm_; }

  /// The creatures whose knowledge it has, its own first. For the DM, all who explore.
  [[nodiscard]] const std::vector<const Creature*>& eyes() const { return eyes_; }
  [[nodiscard]] bool looks_through(CreatureId creature) const;
  [[nodiscard]] bool commands(const Creature& creature) const {
    return is_dm_ || creature.holder == seat_;
  }

  [[nodiscard]] std::optional<Acquaintance> acquaintance(CreatureId id) const;
  [[nodiscard]] const LastKnown* last_known(CreatureId id) const;
  [[nodiscard]] std::optional<protocol::DoorInfo> door(WallId id, SceneId scene) const;
  [[nodiscard]] bool may_follow(SceneId scene) const;
  [[nodiscard]] bool may_answer(const Action& action) const;

  /// The scene that a new tab follows.
  [[nodiscard]] std::optional<SceneId> home_scene() const;

  /// Everyone for whom `acquaintance` or `last_known` may have something.
  [[nodiscard]] std::set<CreatureId> creatures() const;
  /// Every door for which `door` may have something.
  [[nodiscard]] std::set<WallId> doors() const;

  [[nodiscard]] std::optional<Handle> handle_of(Thing thing) const;
  [[nodiscard]] std::optional<std::uint32_t> number_of(ThingKind kind, Handle handle) const;

  // A handle that the seat may not use is refused in the same words as one that never existed.
  [[nodiscard]] Result<const Creature*> own_creature(Handle handle) const;
  [[nodiscard]] Result<const Scene*> scene(Handle handle) const;

  /// The record that a handle names. The caller checks that the seat may use it.
  template <class Record>
  [[nodiscard]] const Record* named(ThingKind kind, Handle handle) const {
    const auto number = number_of(kind, handle);
    return number ? world().find<Record>(Key<Record>{*number}) : nullptr;
  }

 private:
  const Game* game_;
  SeatId seat_;
  bool is_dm_;
  std::vector<const Creature*> eyes_;
};

}  // namespace earshot
