#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "reading.hpp"
#include "server/import/segment.hpp"

using namespace earshot;
using namespace earshot::import;

namespace {

std::filesystem::path folder() {
  return "../shared/maps";
}

}  // namespace

TEST_CASE("Published maps import with their known figures" *
          doctest::skip(!std::filesystem::exists(folder()))) {
  struct Figures {
    std::string file;
    MapSize size;
    double wall_length;
    int doors;
    std::size_t lights;
    bool has_picture;
  };
  const std::vector<Figures> maps{
      {"tomb.dd2vtt", {48, 27}, 251.4, 5, 2, true},
      {"quarters.dd2vtt", {10, 10}, 35.3, 6, 0, true},
      {"tower-cropped.dd2vtt", {10, 12}, 65.6, 4, 0, true},
      {"no-walls.dd2vtt", {8, 8}, 0, 0, 0, true},
      {"origin-and-objects.dd2vtt", {10, 10}, 42.9, 1, 2, true},
      {"cave-no-picture.dd2vtt", {65, 39}, 656.6, 22, 40, false},
  };
  for (const Figures& known : maps) {
    CAPTURE(known.file);
    const MapFile map = imported(bytes_of(folder() / known.file), known.file);
    double length = 0;
    for (const auto& wall : map.scene.walls) length += distance(wall.from, wall.to);

    CHECK(map.scene.size == known.size);
    CHECK(length / units_per_square == doctest::Approx(known.wall_length).epsilon(0.02));
    CHECK(std::ranges::count(map.scene.walls, WallKind::door, &protocol::WallDraft::kind) ==
          known.doors);
    CHECK(map.scene.lights.size() == known.lights);
    CHECK(map.picture.has_value() == known.has_picture);
    CHECK(map.scene.ambient == Brightness::bright);
  }
  check_refused(bytes_of(folder() / "foundry-v9-hideout.json"), "Foundry");
  check_refused(bytes_of(folder() / "foundry-v13-windows.json"), "Foundry");
}
