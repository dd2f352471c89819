// The engine's indexed geometry, against the oracle's test of every wall.

#include <cmath>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "engine/perception/hearing.hpp"
#include "engine/scene/horizon.hpp"
#include "messy_maps.hpp"
#include "protocol/wall_kinds.hpp"
#include "tests/property/oracle/walls.hpp"
#include "variety.hpp"

namespace earshot::test {
namespace {

using protocol::name_of;

const std::vector<Channel> channels{&WallProperties::sight, &WallProperties::light,
                                    &WallProperties::cover};

/// The same walls twice: in an index from which some have been erased again, and in a list.
struct Trial {
  Trial(const protocol::SceneDraft& map, unsigned seed)
      : chance{seed}, region{busy_part(chance, map)}, index{map.size}, list{map.size} {
    for (std::uint32_t i = 0; i < map.walls.size(); ++i) {
      const protocol::WallDraft& draft = map.walls[i];
      const WallProperties properties = draft.properties.value_or(properties_of(draft.kind));
      index.put(std::make_shared<Wall>(
          Wall{WallId{i}, {}, draft.from, draft.to, draft.kind, properties}));
    }
    for (std::uint32_t i = 0; i < map.walls.size(); ++i) {
      if (chance.one_in(20)) {
        index.erase(WallId{i});
      } else {
        list.walls.push_back(oracle::wall_of(map.walls[i]));
      }
    }
  }

  /// Often the very end of a wall, or a hair from it.
  oracle::Spot spot() {
    Point point = chance.point_in(chance.one_in(4) ? squares_of(list.size) : region);
    if (!list.walls.empty() && chance.one_in(6)) {
      const Point end = chance.pick(list.walls).to;
      const Point near{end.x + chance.between(-1, 1), end.y + chance.between(-1, 1)};
      if (squares_of(list.size).box().contains(near)) point = near;
    }
    return {point, chance.one_in(4) ? square_side * chance.between(1, 4) : 0_ft};
  }

  /// Often in line with the end of a wall, as far again beyond it.
  oracle::Spot spot_seen_from(Point origin) {
    if (list.walls.empty() || !chance.one_in(3)) return spot();
    const Point end = chance.pick(list.walls).from;
    const Point beyond{2 * end.x - origin.x, 2 * end.y - origin.y};
    return squares_of(list.size).box().contains(beyond) ? oracle::Spot{beyond} : spot();
  }

