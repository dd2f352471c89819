#include "engine/perception/perception.hpp"

#include "engine/perception/exploring.hpp"

namespace earshot {
namespace {

bool keeps_memories(const Version<Creature>& creature) {
  return creature && creature->keeps_memories();
}

/// What decides whose eyes a creature lends to which seats.
auto part_played_by(const Version<Creature>& creature, const Rules& rules) {
  using Part = std::tuple<SceneId, bool, bool, bool, std::optional<SeatId>>;
  if (!creature || !creature->explores()) return std::optional<Part>{};
  return std::optional{Part{creature->scene, creature->is_in_party(), creature->alone,
                            rules.is(Effect::unaware, *creature), creature->holder}};
}

/// What a creature remembers once it has changed sides or hands.
void hand_down_memories(World& world, const Change<Creature>& change) {
  const auto& [before, after] = change;
  const bool carries_on =
      keeps_memories(before) && keeps_memories(after) && !is_handed_over(*before, *after);
  if (keeps_memories(before) && !carries_on) forget_all(world, before->id);
  if (keeps_memories(after) && !carries_on) inherit(world, after->id, common_map);

  if (!after || after->side != Side::party || (before && before->side == Side::party)) return;
  for (const Creature& member : world.all<Creature>()) {
    if (member.id != after->id && member.is_with_party()) inherit(world, after->id, member.id);
  }
}

}  // namespace

Perception::Perception(World& world, const Rules& rules) : world_{&world}, rules_{&rules} {
  for (const Creature& creature : world.all<Creature>()) {
    if (creature.explores()) explorers_.insert(creature.id);
  }
}

const SceneWatch& Perception::in(SceneId scene) const {
  return watch(scene);
}

SceneWatch& Perception::watch(SceneId scene) const {
  return watches_.try_emplace(scene, *world_, *rules_, scene).first->second;
}

void Perception::catch_up(const Changes& changes, const Occasion& occasion, Stirred& stirred) {
  take_in_cast(changes, occasion, stirred);
  const bool start_over = occasion.rewound || !changes.of<Settings>().empty();
  stirred.everything = stirred.everything || start_over || !changes.of<Scene>().empty();
  for (const SceneId scene : scenes_touched(changes, occasion)) {
    if (start_over || changes.of<Scene>().contains(scene)) watches_.erase(scene);
    if (world_->find<Scene>(scene) != nullptr) {
      watch(scene).catch_up(*world_, changes, occasion, stirred);
    }
  }
}

std::set<SceneId> Perception::scenes_touched(const Changes& changes,
                                             const Occasion& occasion) const {
  std::set<SceneId> scenes;
  const auto add_scene_of = [&](CreatureId id) {
    if (const auto* creature = world_->find<Creature>(id)) scenes.insert(creature->scene);
  };
  changes.for_each([&]<class Record>(const Change<Record>& change) {
    if constexpr (std::same_as<Record, Settings>) {
      for (const Scene& scene : world_->all<Scene>()) scenes.insert(scene.id);
    } else if constexpr (std::same_as<Record, Scene>) {
      scenes.insert(change.latest().id);
    } else if constexpr (std::same_as<Record, Notice>) {
      add_scene_of(change.latest().id.viewer);
    } else if constexpr (std::same_as<Record, ExploredGround> ||
                         std::same_as<Record, ExploredWalls>) {
      scenes.insert(change.latest().id.scene);
    } else if constexpr (requires(Record record) { scenes.insert(record.scene); }) {
      if (change.before) scenes.insert(change.before->scene);
      if (change.after) scenes.insert(change.after->scene);
    }
  });
  if (occasion.hider) add_scene_of(*occasion.hider);
  for (const Pair& pair : occasion.found) add_scene_of(pair.viewer);
  return scenes;
}

void Perception::take_in_cast(const Changes& changes, const Occasion& occasion, Stirred& stirred) {
  bool anyone_left = occasion.rewound;
  for (const auto& [id, change] : changes.of<Creature>()) {
    const auto& [before, after] = change;
    anyone_left = anyone_left || (before && (!after || after->scene != before->scene));
    if (!occasion.rewound || !keeps_memories(after)) hand_down_memories(*world_, change);
    if (part_played_by(before, *rules_) == part_played_by(after, *rules_)) continue;
    stirred.everything = true;
    explorers_.erase(id);
    if (after && after->explores()) explorers_.insert(id);
  }
  if (!anyone_left) return;
  world_->erase_if<Notice>([&](const Notice& notice) {
    const auto* viewer = world_->find<Creature>(notice.id.viewer);
    const auto* target = world_->find<Creature>(notice.id.target);
    return viewer == nullptr || target == nullptr || viewer->scene != target->scene;
  });
}

}  // namespace earshot
