#include "engine/view/touched.hpp"

#include "engine/view/map_view.hpp"
#include "engine/view/tabletop_view.hpp"

namespace earshot {
namespace {

/// Notes the keys that each kind of record shows in.
class Toucher {
 public:
  Toucher(const Viewpoint& seat, std::optional<SceneId> scene, Touched& keys)
      : seat_{&seat}, scene_{scene}, keys_{&keys} {}

  void operator()(const Change<Seat>& change) const { keys_->seats.insert(change.latest().id); }
  void operator()(const Change<Pause>& /*change*/) const { keys_->table = true; }
  void operator()(const Change<Copy>& change) const { creature(change.latest().id.creature); }
  void operator()(const Change<Entry>& change) const { keys_->entries.insert(change.latest().id); }
  void operator()(const Change<Profile>& change) const {
    creature(change.latest().id);
    keys_->party = true;
  }
  void operator()(const Change<Casting>& change) const { creature(change.latest().caster); }
  void operator()(const Change<Clock>& /*change*/) const { keys_->party = true; }
  void operator()(const Change<Road>& /*change*/) const { keys_->party = true; }
  void operator()(const Change<Stash>& /*change*/) const { keys_->party = true; }

  void operator()(const Change<Creature>& change) const {
    creature(change.latest().id);
    if (change.latest().rider) creature(*change.latest().rider);
  }

  void operator()(const Change<Notice>& change) const { pair(change.latest().id); }
  void operator()(const Change<LastKnown>& change) const { pair(change.latest().id); }

  void operator()(const Change<Fixture>& change) const {
    keys_->fixtures.insert(change.latest().id);
    keys_->party = true;
  }
  void operator()(const Change<KnownFixture>& change) const {
    keys_->fixtures.insert(change.latest().id.fixture);
  }
  void operator()(const Change<Drawing>& change) const {
    keys_->drawings.insert(change.latest().id);
  }
  void operator()(const Change<Handout>& change) const {
    keys_->handouts.insert(change.latest().id);
  }

  void operator()(const Change<Action>& change) const {
    keys_->actions.insert(change.latest().id);
    if (change.latest().waits_on.interlude) creature(change.latest().waits_on.creature);
    keys_->cues = true;
  }

  void operator()(const Change<Fight>& change) const {
    keys_->cues = true;
    for (const auto& fight : {change.before, change.after}) {
      if (!fight) continue;
      for (const Squad& squad : fight->squads)
        keys_->creatures.insert(squad.members.begin(), squad.members.end());
      for (const auto& [follower, leader] : fight->leaders) keys_->creatures.insert(follower);
    }
  }

  void operator()(const Change<Light>& change) const {
    if (seat_->is_dm()) keys_->lights.insert(change.latest().id);
    keys_->cues = true;
  }

  void operator()(const Change<Area>& change) const {
    if (seat_->is_dm()) keys_->areas.insert(change.latest().id);
    keys_->cues = true;
  }

  void operator()(const Change<Wall>& change) const {
    keys_->cues = true;
    if (!seat_->is_dm()) return;
    keys_->doors.insert(change.latest().id);
    for (const auto& wall : {change.before, change.after}) {
      if (wall && !wall->is_door()) strokes_near(wall->scene, wall->segment());
    }
  }

  void operator()(const Change<KnownDoor>& change) const {
    const KnownDoor& door = change.latest();
    if (!seat_->looks_through(door.id.creature)) return;
    keys_->doors.insert(door.id.door);
    keys_->cues = true;
    for (const auto& known : {change.before, change.after}) {
      if (known) strokes_near(known->scene, {known->look.from, known->look.to});
    }
  }

  void operator()(const Change<ExploredGround>& change) const {
    if (!is_shown(change.latest().id)) return;
    keys_->explored.insert(change.latest().id.chunk);
    keys_->cues = true;
  }

