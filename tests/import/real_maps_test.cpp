#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "reading.hpp"
#include "server/import/export.hpp"
#include "server/import/segment.hpp"

using namespace earshot;
using namespace earshot::import;

namespace {

std::filesystem::path folder() {
  return "../shared/maps";
}

double wall_length(const MapFile& map) {
  double length = 0;
  for (const auto& wall : map.scene.walls) length += distance(wall.from, wall.to);
  return length / units_per_square;
}

}  // namespace

TEST_CASE("Published maps import with their known figures" *
          doctest::skip(!std::filesystem::exists(folder()))) {
  struct Figures {
    std::string file;
    MapSize size;
    double wall_length;
    int doors;
    int secret_doors;
    std::size_t lights;
    bool has_picture;
    Brightness ambient;
  };
  using enum Brightness;
  const std::vector<Figures> maps{
      {"tomb.dd2vtt", {48, 27}, 251.4, 5, 0, 2, true, bright},
      {"quarters.dd2vtt", {10, 10}, 35.3, 6, 0, 0, true, bright},
      {"tower-cropped.dd2vtt", {10, 12}, 65.6, 4, 0, 0, true, bright},
      {"no-walls.dd2vtt", {8, 8}, 0, 0, 0, 0, true, bright},
      {"origin-and-objects.dd2vtt", {10, 10}, 42.9, 1, 0, 2, true, bright},
      {"cave-no-picture.dd2vtt", {65, 39}, 656.6, 22, 0, 40, false, bright},
      {"foundry-v9-hideout.json", {32, 21}, 281.7, 14, 6, 34, false, dark},
      {"foundry-v11-one-way.json", {34, 23}, 323.3, 17, 3, 0, false, dark},
      {"foundry-v13-windows.json", {40, 26}, 183.6, 32, 0, 23, false, bright},
      {"foundry-v11-halls.json", {82, 108}, 2211.5, 3, 1, 39, false, dark},
      {"foundry-v11-caverns.json", {80, 103}, 2158.0, 18, 0, 14, false, dark},
      {"foundry-v11-many-lights.json", {403, 328}, 9633.2, 20, 2, 248, false, dark},
  };
  for (const Figures& known : maps) {
    CAPTURE(known.file);
    const MapFile map = imported(bytes_of(folder() / known.file), known.file);
    const auto count_of = [&](WallKind kind) {
      return std::ranges::count(map.scene.walls, kind, &protocol::WallDraft::kind);
    };

    CHECK(map.scene.size == known.size);
    CHECK(wall_length(map) == doctest::Approx(known.wall_length).epsilon(0.02));
    CHECK(count_of(WallKind::door) == known.doors);
    CHECK(count_of(WallKind::secret_door) == known.secret_doors);
    CHECK(map.scene.lights.size() == known.lights);
    CHECK(map.picture.has_value() == known.has_picture);
    CHECK(map.scene.ambient == known.ambient);

    const MapFile again = imported(universal_vtt_of(map.scene, nullptr).value());
    CHECK(wall_length(again) == doctest::Approx(known.wall_length).epsilon(0.02));
    CHECK(again.scene.lights.size() == known.lights);
  }
}

TEST_CASE("A published map of hexes is an overview map" *
          doctest::skip(!std::filesystem::exists(folder()))) {
  const MapFile map = imported(bytes_of(folder() / "foundry-v11-hex.json"));
  CHECK(map.scene.form == SceneForm::overview);
  CHECK(map.scene.scale == Scale{1, 50, "ft"});
  CHECK(map.scene.size == MapSize{90, 63});
}
