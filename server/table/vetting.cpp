#include "server/table/vetting.hpp"

#include "engine/commands/checks.hpp"
#include "engine/commands/map_checks.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

/// A shape may reach a whole map's side beyond its map.
constexpr int farthest_square = 2 * limits::map_side;
/// Ids and counts go on from the stored ones, and must never wrap.
constexpr std::uint32_t highest_count = 1U << 31;

bool is_between(int value, int least, int most) {
  return value >= least && value <= most;
}
bool is_within(int value, int bound) {
  return is_between(value, -bound, bound);
}
bool is_reach(Feet feet) {
  return is_between(count(feet), 0, limits::hit_points);
}

// What single kinds of value must hold. The bounds are looser than those of commands, since play
// can take a value past those, and are tight enough for sums to be exact and loops to be short.

template <class Value>
bool is_whole(const Value& /*value*/) {
  return true;
}
bool is_whole(Feet feet) {
  return is_within(count(feet), limits::sheet_number);
}
bool is_whole(const Senses& senses) {
  return std::ranges::all_of(senses | std::views::values, is_reach);
}
bool is_whole(const Speeds& speeds) {
  return std::ranges::all_of(speeds | std::views::values, is_reach);
}
bool is_whole(const Radiance& light) {
  return is_reach(light.bright) && is_reach(light.dim);
}
bool is_whole(const Light& light) {
  return is_reach(light.bright) && is_reach(light.dim);
}
bool is_whole(const Circle& circle) {
  return is_reach(circle.radius);
}
bool is_whole(const Polygon& polygon) {
  return !polygon.corners.empty() && polygon.corners.size() <= limits::corners_of_area;
}
bool is_whole(const Scribble& scribble) {
  return !scribble.points.empty();
}
bool is_whole(const Template& area) {
  return is_reach(area.size) && is_reach(area.width.value_or(0_ft));
}
bool is_whole(const Space& space) {
  return is_between(space.span, 1, span_of(Size::gargantuan) + 1);
}
bool is_whole(const Hazard& hazard) {
  return is_between(hazard.columns, 1, limits::hazard_squares) &&
         is_between(hazard.rows, 1, limits::hazard_squares);
}
bool is_whole(const Power& power) {
  return is_between(power.targets.value_or(1), 1, 10 * limits::creatures_in_command);
}
bool is_whole(const HitDice& dice) {
  return is_between(dice.count, 0, 1'000) && is_between(dice.sides, 1, 1'000);
}
bool is_whole(const Statistics& statistics) {
  return is_between(statistics.level.value_or(1), 1, 20) &&
         std::ranges::all_of(statistics.abilities,
                             [](const auto& score) { return is_between(score.second, 0, 100); });
}
bool is_whole(const Vitals& vitals) {
  return is_between(vitals.exhaustion, 0, 1'000);
}
bool is_whole(const Spent& spent) {
  return is_between(spent.dashes, 0, 100'000);
}
bool is_whole(const Scene& scene) {
  return check_map_size(scene.size) && (!scene.frame || check_frame(*scene.frame, scene.size)) &&
         (!scene.scale || check_scale(*scene.scale));
}
bool is_whole(const Walking& walk) {
  return !walk.ahead.empty();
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

/// What was rolled or said is only shown, and a command that is kept is checked when it is used.
using Inert = boost::mp11::mp_list<protocol::RollResult, protocol::Event, SeenRoll, Take,
                                   protocol::CreatureEdit, protocol::EditStatistics>;
template <class Value>
constexpr bool is_inert = boost::mp11::mp_contains<Inert, Value>::value;

/// For the whole numbers within a value, by its type or the name of its member.
template <class Value>
int bound_for(std::string_view name, int outer) {
  if (std::same_as<Value, Point>) return farthest_square * units_per_square;
  if (std::same_as<Value, Square>) return farthest_square;
  if (std::same_as<Value, Chunk>) return chunk_of({farthest_square, 0}).x;
  const bool is_large =
      name == "price" || name == "minutes" || name == "records" || name == "numbers";
  return is_large ? 2 * limits::days * minutes_per_day : outer;
}

/// Whether it and all within it is whole, and no number is past its bound.
template <class Value>
bool is_sound(const Value& value, int bound = 2 * limits::sheet_number) {
  const auto is_sound_part = [bound](const auto& part) { return is_sound(part, bound); };
  if (!is_whole(value)) return false;
  if constexpr (std::same_as<Value, int> || std::same_as<Value, double>) {
    return value >= -bound && value <= bound;
  } else if constexpr (std::same_as<Value, std::uint32_t>) {
    return value <= highest_count;
  } else if constexpr (protocol::NumberEnum<Value> && !std::same_as<Value, Feet>) {
    return static_cast<std::uint32_t>(value) <= highest_count;
  } else if constexpr (protocol::Struct<Value> && !is_inert<Value>) {
    bool sound = true;
    protocol::for_each_member<Value>([&](const char* name, auto member) {
      sound = sound && is_sound(value.*member, bound_for<Value>(name, bound));
    });
    return sound;
  } else if constexpr (protocol::Variant<Value> && !is_inert<Value>) {
    return std::visit(is_sound_part, value);
  } else if constexpr (protocol::Optional<Value>) {
    return !value || is_sound_part(*value);
  } else if constexpr (protocol::Map<Value>) {
    return std::ranges::all_of(value | std::views::values, is_sound_part);
  } else if constexpr (protocol::List<Value>) {
    return std::ranges::all_of(value, is_sound_part);
  } else {
    return true;
  }
}

template <class Changed>
Result<> check_records(const Changed& changes) {
  std::optional<std::string_view> unsound;
  changes.for_each([&]<class Record>(const Change<Record>& change) {
    for (const Record* record : {change.before.get(), change.after.get()}) {
      if (record != nullptr && !is_sound(*record)) unsound = Record::stored_as;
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

Result<> check_places(const World& world) {
  for (const Creature& creature : world.all<Creature>()) {
    const auto* scene = world.find<Scene>(creature.scene);
    // Only its corner, since a new form may be larger than the map.
    if (scene != nullptr && !Space{creature.stance.at}.fits(scene->size))
      return refuse("A stored creature is off its map.");
  }
  return {};
}

Result<> check_world(const World& world) {
  if (auto sound = check_records(world.changes()); !sound) return sound;
  // Undo and spells can take a table a little past the limits that commands keep.
  constexpr std::size_t slack = 2;
  return check_all(
      {check_places(world), check_count<Seat>(world, limits::seats),
       check_count<Scene>(world, slack * limits::scenes),
       check_count<Creature>(world, slack * limits::creatures),
       check_scenes_of<Creature>(world, slack * limits::creatures),
       check_scenes_of<Wall>(world, slack * limits::walls_in_scene),
       check_scenes_of<Light>(world, slack * limits::lights_in_scene),
       check_scenes_of<Area>(world, slack * limits::areas_in_scene),
       check_scenes_of<Fixture>(world, limits::creatures + (slack * limits::fixtures_in_scene))});
}

/// The game does not rest on a line of a log, a receipt, or the undo history, which goes whole.
std::vector<Row> without_damaged_history(std::span<const Row> rows) {
  const bool can_undo = std::ranges::all_of(
      rows, [](const Row& row) { return row.kind != Deed::stored_as || is_legible(row); });
  std::vector<Row> kept;
  std::ranges::copy_if(rows, std::back_inserter(kept), [&](const Row& row) {
    if (row.kind == Deed::stored_as) return can_undo;
    return (row.kind != Told::stored_as && row.kind != Receipt::stored_as) || is_legible(row);
  });
  return kept;
}

}  // namespace

Result<std::vector<Row>> vetted(std::span<const Row> rows) {
  auto world = world_of(rows);
  if (!world) world = world_of(without_damaged_history(rows));
  if (!world) return refusal_of(world);
  const auto is_unsound = [](const Deed& deed) { return !check_records(deed.changes); };
  if (std::ranges::any_of(world->all<Deed>(), is_unsound))
    world->erase_if<Deed>([](const Deed&) { return true; });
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
