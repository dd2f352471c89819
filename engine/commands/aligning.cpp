#include <cmath>

#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/perception/exploring.hpp"
#include "protocol/limits.hpp"
#include "protocol/visit_all.hpp"

namespace earshot {
namespace {

/// Takes each place on a picture from where the picture lay to where it now lies.
class Realignment {
 public:
  Realignment(const Scene& before, const Scene& after)
      : before_{before.picture_frame()}, after_{after.picture_frame()}, map_{after.size} {}

  /// It ends up no farther off the map than `margin`.
  [[nodiscard]] Point moved(Point point, int margin) const {
    const Box bounds = squares_of(map_).box().grown(margin);
    const auto along = [&](int Point::* axis) {
      const double place = after_.from.*axis + ((point.*axis - before_.from.*axis) * stretch(axis));
      return static_cast<int>(
          std::lround(std::clamp<double>(place, bounds.low.*axis, bounds.high.*axis)));
    };
    return {along(&Point::x), along(&Point::y)};
  }

  [[nodiscard]] Square moved(const Space& space) const {
    return square_at(moved(centre_of(space.at), 0),
                     {map_.columns - space.span + 1, map_.rows - space.span + 1});
  }

  void resize(Prop& prop) const {
    const auto stretched = [&](int length) {
      return static_cast<int>(std::clamp<double>(length * stretch(&Point::x), 1,
                                                 limits::prop_squares * units_per_square));
    };
    prop = {prop.image, stretched(prop.width), stretched(prop.height), prop.turn};
  }

  template <class Record>
  void move_all(World& world, SceneId scene, int margin = 0) const {
    for (Record& record : world.copies_in<Record>(scene)) {
      protocol::visit_all<Point>(record, [&](Point& point) { point = moved(point, margin); });
      protocol::visit_all<Prop>(record, [&](Prop& prop) { resize(prop); });
      world.put(std::move(record));
    }
  }

 private:
  [[nodiscard]] double stretch(int Point::* axis) const {
    return static_cast<double>(after_.to.*axis - after_.from.*axis) /
           (before_.to.*axis - before_.from.*axis);
  }

  Rectangle before_;
  Rectangle after_;
  MapSize map_;
};

Result<Scene> aligned(Scene scene, const protocol::AlignScene& command) {
  if (scene.is_stage()) return refuse("A stage has no grid.");
  if (!box_of({}).contains(command.frame.from))
    return refuse("A picture starts in the first square.");
  const auto squares = [](int length) {
    return static_cast<int>(std::ceil(static_cast<double>(length) / units_per_square));
  };
  scene.size = {squares(command.frame.to.x), squares(command.frame.to.y)};
  scene.frame = command.frame;
  scene.marker.reset();
  scene.scale = command.scale;
  scene.form = command.scale ? SceneForm::overview : SceneForm::grid;
  scene.simple = scene.simple || command.scale;
  return check_map_size(scene.size)
      .and_then([&] { return check_frame(command.frame, scene.size); })
      .and_then([&] { return command.scale ? check_scale(*command.scale) : Result<>{}; })
      .map([&] { return scene; });
}

/// Steps that wait, and the zones of spells, remember squares.
bool is_in_play(const World& world, SceneId scene) {
  const auto lies_there = [&](const Casting& casting) {
    return casting.spread && casting.spread->scene == scene;
  };
  const auto waits_there = [&](const Action& action) {
    const auto* creature = world.find<Creature>(action.waits_on.creature);
    return creature != nullptr && creature->scene == scene;
  };
  return world.find<Fight>(scene) != nullptr ||
         std::ranges::any_of(world.all<Casting>(), lies_there) ||
         std::ranges::any_of(world.all<Action>(), waits_there);
}

/// Undoing it would put something back where the map may no longer be.
bool touches(const Deed& deed, SceneId scene) {
  bool found = deed.scene == scene;
  deed.changes.for_each([&]<class Record>(const Change<Record>& change) {
    for (const Version<Record>& record : {change.before, change.after}) {
      if constexpr (requires { record->scene; }) {
        found = found || (record && record->scene == scene);
      } else if constexpr (requires { record->id.scene; }) {
        found = found || (record && record->id.scene == scene);
      }
    }
  });
  return found;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::AlignScene& command) {
  World& world = play.world();
  const auto before = play.actor().scene(command.scene);
  if (!before) return refusal_of(before);
  const auto after = aligned(**before, command);
  if (!after) return refusal_of(after);
  const SceneId scene = after->id;
  if (is_in_play(world, scene))
    return refuse("First end the fight, the spells' zones and the open questions in this scene.");

  const Realignment realignment{**before, *after};
  for (Creature& creature : world.copies_in<Creature>(scene)) {
    const Space whole = Stance{creature.stance.at}.space(creature.size);
    if (!Space{{}, whole.span}.fits(after->size))
      return refuse("{} would not fit on so small a map.", creature.name);
    creature.stance = {realignment.moved(whole), creature.stance.elevation};
    world.put(std::move(creature));
  }
  constexpr int overhang = limits::map_side * units_per_square;
  realignment.move_all<Wall>(world, scene);
  realignment.move_all<Light>(world, scene);
  realignment.move_all<Fixture>(world, scene);
  realignment.move_all<Area>(world, scene, overhang);
  realignment.move_all<Drawing>(world, scene, overhang);
  world.erase_if<Wall>([](const Wall& wall) { return wall.from == wall.to; });
  for (Fixture stairs : world.all<Fixture>()) {
    if (!stairs.exit || stairs.exit->scene != scene) continue;
    stairs.exit->at = realignment.moved(Space{stairs.exit->at});
    world.put(std::move(stairs));
  }

  forget_scene(world, scene);
  world.erase_if<Deed>([&](const Deed& deed) { return touches(deed, scene); });
  world.put(*after);
  play.perceive({.stagecraft = true});
  for (const Creature& creature : world.copies_in<Creature>(scene)) {
    if (!check_footing(play, creature) && !lift_near(play, creature, *after, creature.stance.at))
      return refuse("There would be no room for {}.", creature.name);
  }
  play.perceive({.stagecraft = true});
  return Reply{};
}

}  // namespace earshot
