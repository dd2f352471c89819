#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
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

/// Whose knowledge a view shows. The DM may borrow a single creature's.
using Lens = std::variant<SeatId, CreatureId>;

/// One seat's window on the game: the one place that decides what a seat knows of. Views, handles
/// and the checks of commands all ask here. It is good until the game next changes.
class Viewpoint {
 public:
  /// The seat or creature must exist.
  Viewpoint(const Game& game, Lens lens);
  /// It knows the truth.
  static Viewpoint of_dm(const Game& game);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const World& world() const { return game_->world(); }
  /// Where the ground, walls and doors that its eyes remember are kept.
  [[nodiscard]] const World& memory() const { return glimpse_ ? *glimpse_ : world(); }
  /// A creature's viewpoint has the id of no seat.
  [[nodiscard]] SeatId seat() const { return seat_; }
  [[nodiscard]] Role role() const { return role_; }
  [[nodiscard]] bool is_dm() const { return role_ == Role::dm; }

  /// The creatures whose knowledge it has, its own first. For the DM, all who explore.
  [[nodiscard]] const std::vector<const Creature*>& eyes() const { return eyes_; }
  [[nodiscard]] bool looks_through(CreatureId creature) const;
  [[nodiscard]] bool commands(const Creature& creature) const {
    return is_dm() || creature.holder == seat_ || creature.id == borrowed_;
  }

  [[nodiscard]] std::optional<Acquaintance> acquaintance(CreatureId id) const;
  [[nodiscard]] const LastKnown* last_known(CreatureId id) const;
  /// Whether it knows a creature for what it is, whatever the DM shows.
  [[nodiscard]] bool knows_truly(const Creature& creature) const {
    return is_dm() || looks_through(creature.id);
  }
  /// What it calls a creature, unless that is only an anonymous marker.
  [[nodiscard]] std::optional<std::string> name_for(const Acquaintance& known) const;
  /// The name with the party's number for that copy, if the seat has eyes in the party.
  [[nodiscard]] std::string numbered(const CopyId& copy) const;
  [[nodiscard]] std::optional<protocol::DoorInfo> door(WallId id, SceneId scene) const;
  [[nodiscard]] const KnownFixture* known_fixture(FixtureId id) const;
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
  /// At least one, each once, and no more than a command may name.
  [[nodiscard]] Result<std::vector<const Creature*>> own_creatures(
      const std::vector<Handle>& handles) const;
  [[nodiscard]] Result<const Scene*> scene(Handle handle) const;

  /// The record that a handle names. The caller checks that the seat may use it.
  template <class Record>
  [[nodiscard]] const Record* named(ThingKind kind, Handle handle) const {
    const auto number = number_of(kind, handle);
    return number ? world().find<Record>(Key<Record>{*number}) : nullptr;
  }

 private:
  void look_through_seat(SeatId seat);
  void look_through_creature(CreatureId id);
  /// Whether it is the DM's, which needs no handles of its own.
  [[nodiscard]] bool uses_ids() const { return is_dm() || borrowed_; }

  const Game* game_;
  SeatId seat_{};
  Role role_ = Role::player;
  std::optional<CreatureId> borrowed_;
  std::vector<const Creature*> eyes_;
  /// What a borrowed creature that keeps no memories sees at this moment.
  std::shared_ptr<const World> glimpse_;
};

}  // namespace earshot
