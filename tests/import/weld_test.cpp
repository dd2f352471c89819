#include "server/import/weld.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <vector>

#include <doctest/doctest.h>

#include "server/import/segment.hpp"

using namespace earshot;
using namespace earshot::import;
using Walls = std::vector<protocol::WallDraft>;

namespace {

Walls welded(Walls walls, MapSize size = {10, 10}) {
  REQUIRE(weld(walls, size).has_value());
  return walls;
}

bool meet(const protocol::WallDraft& a, const protocol::WallDraft& b) {
  return touch({a.from, a.to}, {b.from, b.to});
}

bool connected(const Walls& walls, std::size_t start, std::size_t goal) {
  std::vector<std::size_t> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (std::size_t other = 0; other < walls.size(); ++other) {
      const bool is_new = std::ranges::count(reached, other) == 0;
      if (is_new && meet(walls[reached[next]], walls[other])) reached.push_back(other);
    }
  }
  return std::ranges::count(reached, goal) == 1;
}

}  // namespace

TEST_CASE("Walls touch only if they share a point") {
  const Segment slant{{0, 0}, {1'000'000, 999'999}};
  CHECK(touch(slant, {{1'000'000, 999'999}, {5, 0}}));
  CHECK(!touch(slant, {{999'999, 999'998}, {999'999, 0}}));
  CHECK(touch(slant, {{999'999, 999'999}, {999'999, 0}}));
  CHECK(!touch({{0, 0}, {4, 4}}, {{5, 5}, {9, 9}}));
}

TEST_CASE("A gap of a tenth of a square closes, and a wider one stays") {
  const Walls near = welded({{{1000, 1000}, {3000, 1000}}, {{3200, 1000}, {5000, 1000}}});
  CHECK(near.size() == 2);
  CHECK(near[0].to == near[1].from);

  const Walls far{{{1000, 1000}, {3000, 1000}}, {{3201, 1000}, {5000, 1000}}};
  CHECK((welded(far) == far));
}

TEST_CASE("An end that misses the middle of a slanted wall reaches it") {
  const Walls walls = welded({{{1000, 1000}, {9001, 4000}}, {{5000, 9000}, {5000, 2600}}});
  CHECK(walls.size() == 2);
  CHECK(meet(walls[0], walls[1]));
  CHECK(distance(walls[1].to, Segment{walls[0].from, walls[0].to}) < 2);
}

TEST_CASE("A corner that misses a wall is bridged once, and stays a corner") {
  const Walls drawn{
      {{1000, 1000}, {9000, 1000}}, {{3000, 5000}, {5000, 1100}}, {{5000, 1100}, {7000, 5000}}};
  Walls expected = drawn;
  expected.push_back({{5000, 1100}, {5000, 1000}});
  CHECK((welded(drawn) == expected));
}

TEST_CASE("A curve of tiny pieces keeps its shape") {
  Walls curve;
  for (int i = 1; i < 20; ++i) {
    curve.push_back({{i * 30, i * i}, {(i + 1) * 30, (i + 1) * (i + 1)}});
  }
  CHECK((welded(curve) == curve));
}

TEST_CASE("An end on the map's edge stays there") {
  const Walls walls = welded({{{0, 5000}, {4000, 9000}}, {{100, 4900}, {4000, 1000}}});
  CHECK(walls[0].from == Point{0, 5000});
  CHECK(meet(walls[0], walls[1]));
}

TEST_CASE("In any tangle, every near miss is closed and every wall stays on the map") {
  const int seeds = std::getenv("EARSHOT_LONG") != nullptr ? 20'000 : 300;
  int misses = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto coordinate = [&](int around) {
      return std::clamp(around + static_cast<int>(random() % 1201) - 600, 0, 4000);
    };
    Walls drawn;
    while (drawn.size() < 12) {
      const Point from{coordinate(400 + (seed % 4 * 1100)), coordinate(2000)};
      const Point to{coordinate(from.x), coordinate(from.y)};
      if (from != to) drawn.push_back({from, to});
    }

    const Walls walls = welded(drawn, {2, 2});
    for (const auto& wall : walls) {
      REQUIRE(wall.from != wall.to);
      REQUIRE(std::min({wall.from.x, wall.from.y, wall.to.x, wall.to.y}) >= 0);
      REQUIRE(std::max({wall.from.x, wall.from.y, wall.to.x, wall.to.y}) <= 4000);
    }
    for (std::size_t a = 0; a < drawn.size(); ++a) {
      for (std::size_t b = 0; b < drawn.size(); ++b) {
        const Segment other{drawn[b].from, drawn[b].to};
        if (std::min(distance(drawn[a].from, other), distance(drawn[a].to, other)) > 200) continue;
        misses += meet(drawn[a], drawn[b]) ? 0 : 1;
        REQUIRE(connected(walls, a, b));
      }
    }
  }
  CHECK(misses > seeds);
}

TEST_CASE("Fifty thousand walls, each missing the next, become unbroken lines") {
  Walls drawn;
  for (int row = 1; row <= 200; ++row) {
    for (int column = 0; column < 250; ++column) {
      drawn.push_back({{column * 2000, row * 2000}, {(column * 2000) + 1900, (row * 2000) + 70}});
    }
  }
  const Walls walls = welded(drawn, {250, 250});
  REQUIRE(walls.size() == drawn.size());
  int joints = 0;
  for (std::size_t i = 1; i < walls.size(); ++i) joints += meet(walls[i - 1], walls[i]) ? 1 : 0;
  CHECK(joints == 200 * 249);
}

TEST_CASE("A gap between two walls of one make is filled with the same, facing the same way") {
  const WallProperties cliff{.sight = {Cover::total}, .only_from = WallSide::left};
  Walls walls{{{1000, 5000}, {3000, 3000}},
              {{3000, 3000}, {1000, 1000}},
              {{5000, 1000}, {3100, 3000}},
              {{3100, 3000}, {5000, 5000}}};
  for (auto& wall : walls) wall.properties = cliff;
  const protocol::WallDraft bridge = welded(walls).at(4);
  CHECK(bridge.properties == cliff);
  CHECK(bridge.from == Point{3000, 3000});
}
