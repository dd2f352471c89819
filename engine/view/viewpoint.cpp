#include "engine/view/viewpoint.hpp"

#include "engine/perception/exploring.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

/// Sets the handle of a creature's last-known marker apart from its own, where handles are ids.
constexpr std::uint32_t last_known_bit = 1U << 31U;

/// Of the records that the eyes have under some key, the one learnt last.
template <class Record, class Subject, class Test>
const Record* latest(const World& world, const Viewpoint& viewpoint, Subject subject, Test counts) {
  const Record* best = nullptr;
  for (const Creature* eye : viewpoint.eyes()) {
    const auto* record = world.find<Record>({eye->id, subject});
    if (record != nullptr && counts(*record) && (best == nullptr || record->since > best->since))
      best = record;
  }
  return best;
}

constexpr auto any = [](const auto& /*record*/) { return true; };

}  // namespace

Viewpoint::Viewpoint(const Game& game, Lens lens) : game_{&game} {
  if (const auto* seat = std::get_if<SeatId>(&lens)) {
    look_through_seat(*seat);
  } else {
    look_through_creature(std::get<CreatureId>(lens));
  }
}

Viewpoint Viewpoint::of_dm(const Game& game) {
  const auto seats = game.world().all<Seat>();
  return {game, (*std::ranges::find(seats, Role::dm, &Seat::role)).id};
}

void Viewpoint::look_through_seat(SeatId seat) {
  const Rules& rules = game_->rules();
  seat_ = seat;
  role_ = world().get<Seat>(seat).role;
  std::vector<const Creature*> friends;
  for (const CreatureId id : game_->perception().explorers()) {
    const auto& creature = world().get<Creature>(id);
    if (commands(creature)) {
      eyes_.push_back(&creature);
    } else if (creature.is_with_party()) {
      friends.push_back(&creature);
    }
  }
  const bool is_down = std::ranges::all_of(
      eyes_, [&](const Creature* own) { return rules.is(Effect::unaware, *own); });
  if (role_ == Role::screen || rules.party_shares_sight || (is_down && rules.the_fallen_watch)) {
    eyes_.insert(eyes_.end(), friends.begin(), friends.end());
  }
}

void Viewpoint::look_through_creature(CreatureId id) {
  const auto& creature = world().get<Creature>(id);
  borrowed_ = id;
  eyes_ = {&creature};
  if (creature.explores()) return;
  auto glimpse = std::make_shared<World>();
  glimpse->put(Counter{});
  const Watcher& watcher = game_->perception().of(creature);
  explore(*glimpse, watcher, watcher.sight().squares(watcher.stage().scene.size));
  notice_changes(world(), *glimpse, watcher);
  glimpse_ = std::move(glimpse);
}

bool Viewpoint::looks_through(CreatureId creature) const {
  return std::ranges::find(eyes_, creature, &Creature::id) != eyes_.end();
}

std::optional<Acquaintance> Viewpoint::acquaintance(CreatureId id) const {
  const auto* creature = world().find<Creature>(id);
  if (creature == nullptr) return {};
  Acquaintance known{.creature = creature, .seen = knows_truly(*creature)};
  bool noticed = false;
  for (const Creature* eye : eyes_) {
    if (known.seen) break;
    const auto* notice = track_of(world(), {eye->id, id});
    if (notice == nullptr) continue;
    noticed = true;
    known.seen = notice->awareness == Awareness::seen;
    if (!known.tracked_name) known.tracked_name = notice->name;
  }
  // Friends never vanish.
  known.shown = known.seen || (creature->is_with_party() && !glimpse_);
  return known.shown || noticed ? std::optional{known} : std::nullopt;
}

const LastKnown* Viewpoint::last_known(CreatureId id) const {
  if (is_dm()) return nullptr;
  const auto* marker = latest<LastKnown>(world(), *this, id, any);
  return marker != nullptr && !acquaintance(id) ? marker : nullptr;
}

std::optional<std::string> Viewpoint::name_for(const Acquaintance& known) const {
  const Creature& creature = *known.creature;
  if (knows_truly(creature)) return creature.name;
  if (!known.shown && !known.tracked_name) return {};
  return numbered({creature.scene,
                   known.shown ? std::string{creature.appearance().name} : *known.tracked_name,
                   creature.id});
}

std::string Viewpoint::numbered(const CopyId& copy) const {
  const auto* record =
      std::ranges::any_of(eyes_, &Creature::is_with_party) ? world().find<Copy>(copy) : nullptr;
  return record != nullptr && record->number > 1 ? fmt::format("{} {}", copy.name, record->number)
                                                 : copy.name;
}

