#include "engine/perception/noticing.hpp"

#include "engine/perception/awareness.hpp"

namespace earshot {
namespace {

/// The creature as it was before these changes.
const Creature& formerly(const Creature& creature, const Changes& changes) {
  const auto change = changes.of<Creature>().find(creature.id);
  const bool changed = change != changes.of<Creature>().end() && change->second.before;
  return changed ? *change->second.before : creature;
}

}  // namespace

void take_notice(World& world, const Watcher& viewer, const Creature& target,
                 const Occasion& occasion, const Changes& changes) {
  const Creature& self = viewer.creature();
  const Pair pair{self.id, target.id};
  // Whoever steps out from under the veil has only now arrived.
  if (!self.veiled && formerly(self, changes).veiled && !occasion.rewound)
    world.erase<Notice>(pair);
  const auto* before = world.find<Notice>(pair);
  const bool found = occasion.found.contains(pair);
  History history = before != nullptr || found ? History::noticed : History::hidden;
  if (history == History::noticed && occasion.hider == target.id) {
    history = History::noticed_but_hides_now;
  }
  const Awareness awareness = judge(viewer, target, history).awareness;
  if (awareness == Awareness::hidden && history == History::hidden) return;
  const auto tracked_name = before != nullptr ? before->name : std::nullopt;

  if (awareness != Awareness::hidden) {
    Notice notice{pair, awareness, awareness == Awareness::seen ? target.name : tracked_name};
    if (before != nullptr && *before == notice) return;
    world.put(std::move(notice));
    world.erase<LastKnown>(pair);
    return;
  }

  world.erase<Notice>(pair);
  const bool friends = self.is_in_party() && target.is_in_party();
  if (self.explores() && !friends && !target.veiled && !occasion.stagecraft) {
    world.put(LastKnown{pair, self.scene,
                        found ? target.space() : formerly(target, changes).space(), tracked_name,
                        world.next_id<Moment>()});
  }
}

}  // namespace earshot
