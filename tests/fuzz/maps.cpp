// A map file is read, described, exported, and added to a table.

#include "server/import/export.hpp"
#include "server/import/inspect.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {

std::vector<std::string> own_seeds() {
  std::vector<std::string> seeds = files_in("tests/import/maps");
  for (std::string& seed : files_in("tests/fuzz/seeds/maps")) seeds.push_back(std::move(seed));
  return seeds;
}

void try_input(std::string_view input) {
  // Pictures may have any bytes at their end, so the end serves as the file's name.
  const std::string_view name = input.substr(input.size() - std::min(input.size(), 40UL));
  const auto map = import::read_map_file(input, name);
  if (!map) return;
  import::map_summary(*map);
  import::map_json(*map);

  static Table table = Table::found({"Table"}, steady_surroundings()).value().value;
  const auto added = table.import_scene(founding_seat, map->scene, std::nullopt);
  require(added.has_value(), "A table refuses what was read: " + reason_of(added).value_or(""));
  table.roll_back();

  if (const auto exported = import::universal_vtt_of(map->scene, nullptr)) {
    const auto again = import::read_map_file(*exported, name);
    require(again.has_value(), "An export cannot be read: " + reason_of(again).value_or(""));
  }
}

}  // namespace earshot::fuzz
