#include <fmt/ranges.h>

#include "engine/geometry/cells.hpp"
#include "percepts.hpp"
#include "tests/property/oracle/sound.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// The new lines of one kind in the DM's log, which leaves nothing out.
template <class Kind>
std::vector<Kind> lines_of(const Turn& turn) {
  std::vector<Kind> lines;
  if (is_any<Undo, Redo>(turn)) return lines;
  for (const Beat& beat : turn.beats) {
    if (!beat.log) continue;
    for (const auto& [number, line] : *beat.log) {
      if (line && std::holds_alternative<Kind>(line->event))
        lines.push_back(std::get<Kind>(line->event));
    }
  }
  return lines;
}

const Creature* called(const Instant& now, const std::string& name) {
  for (const auto& [id, creature] : now.creatures) {
    if (creature.name == name) return &creature;
  }
  return nullptr;
}

/// `makes_out` is the oracle's test for a sound, or for its words.
bool reaches(const Instant& now, const Creature& eye, SceneId scene, const Space& source,
             Volume volume, decltype(oracle::hears)* makes_out = oracle::hears) {
  const oracle::Figure figure{
      .at = source.at, .span = source.span, .sheet = {.elevation = source.elevation}};
  return eye.scene == scene && !eye.object && !now.is_under_fog(eye, source) &&
         makes_out(now.encounter(scene), now.figure(eye), figure, volume);
}

void add_speech(Percepts& percepts, const Instant& now, const Creature& eye, const Speech& speech) {
  const Creature& speaker = *called(now, speech.speaker.value());
  const auto overruled = eye.overruling_of(speaker.id).audible;
  const auto arrives = [&](auto test) {
    return !speaker.veiled && speaker.scene == eye.scene &&
           overruled.value_or(
               reaches(now, eye, speaker.scene, speaker.space(), speech.volume, test));
  };
  const bool speaks = speaker.id == eye.id;
  if (!speaks && !arrives(oracle::hears)) return;
  const std::string language = speech.language.value_or("");
  const bool clear =
      speaks || (eye.languages.contains(language) && arrives(oracle::makes_out_words));
  percepts.insert(fmt::format("{} hears a voice of volume {} on {}: {}", eye.name,
                              static_cast<int>(speech.volume), text_of(speaker.space()),
                              clear ? speech.text.value() + language : ""));
}

void add_doors_heard(Percepts& percepts, const Turn& turn, const Instant& now,
                     const Creature& eye) {
  for (const Wall& door : now.world().all<Wall>()) {
    if (door.is_open() == turn.before->world().get<Wall>(door.id).is_open()) continue;
    const Point middle = point_along(door.segment(), 0.5);
    const Squares sides = squares_touching(Box{middle, middle}.grown(units_per_square / 2 - 1),
                                           now.world().get<Scene>(door.scene).size);
    const auto is_heard = [&](Square side) {
      return reaches(now, eye, door.scene, {side}, Volume::normal);
    };
    if (std::ranges::any_of(sides, is_heard)) percepts.insert(eye.name + " hears a door");
  }
}

void add_fog(Percepts& percepts, const Turn& turn, const Creature& eye, const PaintFog& paint) {
  const bool is_for_it =
      !paint.creatures || std::ranges::count(*paint.creatures, static_cast<Handle>(eye.id)) > 0;
  if (!is_for_it || static_cast<SceneId>(paint.scene) != eye.scene) return;
  const World& world = turn.after->world();
  const MapSize map = world.get<Scene>(eye.scene).size;
  const CellSet cells = paint.shape ? CellSet::within(*paint.shape, map) : CellSet::whole(map);
  std::vector<Square> squares;
  for (const Square square : squares_of(map)) {
    if (cells.at(square) == 0) continue;
    squares.push_back(square);
    percepts.insert(fmt::format("{} has {},{} painted {}: {:x}", eye.name, square.x, square.y,
                                paint.reveal, cells.at(square)));
  }
  const auto shows = [&](Point point) { return cells.contains(point); };
  if (!paint.reveal) return;
  add_walls(percepts, world, eye, squares, shows, turn.before->world());
  for (const Fixture& fixture : world.all<Fixture>()) {
    if (fixture.scene == eye.scene && !fixture.veiled && !fixture.must_be_found() &&
        shows(fixture.at))
      percepts.insert(eye.name + " is shown something at " + text_of(fixture.at));
  }
}

void add_markers(Percepts& percepts, const World& world, const Creature& eye,
                 std::optional<MarkerKind> kind = {}) {
  for (const LastKnown& marker : world.of<LastKnown>(eye.id)) {
    if (marker.kind != kind.value_or(marker.kind)) continue;
    percepts.insert(fmt::format("{} has {} in mind on {}", eye.name,
                                marker.name.value_or("a place"), text_of(marker.space)));
  }
}

/// Whoever comes to look through a party member's eyes is told all that it remembers.
void add_memories(Percepts& percepts, const World& world, const Creature& eye) {
  const auto add = [&](const std::string& thing) {
    percepts.insert(eye.name + " recalls " + thing);
  };
  add_markers(percepts, world, eye);
  for (const Notice& notice : world.of<Notice>(eye.id)) {
    if (notice.name) add(*notice.name);
  }
  for (const ExploredGround& ground : world.of<ExploredGround>(eye.id)) {
    if (ground.id.scene == eye.scene)
      add(fmt::format("{}: {:x}", key_of(ground.id.chunk), fmt::join(ground.cells, " ")));
  }
  for (const ExploredWalls& walls : world.of<ExploredWalls>(eye.id)) {
    if (walls.id.scene != eye.scene) continue;
    for (const auto& [square, stroke, parts] : walls.strokes)
      add(fmt::format("{}-{}: {:x}", text_of(stroke.from), text_of(stroke.to), parts));
  }
  for (const KnownFixture& fixture : world.of<KnownFixture>(eye.id)) {
    if (fixture.scene == eye.scene) add("something at " + text_of(fixture.at));
  }
  for (const KnownDoor& door : world.of<KnownDoor>(eye.id)) {
    if (door.scene != eye.scene || door.covered) continue;
    add(fmt::format("a door at {}: {} {}", text_of(door.look.from),
                    door.look.state == DoorState::open, door.look.secret));
  }
}