  Chance chance;
  Squares region;
  WallIndex index;
  oracle::Encounter list;
};

/// On messy maps, and on the published ones if they are there.
template <class Check>
void for_each_trial(Check check) {
  for (unsigned seed = 1; seed <= seeds(60); ++seed) {
    Chance chance{seed + 300'000};
    const bool is_real = seed % 4 == 0 && !real_maps().empty();
    const auto map = is_real ? chance.pick(real_maps()) : messy_map(chance);
    INFO(map.name, ", seed ", seed);
    Trial trial{map, seed};
    for (int i = 0; i < 20; ++i) check(trial, trial.spot(), trial.chance.pick(channels));
  }
}

std::string text_of(const oracle::Encounter& list, const oracle::Line& line) {
  const auto end = [](const oracle::Spot& spot) {
    return fmt::format("{},{} at {} ft", spot.point.x, spot.point.y, count(spot.elevation));
  };
  std::string text = end(line.from) + " to " + end(line.to);
  for (const oracle::Wall& wall : list.walls) {
    if (!meeting(line, wall.from, wall.to)) continue;
    text += fmt::format("\n{} from {},{} to {},{}", name_of(wall.kind), wall.from.x, wall.from.y,
                        wall.to.x, wall.to.y);
  }
  return text;
}

TEST_CASE("the index and a horizon stop a line as testing every wall does") {
  Variety variety;
  for_each_trial([&](Trial& trial, oracle::Spot from, Channel channel) {
    const Horizon horizon{trial.index, channel, from.point, from.elevation};
    for (int i = 0; i < 200; ++i) {
      const oracle::Spot to = trial.spot_seen_from(from.point);
      INFO(text_of(trial.list, {from, to}));
      const Cover due = grade_of(trial.list, {from, to}, channel);
      const Line line{from.point, to.point, from.elevation, to.elevation};
      REQUIRE(name_of(stop_of(line, channel, trial.index).grade) == name_of(due));
      REQUIRE(name_of(horizon.stop(to.point, to.elevation).grade) == name_of(due));
      variety.add("cover", due);
    }
  });
  variety.check_has_every<Cover>("cover");
}

WallIndex index_with(WallKind kind, const WallProperties& properties) {
  WallIndex index{{4, 4}};
  index.put(
      std::make_shared<Wall>(Wall{WallId{1}, {}, point(2, 0), point(2, 4), kind, properties}));
  return index;
}

TEST_CASE("a line straight down onto a wall of some height meets it") {
  WallProperties properties = properties_of(WallKind::wall);
  properties.height = 10_ft;
  const Line line{point(2, 1), point(2, 1), 20_ft, 0_ft};
  CHECK(stop_of(line, &WallProperties::sight, index_with(WallKind::wall, properties)).grade ==
        Cover::total);
}

TEST_CASE("a flier sees the cells behind a low wall, even an opaque one") {
  const WallIndex index = index_with(WallKind::low_wall, properties_of(WallKind::wall));
  CHECK(Horizon{index, &WallProperties::sight, point(1, 1), 0_ft}.cells_reached({3, 1}) == 0);
  CHECK(Horizon{index, &WallProperties::sight, point(1, 1), 5_ft}.cells_reached({3, 1}) ==
        all_cells);
}

TEST_CASE("what a horizon rules out is stopped in both directions") {
  Variety variety;
  for_each_trial([&](Trial& trial, oracle::Spot from, Channel channel) {
    const Horizon horizon{trial.index, channel, from.point, from.elevation};
    for (int i = 0; i < 200; ++i) {
      const oracle::Spot to = trial.spot_seen_from(from.point);
      const auto margin = [&] { return trial.chance.pick<int>({0, 0, 100, 2000, 9000}); };
      const Box box{{to.point.x - margin(), to.point.y - margin()},
                    {to.point.x + margin(), to.point.y + margin()}};
      if (horizon.may_reach(box)) continue;
      INFO(text_of(trial.list, {from, to}));
      REQUIRE(name_of(grade_of(trial.list, {from, to}, channel)) == "total");
      REQUIRE(name_of(grade_of(trial.list, {to, from}, channel)) == "total");
      variety.add("ruled out");
    }
  });
  variety.check_has({"ruled out"});
}

/// Whether a line touches a wall without properly crossing it: at an end of either.
bool grazes(const oracle::Encounter& list, const oracle::Line& line) {
  const Point from = line.from.point;
  const Point to = line.to.point;
  return std::ranges::any_of(list.walls, [&](const oracle::Wall& wall) {
    return crossing(wall, line) &&
           (oracle::turn(from, to, wall.from) == 0 || oracle::turn(from, to, wall.to) == 0);
  });
}

TEST_CASE("a horizon reaches the cells whose lines nothing stops") {
  Variety variety;
  for_each_trial([&](Trial& trial, oracle::Spot from, Channel channel) {
    const Horizon horizon{trial.index, channel, from.point, from.elevation};
    // Cells only trim what is ruled in sight, and a wall that is edge on casts no shadow in them.
    if (grazes(trial.list, {from, from})) return;
    const auto reaches = [&](Point to) {
      return grade_of(trial.list, {from, {to}}, channel) != Cover::total;
    };
    for (int i = 0; i < 12; ++i) {
      const Square square = square_at(trial.spot_seen_from(from.point).point, trial.list.size);
      const CellMask cells = horizon.cells_reached(square);
      variety.add(cells == 0 || cells == all_cells ? "whole" : "part");
      for (int cell = 0; cell < cells_per_side * cells_per_side; ++cell) {
        const Point to = centre_of_cell(square, cell);
        const bool found = ((cells >> cell) & 1) != 0;
        if (found == reaches(to)) continue;
        // On the very edge of a shadow, a cell may go with either side.
        INFO(text_of(trial.list, {from, {to}}), "\nreached: ", found);
        REQUIRE(grazes(trial.list, {from, {to}}));
        REQUIRE(std::ranges::any_of(directions, [&](Square hair) {
          return found == reaches({to.x + hair.x, to.y + hair.y});
        }));
      }
    }
  });
  variety.check_has({"whole", "part"});
}

TEST_CASE("A search toward one source of sound ends as the search of the whole field does") {
  int round_corners = 0;
  for_each_trial([&](Trial& trial, oracle::Spot /*origin*/, Channel /*channel*/) {
    const auto anyone = [&] {
      const Space space{trial.chance.square_in(trial.region), trial.chance.between(1, 2),
                        trial.chance.one_in(4) ? 10_ft : 0_ft};
      return space.fits(trial.list.size) ? space : Space{space.at};
    };
    const Space listener = anyone();
    const Space source = anyone();
    const auto field = [&](int reach) { return SoundField{trial.index, nullptr, listener, reach}; };
    const double way = field(units(200_ft)).way_from(source);
    if (way > units(200_ft)) return;
    round_corners += way < field(0).straight_from(source) ? 1 : 0;
    const auto least_reach = static_cast<int>(std::ceil(way));
    for (const int reach : {std::max(least_reach - 1, 0), least_reach, least_reach + 500})
      REQUIRE(field(reach).carries_once(source) == field(reach).carries(source, reach));
  });
  CHECK(round_corners > 100);
}

}  // namespace
}  // namespace earshot::test
