#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/perception/exploring.hpp"

namespace earshot {
namespace {

Result<std::set<CreatureId>> keepers_for(const Play& play, const protocol::PaintFog& command) {
  std::set<CreatureId> keepers;
  if (!command.creatures) {
    keepers.insert(common_map);
    for (const Creature& creature : play.game().world().all<Creature>()) {
      if (creature.keeps_memories()) keepers.insert(creature.id);
    }
    return keepers;
  }
  for (const Handle handle : *command.creatures) {
    const auto creature = play.actor().own_creature(handle);
    if (!creature) return refusal_of(creature);
    if (!(*creature)->explores())
      return refuse("{} is the DM's, and has no fog.", (*creature)->name);
    keepers.insert((*creature)->id);
  }
  if (keepers.empty()) return refuse("Choose whose fog to change.");
  return keepers;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::PaintFog& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  const MapSize map = (*scene)->size;
  if (command.shape) {
    if (const auto valid = check_fog_shape(*command.shape, map); !valid) return refusal_of(valid);
  }
  const auto keepers = keepers_for(play, command);
  if (!keepers) return refusal_of(keepers);

  play.begin_deed((*scene)->id, command.reveal ? "revealing ground" : "covering ground");
  const CellSet cells = command.shape ? CellSet::within(*command.shape, map) : CellSet::whole(map);
  for (const CreatureId keeper : *keepers) {
    (command.reveal ? reveal : cover)(play.world(), keeper, play.stage((*scene)->id), cells);
  }
  play.perceive({.stagecraft = true});
  return Reply{};
}

}  // namespace earshot
