#include "engine/scene/strokes.hpp"
#include "percepts.hpp"
#include "protocol/to_json.hpp"
#include "tests/property/oracle/ground.hpp"

namespace earshot::test {
namespace {

void add_lamp(Percepts& percepts, const Creature& eye, const protocol::LightDraft& lamp) {
  const Cone cone = lamp.cone.value_or(Cone{});
  percepts.insert(fmt::format("{} sees a {} lamp at {}: {}/{} ft, cone {}/{}", eye.name,
                              lamp.color.value_or(""), text_of(lamp.at), count(lamp.bright),
                              count(lamp.dim), cone.facing, cone.width));
}

/// A Search decides who knows of a hidden trap, so `memory` is asked.
void add_fixtures(Percepts& percepts, const World& world, const Creature& eye,
                  const std::function<bool(Point)>& shows, const World& memory) {
  for (const Fixture& fixture : world.all<Fixture>()) {
    if (fixture.must_be_found() && memory.find<KnownFixture>({eye.id, fixture.id}) == nullptr)
      continue;
    if (fixture.scene == eye.scene && !fixture.veiled && shows(fixture.at))
      percepts.insert(fmt::format("{} sees {} at {}", eye.name, protocol::json_text(fixture.look),
                                  text_of(fixture.at)));
  }
}

void add_revealed(Percepts& percepts, const Instant& now, const Creature& eye, const World& memory,
                  const World& finds) {
  std::vector<Square> squares;
  for (const Square square : squares_of(now.world().get<Scene>(eye.scene).size)) {
    const auto* ground = now.world().find<ExploredGround>({eye.id, eye.scene, chunk_of(square)});
    const CellMask cells = ground != nullptr ? ground->cells.at(index_in_chunk(square)) : 0;
    if (cells == 0) continue;
    squares.push_back(square);
    percepts.insert(fmt::format("{} is shown {},{}: {:x}", eye.name, square.x, square.y, cells));
  }
  const auto shows = [&](Point point) { return now.is_revealed(eye, point); };
  add_walls(percepts, now.world(), eye, squares, shows, memory);
  add_fixtures(percepts, now.world(), eye, shows, finds);
}

void add_in_sight(Percepts& percepts, const Instant& now, const Creature& eye, const World& memory,
                  const World& finds) {
  const oracle::Encounter encounter = now.encounter(eye.scene);
  const oracle::Figure viewer = now.figure(eye);
  const oracle::Eyesight sight{encounter, viewer};
  std::vector<Square> shown;
  std::set<Square> lit;
  const auto in_sight = sight.squares();
  for (const auto& [square, seen] : in_sight) {
    percepts.insert(fmt::format("{} sees {},{}: {} {} {:x}", eye.name, square.x, square.y,
                                seen.level, seen.air, seen.cells.to_ullong()));
    if (seen.level != '.') shown.push_back(square);
    if (seen.level != '.' && seen.level != 'n' && !viewer.is("blinded")) lit.insert(square);
  }
  const auto shows = [&](Point point) { return sight.has_line_to(point); };
  add_walls(percepts, now.world(), eye, shown, shows, memory);
  const auto sees = [&](Point point) {
    const auto seen = in_sight.find(square_at(point, encounter.size));
    return seen != in_sight.end() && (seen->second.cells.to_ullong() & cell_at(point)) != 0;
  };
  add_fixtures(percepts, now.world(), eye, sees, finds);
  for (const protocol::LightDraft& lamp : encounter.lights) {
    if (lamp.color && lit.contains(square_at(lamp.at, encounter.size)) && shows(lamp.at))
      add_lamp(percepts, eye, lamp);
  }
}

}  // namespace

void add_walls(Percepts& percepts, const World& world, const Creature& eye,
               const std::vector<Square>& squares, const std::function<bool(Point)>& shows,
               const World& memory) {
  std::set<std::string> seen;  // Two walls in one place look like one.
  for (const Wall& wall : world.all<Wall>()) {
    if (wall.scene != eye.scene) continue;
    const auto* known = memory.find<KnownDoor>({eye.id, wall.id});
    const bool is_secret = wall.kind == WallKind::secret_door;
    const bool is_door = wall.is_door() && (!is_secret || wall.is_open() || known != nullptr);
    for (const Square square : squares) {
      const auto stroke = stroke_in(square, wall);
      const Parts parts = stroke ? parts_seen(square, *stroke, all_parts, shows) : 0;
      if (parts == 0) continue;
      if (is_door) {
        seen.insert(fmt::format("a door {}-{}, open {}, secret {}", text_of(wall.from),
                                text_of(wall.to), wall.is_open(),
                                is_secret && (known == nullptr || known->look.secret)));
        continue;
      }
      // A cell's width at a time, so that where one wall ends and the next starts does not count.
      std::vector<Stroke> pieces;
      for (int part = 0; part < cells_per_side; ++part)
        append_runs(square, *stroke, parts & (1U << part), pieces);
      for (const Stroke& piece : pieces) {
        seen.insert(fmt::format("a wall {}-{} of kind {}, {} ft", text_of(piece.from),
                                text_of(piece.to),
                                static_cast<int>(is_secret ? WallKind::wall : wall.kind),
                                count(wall.properties.height.value_or(0_ft))));
      }
    }
  }
  for (const std::string& thing : seen) percepts.insert(eye.name + " sees " + thing);
}

std::vector<Percepts> ground_in(const Turn& turn) {
  using namespace protocol;
  std::vector<Percepts> story;
  for (const Instant& now : instants_of(turn)) {
    // A roll or the DM decides who knows a secret door, so storage is asked.
    const bool may_have_found = !story.empty() && is_any<Act, RevealDoor, Undo, Redo>(turn);
    const World& memory = (may_have_found ? turn.after : turn.before)->world();
    const World& finds = (story.empty() ? turn.before : turn.after)->world();
    Percepts& percepts = story.emplace_back();
    for (const Creature* eye : now.eyes())
      (now.is_simple(eye->scene) ? add_revealed : add_in_sight)(percepts, now, *eye, memory, finds);
  }
  return story;
}

}  // namespace earshot::test
