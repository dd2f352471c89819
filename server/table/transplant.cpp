#include "server/table/transplant.hpp"

#include "engine/commands/checks.hpp"
#include "protocol/limits.hpp"
#include "protocol/visit_all.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

/// A shape may reach a whole map's side beyond its map.
constexpr int farthest_square = 2 * limits::map_side;

bool is_within(int value, int bound) {
  return value >= -bound && value <= bound;
}

// Loose bounds, within which the geometry's sums are exact.

bool is_sound(Point point) {
  constexpr int farthest = farthest_square * units_per_square;
  return is_within(point.x, farthest) && is_within(point.y, farthest);
}
bool is_sound(Square square) {
  return is_within(square.x, farthest_square) && is_within(square.y, farthest_square);
}
bool is_sound(Feet feet) {
  return is_within(count(feet), limits::sheet_number);
}
bool is_sound(const Senses& senses) {
  return std::ranges::all_of(senses, [](const auto& sense) { return is_sound(sense.second); });
}

template <class Leaf, class Record>
bool has_sound(const Record& record) {
  bool sound = true;
  protocol::visit_all<Leaf>(record, [&](const Leaf& leaf) { sound = sound && is_sound(leaf); });
  return sound;
}

// What single kinds of record must hold besides.

template <class Record>
bool is_whole(const Record& /*record*/) {
  return true;
}
bool is_whole(const Scene& scene) {
  return check_map_size(scene.size) && (!scene.frame || check_frame(*scene.frame, scene.size)) &&
         (!scene.scale || check_scale(*scene.scale));
}
bool is_whole(const Creature& creature) {
  return is_sound(creature.senses);
}
bool is_whole(const Action& action) {
  return !action.steps.empty();
}
bool is_whole(const ExploredGround& ground) {
  return ground.cells.size() == squares_per_chunk;
}
bool is_whole(const Seat& seat) {
  return (seat.role == Role::dm) == (seat.id == founding_seat);
}

template <class Changed>
Result<> check_records(const Changed& changes) {
  std::optional<std::string_view> unsound;
  changes.for_each([&]<class Record>(const Change<Record>& change) {
    for (const Record* record : {change.before.get(), change.after.get()}) {
      if (record != nullptr && !(has_sound<Point>(*record) && has_sound<Square>(*record) &&
                                 has_sound<Feet>(*record) && is_whole(*record)))
        unsound = Record::stored_as;
    }
  });
  if (unsound) return refuse("A stored {} has a value that is out of range.", *unsound);
  return {};
}

template <class Record>
Result<> check_count(const World& world, std::size_t most) {
  if (world.size<Record>() <= most) return {};
  return refuse("It has more than {} records of the kind {}.", most, Record::stored_as);
}

template <class Record>
Result<> check_scenes_of(const World& world, std::size_t most_in_scene) {
  std::map<SceneId, std::size_t> counts;
  for (const Record& record : world.all<Record>()) {
    if (world.find<Scene>(record.scene) == nullptr)
      return refuse("A stored {} is in a scene that does not exist.", Record::stored_as);
    if (++counts[record.scene] > most_in_scene)
      return refuse("A scene has more than {} of the kind {}.", most_in_scene, Record::stored_as);
  }
  return {};
}

Result<> check_world(const World& world) {
  for (const Deed& deed : world.all<Deed>()) {
    if (auto sound = check_records(deed.changes); !sound) return sound;
  }
  // Undo and spells can take a table a little past the limits that commands keep.
  constexpr std::size_t slack = 2;
  return check_all(
      {check_records(world.changes()), check_count<Seat>(world, limits::seats),
       check_count<Scene>(world, slack * limits::scenes),
       check_count<Creature>(world, slack * limits::creatures),
       check_scenes_of<Creature>(world, slack * limits::creatures),
       check_scenes_of<Wall>(world, slack * limits::walls_in_scene),
       check_scenes_of<Light>(world, slack * limits::lights_in_scene),
       check_scenes_of<Area>(world, slack * limits::areas_in_scene),
       check_scenes_of<Fixture>(world, limits::creatures + (slack * limits::fixtures_in_scene))});
}

}  // namespace

Result<std::vector<Row>> vetted(std::span<const Row> rows) {
  const auto world = world_of(rows);
  if (!world) return refusal_of(world);
  return check_world(*world).map([&] {
    std::vector<Row> anew;
    for (Write& write : writes_of(world->changes())) anew.push_back(std::move(write.row));
    return anew;
  });
}

Result<> check_old_line(const Row& row) {
  try {
    if (row.kind == Told::stored_as && stored_key(told_in(row.value).id) == row.key) return {};
  } catch (const std::exception&) {
    return refuse("An old line of the log cannot be read.");
  }
  return refuse("An old line of the log is misfiled.");
}

Result<> try_out(std::span<const Row> rows, Surroundings surroundings) {
  try {
    return Table::load(rows, std::move(surroundings)).map([&](Table table) {
      for (const Row& row : rows) {
        if (row.kind != Seat::stored_as) continue;
        table.connect(TabId{}, SeatId{static_cast<std::uint32_t>(std::stoul(row.key))});
        table.disconnect(TabId{});
      }
    });
  } catch (const std::exception& error) {
    return refuse("Its records contradict each other ({}).", error.what());
  }
}

}  // namespace earshot
