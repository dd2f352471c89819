#include <future>
#include <ranges>

#include "cast.hpp"
#include "floor.hpp"
#include "measures.hpp"
#include "served.hpp"

namespace earshot::bench {
namespace {

constexpr int repeats = 10;

/// The slowest of the moves through a real server, and apart from them the one that begins.
void time_slowest(std::string_view name, const Recording& recording, Figures& figures) {
  const Served server{recording};
  Sockets sockets;
  sockets.sit_at(server.address());
  std::vector<double> times;
  for (const Move& move : recording.moves) times.push_back(sockets.time(0, move.errand));
  figures.emplace_back(fmt::format("{}_ms", name), std::ranges::max(times | std::views::drop(1)));
  figures.emplace_back(fmt::format("first_change_ms/{}", name), times.front());
}

/// A table that has just been loaded judges everything at its first change, so that comes first.
void begin(Recorder& table) {
  table.start();
  table.record(Move::Kind::staging, table.dm(),
               protocol::EditCreature{table.dm().handle(hero(0)), {.facing = 180}});
}

void make(Recorder& table, test::Tab& tab, const protocol::Command& command) {
  if (!table.record(Move::Kind::other, tab, command))
    throw std::runtime_error{std::get<protocol::Refused>(tab.messages.back()).reason};
}

/// The party stands around a square, with twelve enemies within 60 ft and the rest anywhere.
void gather_at(Recorder& table, const Floor& floor, Square middle) {
  test::Chance chance{1};
  const std::vector<Square> close = floor.within(3, middle);
  const std::vector<Square> near = floor.within(12, middle);
  for (int i = 0; i < party_size; ++i) add_hero(table, i, [&] { return chance.pick(close); });
  for (int i = 0; i < enemy_count; ++i)
    add_enemy(table, i, [&] { return chance.pick(i < 12 ? near : floor.squares()); });
}

Recording throng() {
  const MapSize size{60, 60};
  Recorder table{protocol::SceneDraft{"Field", size, Brightness::bright}};
  test::Chance chance{1};
  const Placing anywhere = [&] { return chance.square_in(squares_of(size)); };
  for (int i = 0; i < party_size; ++i) add_hero(table, i, anywhere);
  for (int i = party_size; i < 200; ++i) add_enemy(table, i, anywhere);
  begin(table);
  while (table.counted() < repeats) {
    const Square way = directions.at(chance.between(0, 7));
    table.step(table.tabs().at(1), hero(0), table.dm().square_of(hero(0)) + way);
    table.step(table.dm(), enemy(party_size), table.dm().square_of(enemy(party_size)) + way);
  }
  return table.recording();
}

/// The door with the most lights within 100 ft.
Recording busy_door(const protocol::SceneDraft& map) {
  Recorder table{map};
  const auto [door, look] =
      *std::ranges::max_element(table.dm().view.doors, {}, [&](const auto& entry) {
        return std::ranges::count_if(map.lights, [&](const protocol::LightDraft& light) {
          return distance_between(light.at, entry.second.from, 0_ft) <= units(100_ft);
        });
      });
  gather_at(table, Floor{map}, square_at(point_along({look.from, look.to}, 0.5), map.size));
  begin(table);
  for (int i = 0; i < repeats; ++i)
    make(table, table.dm(),
         protocol::SetDoor{door, i % 2 == 0 ? DoorState::open : DoorState::closed});
  return table.recording();
}

Square middle_of(const Floor& floor) {
  return floor.squares().at(floor.squares().size() / 2);
}

Recording shouts(const protocol::SceneDraft& map) {
  const Floor floor{map};
  Recorder table{map};
  gather_at(table, floor, middle_of(floor));
  begin(table);
  for (int i = 0; i < repeats; ++i)
    make(table, table.tabs().at(1 + (i % party_size)), protocol::Chat{"/shout Over here!"});
  return table.recording();
}

Recording dawns(const protocol::SceneDraft& map) {
  const Floor floor{map};
  Recorder table{map};
  gather_at(table, floor, middle_of(floor));
  begin(table);
  for (int i = 0; i < repeats; ++i) {
    make(table, table.dm(),
         protocol::EditScene{.scene = *table.dm().scene,
                             .ambient = i % 2 == 0 ? Brightness::bright : Brightness::dark});
  }
  return table.recording();
}

}  // namespace

void measure_extremes(const Setting& setting, Figures& figures) {
  const Atlas& atlas = setting.atlas;
  // Setting the scenes takes longest, so it has both cores. It ends before anything is timed.
  auto shouting = std::async(std::launch::async, shouts, atlas.dark("foundry-v11-caverns.json"));
  const Recording field = throng();
  const Recording door = busy_door(atlas.dark("foundry-v11-many-lights.json"));
  const Recording dawn = dawns(atlas.dark(halls_file));
  const Recording shout = shouting.get();
  time_slowest("throng", field, figures);
  time_slowest("door", door, figures);
  time_slowest("shout", shout, figures);
  time_slowest("dawn", dawn, figures);
}

}  // namespace earshot::bench
