// A file of creatures is read and described, and its first creature is put on a map.

#include "server/import/creature_file.hpp"
#include "server/import/inspect_creatures.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

constexpr TabId dm{1};

struct Stage {
  Stage() {
    scene = table.import_scene(founding_seat, {"Cell", {6, 6}}, std::nullopt).value().value;
    table.connect(dm, founding_seat);
  }

  Table table = Table::found({"Table"}, steady_surroundings()).value().value;
  Handle scene{};
};

void place(const StatBlock& block) {
  static Stage stage;
  const Outcome placed = stage.table.receive(
      dm, protocol::Do{"1", protocol::PlaceCreature{{}, stage.scene, {1, 1}, {}, block}});
  deliver(placed);
  const auto* done = std::get_if<protocol::Done>(&placed.deliveries.back().message);
  if (done == nullptr) return;  // The table's own limits have the last word.
  const Handle creature = done->made.value();
  deliver(stage.table.receive(dm, protocol::Ask{"2", protocol::ReadSheet{creature}}));
  stage.table.roll_back();
}

}  // namespace

std::vector<std::string> own_seeds() {
  return files_in("tests/creatures/samples");
}

void try_input(std::string_view input) {
  const auto creatures = import::read_creatures(input);
  if (!creatures) return;
  import::creatures_summary(*creatures);
  import::creatures_json(*creatures);
  place(creatures->front().block);
}

}  // namespace earshot::fuzz
