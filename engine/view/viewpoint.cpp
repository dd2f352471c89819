#include "engine/view/viewpoint.hpp"

namespace earshot {
namespace {

/// Of the records that the eyes have under some key, the one learnt last.
template <class Record, class Subject>
const Record* latest(const Viewpoint& viewpoint, Subject subject) {
  const Record* best = nullptr;
  for (const Creature* eye : viewpoint.eyes()) {
    const auto* record = viewpoint.world().find<Record>({eye->id, subject});
    if (record != nullptr && (best == nullptr || record->since > best->since)) best = record;
  }
  return best;
}

}  // namespace

Viewpoint::Viewpoint(const Game& game, SeatId seat)
    : game_{&game}, seat_{seat}, is_dm_{game.world().get<Seat>(seat).role == Role::dm} {
  std::vector<const Creature*> friends;
  for (const CreatureId id : game.perception().explorers()) {
    const auto& creature = world().get<Creature>(id);
    if (commands(creature)) {
      eyes_.push_back(&creature);
    } else if (creature.is_in_party()) {
      friends.push_back(&creature);
    }
  }
  // Nobody stares at a black screen: a player without a creature watches with the party.
  if (eyes_.empty() || game.rules().party_shares_sight) {
    eyes_.insert(eyes_.end(), friends.begin(), friends.end());
  }
}

bool Viewpoint::looks_through(CreatureId creature) const {
  return std::ranges::find(eyes_, creature, &Creature::id) != eyes_.end();
}

std::optional<Acquaintance> Viewpoint::acquaintance(CreatureId id) const {
  const auto* creature = world().find<Creature>(id);
  if (creature == nullptr) return {};
  Acquaintance known{.creature = creature, .seen = is_dm_ || looks_through(id)};
  bool noticed = false;
  for (const Creature* eye : eyes_) {
    if (known.seen) break;
    const auto* notice = world().find<Notice>({eye->id, id});
    if (notice == nullptr) continue;
    noticed = true;
    known.seen = notice->awareness == Awareness::seen;
    if (!known.tracked_name) known.tracked_name = notice->name;
  }
  known.shown = known.seen || creature->is_in_party();  // Friends never vanish.
  return known.shown || noticed ? std::optional{known} : std::nullopt;
}

const LastKnown* Viewpoint::last_known(CreatureId id) const {
  if (is_dm_) return nullptr;
  const auto* marker = latest<LastKnown>(*this, id);
  return marker != nullptr && !acquaintance(id) ? marker : nullptr;
}

std::optional<protocol::DoorInfo> Viewpoint::door(WallId id, SceneId scene) const {
  if (is_dm_) {
    const auto* wall = world().find<Wall>(id);
    if (wall == nullptr || !wall->is_door() || wall->scene != scene) return {};
    if (wall->kind != WallKind::secret_door)
      return protocol::DoorInfo{wall->from, wall->to, wall->door};
    return protocol::DoorInfo{wall->from,
                              wall->to,
                              wall->door,
                              /*secret=*/true,
                              wall->dc,
                              /*found=*/latest<KnownDoor>(*this, id) != nullptr};
  }
  const auto* known = latest<KnownDoor>(*this, id);
  return known != nullptr && known->scene == scene ? std::optional{known->look} : std::nullopt;
}

bool Viewpoint::may_follow(SceneId scene) const {
  if (is_dm_) return world().find<Scene>(scene) != nullptr;
  return std::ranges::find(eyes_, scene, &Creature::scene) != eyes_.end();
}

bool Viewpoint::may_answer(const Action& action) const {
  const auto* creature = world().find<Creature>(action.waits_on.creature);
  return creature != nullptr && commands(*creature);
}

std::optional<SceneId> Viewpoint::home_scene() const {
  if (!eyes_.empty()) return eyes_.front()->scene;
  const auto scenes = world().all<Scene>();
  return is_dm_ && !scenes.empty() ? std::optional{scenes.back().id} : std::nullopt;
}

std::set<CreatureId> Viewpoint::creatures() const {
  std::set<CreatureId> ids = game_->perception().explorers();
  if (is_dm_) {
    for (const Creature& creature : world().all<Creature>()) ids.insert(creature.id);
    return ids;
  }
  for (const Creature* eye : eyes_) {
    for (const Notice& notice : world().of<Notice>(eye->id)) ids.insert(notice.id.target);
    for (const LastKnown& marker : world().of<LastKnown>(eye->id)) ids.insert(marker.id.target);
  }
  return ids;
}

std::set<WallId> Viewpoint::doors() const {
  std::set<WallId> ids;
  if (is_dm_) {
    for (const Wall& wall : world().all<Wall>()) {
      if (wall.is_door()) ids.insert(wall.id);
    }
    return ids;
  }
  for (const Creature* eye : eyes_) {
    for (const KnownDoor& known : world().of<KnownDoor>(eye->id)) ids.insert(known.id.door);
  }
  return ids;
}

std::optional<Handle> Viewpoint::handle_of(Thing thing) const {
  if (is_dm_) {
    return thing.kind == ThingKind::last_known ? std::nullopt : std::optional{Handle{thing.number}};
  }
  const auto* naming = world().find<Naming>({seat_, thing});
  return naming != nullptr ? std::optional{naming->handle} : std::nullopt;
}

std::optional<std::uint32_t> Viewpoint::number_of(ThingKind kind, Handle handle) const {
  if (is_dm_) return static_cast<std::uint32_t>(handle);
  for (const Naming& naming : world().of<Naming>(seat_)) {
    if (naming.handle == handle && naming.id.thing.kind == kind) return naming.id.thing.number;
  }
  return {};
}

Result<const Creature*> Viewpoint::own_creature(Handle handle) const {
  const auto* creature = named<Creature>(ThingKind::creature, handle);
  if (creature == nullptr || !commands(*creature)) return refuse("You have no such creature.");
  return creature;
}

Result<const Scene*> Viewpoint::scene(Handle handle) const {
  const auto* scene = named<Scene>(ThingKind::scene, handle);
  if (scene == nullptr || !may_follow(scene->id)) return refuse("There is no such scene.");
  return scene;
}

}  // namespace earshot
