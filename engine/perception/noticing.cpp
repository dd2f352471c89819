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

/// What the viewer had been following. A creature brings none of that to its new player.
const Notice* trail_of(const World& world, const Creature& viewer, const Creature& target,
                       const Occasion& occasion, const Changes& changes) {
  const bool handed = !occasion.rewound && is_handed_over(formerly(viewer, changes), viewer);
  return handed ? nullptr : track_of(world, {viewer.id, target.id});
}

/// A body that has been seen stays on the map as one, and needs no marker.
bool is_known_body(const Notice* trail, const Creature& target, bool found) {
  return !found && trail->awareness == Awareness::seen && leaves_body(target);
}

History history_of(bool was_noticed, bool hides_now) {
  if (!was_noticed) return History::hidden;
  return hides_now ? History::noticed_but_hides_now : History::noticed;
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
  const History history = history_of(before != nullptr || found, occasion.hider == target.id);
  const Awareness awareness = judge(viewer, target, history).awareness;
  if (awareness == Awareness::hidden && history == History::hidden) return;
  const Notice* trail = trail_of(world, self, target, occasion, changes);
  const auto tracked_name = trail != nullptr ? trail->name : std::nullopt;
  if (awareness != Awareness::hidden) {
    Notice notice{pair, awareness, tracked_name};
    const bool falls_idle = !formerly(target, changes).idle && !occasion.rewound;
    if (awareness == Awareness::seen) {
      notice.name = target.appearance().name;
    } else if (self.explores() && target.is_idle() && !found && (trail == nullptr || falls_idle) &&
               is_only_heard(viewer, target)) {
      notice = {pair, awareness, std::nullopt, /*vague=*/true};
    }
    if (before != nullptr && *before == notice) return;
    if (!notice.vague) world.erase<LastKnown>(pair);
    world.put(std::move(notice));
    return;
  }

  world.erase<Notice>(pair);
  if (trail == nullptr && !found) return;
  const bool friends = self.is_in_party() && target.is_with_party();
  const bool lies_there = is_known_body(trail, formerly(target, changes), found);
  if (self.explores() && !friends && !lies_there && !target.veiled && !occasion.stagecraft) {
    world.put(LastKnown{pair, self.scene,
                        found ? target.space() : formerly(target, changes).space(), tracked_name,
                        world.next_id<Moment>()});
  }
}

}  // namespace earshot