  void operator()(const Change<ExploredWalls>& change) const {
    if (!seat_->is_dm() && is_shown(change.latest().id))
      keys_->walls.insert(change.latest().id.chunk);
  }

  void operator()(const Change<Naming>& change) const {
    if (change.before && change.before->id.seat == seat_->seat()) {
      keys_->lost.insert(change.before->handle);
    }
  }

  void operator()(const Change<Told>& change) const {
    if (change.latest().id.seat == seat_->seat()) keys_->lines.insert(change.latest().id.number);
  }

  void operator()(const Change<Deed>& change) const {
    if (!seat_->is_dm()) return;
    for (const Told& line : seat_->world().of<Told>(seat_->seat())) {
      if (line.deed == change.latest().id) keys_->lines.insert(line.id.number);
    }
  }

  // These stir everything.
  void operator()(const Change<Settings>& /*change*/) const {}
  void operator()(const Change<Scene>& /*change*/) const {}

  // These show in no view.
  void operator()(const Change<Counter>& /*change*/) const {}
  void operator()(const Change<Receipt>& /*change*/) const {}
  void operator()(const Change<Upload>& /*change*/) const {}

 private:
  void creature(CreatureId id) const {
    keys_->creatures.insert(id);
    keys_->cues = true;
  }

  void pair(const Pair& pair) const {
    if (seat_->looks_through(pair.viewer)) creature(pair.target);
  }

  [[nodiscard]] bool is_shown(const ExploredId& id) const {
    return id.scene == scene_ && (seat_->is_dm() || seat_->looks_through(id.creature));
  }

  void strokes_near(SceneId scene, const Segment& line) const {
    if (scene != scene_) return;
    const MapSize map = seat_->world().get<Scene>(scene).size;
    for (const Chunk chunk : chunks_of(squares_touching(box_around(line.from, line.to), map))) {
      keys_->walls.insert(chunk);
    }
  }

  const Viewpoint* seat_;
  std::optional<SceneId> scene_;
  Touched* keys_;
};

template <class Records>
auto ids_of(const Records& records) {
  std::set<Key<std::ranges::range_value_t<Records>>> ids;
  for (const auto& record : records) ids.insert(record.id);
  return ids;
}

}  // namespace

Touched all_keys(const Viewpoint& seat, std::optional<SceneId> scene) {
  const World& world = seat.world();
  Touched keys{.table = true,
               .party = true,
               .cues = true,
               .glows = true,
               .seats = ids_of(world.all<Seat>()),
               .scenes = ids_of(world.all<Scene>()),
               .creatures = seat.creatures(),
               .actions = ids_of(world.all<Action>()),
               .entries = ids_of(world.all<Entry>()),
               .doors = seat.doors(),
               .fixtures = fixtures_known(seat),
               .drawings = ids_of(world.all<Drawing>()),
               .handouts = ids_of(world.all<Handout>())};
  for (const Told& line : world.of<Told>(seat.seat())) keys.lines.insert(line.id.number);
  if (seat.is_dm()) {
    keys.lights = ids_of(world.all<Light>());
    keys.areas = ids_of(world.all<Area>());
  }
  if (scene) keys.sight = keys.explored = keys.walls = chunks_known(seat, *scene);
  return keys;
}

Touched keys_touched(const Viewpoint& seat, std::optional<SceneId> scene, const BeatChanges& beat) {
  Touched keys;
  beat.records.for_each(Toucher{seat, scene, keys});
  keys.glows = beat.stirred.lamps || (keys.cues && !seat.is_dm());
  if (seat.is_dm()) {
    for (const auto& [lit_scene, chunk] : beat.stirred.light) {
      if (lit_scene == scene) keys.sight.insert(chunk);
    }
  } else {
    for (const auto& [viewer, chunk] : beat.stirred.sight) {
      if (seat.looks_through(viewer)) keys.sight.insert(chunk);
    }
  }
  return keys;
}

}  // namespace earshot
