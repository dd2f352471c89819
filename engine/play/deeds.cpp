#include "engine/play/deeds.hpp"

namespace earshot {
namespace {

constexpr int deeds_kept_in_scene = 100;

/// A scene's stack also holds the deeds that have no scene, or whose scene is gone.
bool is_on_stack(const World& world, const Deed& deed, std::optional<SceneId> scene) {
  return deed.scene == scene || !deed.scene || world.find<Scene>(*deed.scene) == nullptr;
}

bool writes_same_key(const GameChanges& a, const GameChanges& b) {
  bool shared = false;
  a.for_each([&]<class Record>(const Change<Record>& change) {
    shared = shared || b.of<Record>().contains(change.latest().id);
  });
  return shared;
}

/// Whether the world is as the deed left it, and reversing it would leave nothing without a scene.
bool can_reverse(const World& world, const Deed& deed) {
  const auto& scenes = deed.changes.of<Scene>();
  const auto will_exist = [&](SceneId id) {
    return scenes.contains(id) ? scenes.at(id).before != nullptr : world.find<Scene>(id) != nullptr;
  };
  bool can = true;
  deed.changes.for_each([&]<class Record>(const Change<Record>& change) {
    can = can && same(world.version<Record>(change.latest().id), change.after);
    if constexpr (requires { will_exist(change.before->scene); }) {
      can = can && (!change.before || will_exist(change.before->scene));
    }
  });
  const auto none_stranded = [&]<class Record>(std::type_identity<Record>) {
    return std::ranges::all_of(world.all<Record>(), [&](const Record& record) {
      return will_exist(record.scene) || deed.changes.of<Record>().contains(record.id);
    });
  };
  return can && none_stranded(std::type_identity<Creature>{}) &&
         none_stranded(std::type_identity<Light>{}) && none_stranded(std::type_identity<Area>{}) &&
         none_stranded(std::type_identity<Wall>{}) &&
         none_stranded(std::type_identity<Fixture>{}) &&
         none_stranded(std::type_identity<Drawing>{});
}

std::string what_stands_on(const World& world, const Deed& deed) {
  const Deed* obstacle = nullptr;
  for (const Deed& other : world.all<Deed>()) {
    if (other.id <= deed.id || other.undone) continue;
    const bool builds_on = writes_same_key(deed.changes, other.changes) ||
                           (other.scene && deed.changes.of<Scene>().contains(*other.scene));
    if (builds_on) obstacle = &other;
  }
  return obstacle != nullptr ? obstacle->label : "a later change";
}

}  // namespace

GameChanges game_changes(const World& world, GameChanges earlier) {
  world.changes().for_each([&]<class Record>(const Change<Record>& change) {
    if constexpr (boost::mp11::mp_contains<GameChanges, Record>::value) earlier.add(change);
  });
  return earlier;
}

void record_deed(World& world, Deed deed) {
  deed.changes = game_changes(world, std::move(deed.changes));
  if (deed.changes.empty() && (!deed.take || deed.take->throws.empty())) {
    world.erase<Deed>(deed.id);
    return;
  }

  const auto in_scene = [scene = deed.scene](const Deed& other) { return other.scene == scene; };
  auto surplus = std::ranges::count_if(world.all<Deed>(), in_scene) + 1 - deeds_kept_in_scene;
  world.erase_if<Deed>([&](const Deed& other) {
    const bool too_old = in_scene(other) && surplus-- > 0;
    return too_old ||
           (other.undone && other.seat == deed.seat && is_on_stack(world, other, deed.scene));
  });
  world.put(std::move(deed));
}

const Deed* last_done(const World& world, SeatId seat, std::optional<SceneId> scene) {
  const Deed* last = nullptr;
  for (const Deed& deed : world.all<Deed>()) {
    const bool went_with_its_scene = deed.scene && world.find<Scene>(*deed.scene) == nullptr &&
                                     !deed.changes.of<Scene>().contains(*deed.scene);
    if (deed.seat == seat && !deed.undone && is_on_stack(world, deed, scene) &&
        !went_with_its_scene) {
      last = &deed;
    }
  }
  return last;
}

const Deed* last_undone(const World& world, SeatId seat, std::optional<SceneId> scene) {
  const Deed* last = nullptr;
  for (const Deed& deed : world.all<Deed>()) {
    if (deed.seat != seat || !deed.undone || !is_on_stack(world, deed, scene)) continue;
    if (last == nullptr || deed.undone > last->undone) last = &deed;
  }
  return last;
}

Result<> reverse(World& world, const Deed& deed) {
  if (!can_reverse(world, deed)) {
    return refuse("Cannot {} {}, because of {}.", deed.undone ? "redo" : "undo", deed.label,
                  what_stands_on(world, deed));
  }
  deed.changes.for_each([&](const auto& change) { world.set(change.latest().id, change.before); });
  return {};
}

void strike_lines(World& world, DeedId deed, bool struck) {
  for (Told line : world.all<Told>()) {
    if (line.deed != deed) continue;
    line.struck = struck;
    world.put(std::move(line));
  }
}

}  // namespace earshot
