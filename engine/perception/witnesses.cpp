#include "engine/perception/witnesses.hpp"

#include <algorithm>

#include "engine/perception/awareness.hpp"

namespace earshot {

Witnesses witnesses_of(const World& world, const Perception& perception, const Creature& creature) {
  Witnesses witnesses;
  for (const CreatureId member : perception.explorers()) {
    const auto* notice = world.find<Notice>({member, creature.id});
    if (notice != nullptr && world.get<Creature>(member).is_in_party())
      witnesses[member] = notice->awareness;
  }
  return witnesses;
}

Witnesses witnesses_if(const Perception& perception, const Creature& supposed,
                       const Witnesses& so_far) {
  const auto& watchers = perception.in(supposed.scene).watchers();
  Witnesses witnesses;
  for (const CreatureId id : perception.explorers()) {
    const auto member = watchers.find(id);
    if (id == supposed.id || member == watchers.end() || !member->second.creature().is_in_party())
      continue;
    const History history = so_far.contains(id) ? History::noticed : History::hidden;
    const Awareness awareness =
        judge(member->second, supposed, history, Whereabouts::supposed).awareness;
    if (awareness != Awareness::hidden) witnesses[id] = awareness;
  }
  return witnesses;
}

Awareness best_of(const Witnesses& witnesses) {
  Awareness best = Awareness::hidden;
  for (const auto& [member, awareness] : witnesses) best = std::max(best, awareness);
  return best;
}

}  // namespace earshot