std::optional<protocol::DoorInfo> Viewpoint::door(WallId id, SceneId scene) const {
  if (is_dm()) {
    const auto* wall = world().find<Wall>(id);
    if (wall == nullptr || !wall->is_door() || wall->scene != scene) return {};
    protocol::DoorInfo info{.from = wall->from,
                            .to = wall->to,
                            .state = wall->door,
                            .broken = wall->shows_broken(),
                            .sturdiness = wall->sturdiness};
    if (wall->kind != WallKind::secret_door) return info;
    info.secret = true;
    info.dc = wall->dc;
    info.found = latest<KnownDoor>(world(), *this, id, any) != nullptr;
    return info;
  }
  const auto* known =
      latest<KnownDoor>(memory(), *this, id, [](const KnownDoor& door) { return !door.covered; });
  return known != nullptr && known->scene == scene ? std::optional{known->look} : std::nullopt;
}

const KnownFixture* Viewpoint::known_fixture(FixtureId id) const {
  return latest<KnownFixture>(memory(), *this, id, any);
}

bool Viewpoint::may_follow(SceneId scene) const {
  if (is_dm()) return world().find<Scene>(scene) != nullptr;
  return std::ranges::find(eyes_, scene, &Creature::scene) != eyes_.end();
}

bool Viewpoint::may_answer(const Action& action) const {
  const auto* creature = world().find<Creature>(action.waits_on.creature);
  return creature != nullptr && (is_dm() || (creature->holder == seat_ && !action.waits_on.for_dm));
}

std::optional<SceneId> Viewpoint::home_scene() const {
  const auto is_out = [&](const Creature* eye) { return game_->rules().is(Effect::unaware, *eye); };
  if (!eyes_.empty()) return std::ranges::min(eyes_, {}, is_out)->scene;
  const auto scenes = world().all<Scene>();
  return is_dm() && !scenes.empty() ? std::optional{scenes.back().id} : std::nullopt;
}

std::set<CreatureId> Viewpoint::creatures() const {
  std::set<CreatureId> ids = game_->perception().explorers();
  if (is_dm()) {
    for (const Creature& creature : world().all<Creature>()) ids.insert(creature.id);
    return ids;
  }
  for (const Creature* eye : eyes_) {
    ids.insert(eye->id);
    for (const Notice& notice : world().of<Notice>(eye->id)) ids.insert(notice.id.target);
    for (const LastKnown& marker : world().of<LastKnown>(eye->id)) ids.insert(marker.id.target);
  }
  return ids;
}

std::set<WallId> Viewpoint::doors() const {
  std::set<WallId> ids;
  if (is_dm()) {
    for (const Wall& wall : world().all<Wall>()) {
      if (wall.is_door()) ids.insert(wall.id);
    }
    return ids;
  }
  for (const Creature* eye : eyes_) {
    for (const KnownDoor& known : memory().of<KnownDoor>(eye->id)) ids.insert(known.id.door);
  }
  return ids;
}

std::optional<Handle> Viewpoint::handle_of(Thing thing) const {
  if (uses_ids())
    return Handle{thing.number | (thing.kind == ThingKind::last_known ? last_known_bit : 0)};
  const auto* naming = world().find<Naming>({seat_, thing});
  return naming != nullptr ? std::optional{naming->handle} : std::nullopt;
}

std::optional<std::uint32_t> Viewpoint::number_of(ThingKind kind, Handle handle) const {
  if (uses_ids()) return static_cast<std::uint32_t>(handle);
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

Result<std::vector<const Creature*>> Viewpoint::own_creatures(
    const std::vector<Handle>& handles) const {
  if (handles.empty()) return refuse("Select the creatures.");
  if (handles.size() > limits::creatures_in_command)
    return refuse("One command can name at most {} creatures.", limits::creatures_in_command);
  std::vector<const Creature*> creatures;
  for (const Handle handle : handles) {
    const auto creature = own_creature(handle);
    if (!creature) return refusal_of(creature);
    if (std::ranges::count(creatures, *creature) == 0) creatures.push_back(*creature);
  }
  return creatures;
}

Result<const Scene*> Viewpoint::scene(Handle handle) const {
  const auto* scene = named<Scene>(ThingKind::scene, handle);
  if (scene == nullptr || !may_follow(scene->id)) return refuse("There is no such scene.");
  return scene;
}

}  // namespace earshot