void add_touch(Percepts& percepts, const Turn& turn, const Instant& now, const Creature& eye) {
  const auto is_its = [&](const Narration& line) {
    return line.text.starts_with(eye.name + " bumps into ");
  };
  if (std::ranges::none_of(lines_of<Narration>(turn), is_its)) return;
  for (const auto& [id, other] : now.creatures) {
    if (other.scene == eye.scene && !other.veiled && steps_between(eye.space(), other.space()) <= 1)
      percepts.insert(eye.name + " bumps about near " + text_of(other.space()));
  }
}

/// A trap that goes off under a friend, or under someone of whom the eye keeps track.
void add_traps_sprung(Percepts& percepts, const Turn& turn, const Instant& now,
                      const Creature& eye) {
  for (const Fixture& trap : now.world().all<Fixture>()) {
    const auto* former = turn.before->world().find<Fixture>(trap.id);
    if (!trap.trap || former == nullptr || former->look == trap.look) continue;
    for (const auto& [id, victim] : now.creatures) {
      const bool is_known = id == eye.id || victim.is_with_party() ||
                            now.world().find<Notice>({eye.id, id}) != nullptr;
      if (is_known && victim.scene == trap.scene &&
          victim.space().overlaps({square_at(trap.at, now.world().get<Scene>(trap.scene).size)}))
        percepts.insert(eye.name + " knows that a trap went off at " + text_of(trap.at));
    }
  }
}

void add_for_eye(Percepts& percepts, const Turn& turn, const Instant& before, const Instant& after,
                 const Creature& eye) {
  const Command& command = turn.command.value();
  const auto is_it = [&](const Creature* old) {
    return old->id == eye.id && old->side == eye.side;
  };
  if (eye.side == Side::party && std::ranges::none_of(before.eyes(), is_it))
    add_memories(percepts, after.world(), eye);
  for (const Speech& speech : lines_of<Speech>(turn)) {
    add_speech(percepts, before, eye, speech);
    add_markers(percepts, after.world(), eye, MarkerKind::pointed_out);
  }
  add_touch(percepts, turn, after, eye);
  add_traps_sprung(percepts, turn, after, eye);
  if (is_any<SetDoor>(turn)) add_doors_heard(percepts, turn, after, eye);
  if (is_any<DismissMarker>(turn)) {
    Percepts left;
    Percepts had;
    add_markers(left, after.world(), eye);
    add_markers(had, before.world(), eye);
    std::ranges::set_difference(had, left, std::inserter(percepts, percepts.end()));
  }
  if (const auto* paint = std::get_if<PaintFog>(&command)) add_fog(percepts, turn, eye, *paint);
  const auto* noise = std::get_if<MakeNoise>(&command);
  if (noise != nullptr &&
      reaches(before, eye, static_cast<SceneId>(noise->scene), {noise->at}, noise->volume)) {
    percepts.insert(eye.name + " hears a noise on " + text_of(Space{noise->at}));
  }
  const auto* reveal = std::get_if<RevealDoor>(&command);
  if (reveal != nullptr && eye.is_in_party()) {
    const auto& door = after.world().get<Wall>(static_cast<WallId>(reveal->door));
    percepts.insert(fmt::format("{} is shown a door at {}: {} {}", eye.name, text_of(door.from),
                                door.is_open(), door.kind == WallKind::secret_door));
  }
}

}  // namespace

bool has_bump(const Turn& turn) {
  return std::ranges::any_of(lines_of<Narration>(turn), [](const Narration& line) {
    return line.text.find(" bumps into ") != std::string::npos;
  });
}

Percepts events_in(const Turn& turn) {
  Percepts percepts;
  if (!turn.command) return percepts;
  const Instant before{*turn.before};
  const Instant after{*turn.after};
  const auto* chat = std::get_if<Chat>(&*turn.command);
  if (is_any<TakeStairs>(turn) && before.creatures == after.creatures) {
    for (const Narration& line : lines_of<Narration>(turn)) {
      const auto is_its = [&](const Creature* eye) {
        return eye->holder == watched_seat && line.text.starts_with(eye->name + " tries");
      };
      if (std::ranges::any_of(before.eyes(), is_its)) percepts.insert("barred stairs");
    }
  }
  if (chat != nullptr && (!chat->text.starts_with('/') || chat->text.starts_with("/r ")))
    percepts.insert("table talk: " + chat->text);
  for (const Roll& roll : is_any<Act>(turn) ? lines_of<Roll>(turn) : std::vector<Roll>{}) {
    const Creature& roller = *called(before, roll.roller);
    if (roller.is_with_party() || roller.holder == watched_seat)
      percepts.insert(
          fmt::format("{} rolls {}: {}", roll.roller, roll.result.formula, roll.result.total));
  }
  for (const Creature* eye : after.eyes()) add_for_eye(percepts, turn, before, after, *eye);
  return percepts;
}

}  // namespace earshot::test
