#include "engine/commands/handlers.hpp"
#include "engine/movement/stride.hpp"

namespace earshot {
namespace {

bool is_next_to(const Creature& creature, const Wall& door) {
  const double reach = reach_of(5_ft);
  return std::ranges::any_of(creature.space().squares(), [&](Square square) {
    return squared_distance(centre_of(square), door.segment()) < reach * reach;
  });
}

/// One of the seat's creatures that can lay a hand on the door.
const Creature* hand_on(const Viewpoint& seat, const Wall& door) {
  for (const Creature* creature : seat.eyes()) {
    if (seat.commands(*creature) && creature->scene == door.scene && is_next_to(*creature, door) &&
        seat.game().perception().of(*creature).sees(door)) {
      return creature;
    }
  }
  return nullptr;
}

bool would_close_on_someone(const Play& play, const Wall& closed) {
  for (const auto& [id, watcher] : play.game().perception().in(closed.scene).watchers()) {
    const Space space = watcher.creature().space();
    for (const Square square : space.squares()) {
      const Segment centre{centre_of(square), centre_of(square)};
      const bool hit = hindrance_of(closed, centre, space.elevation) == WallMovement::stops;
      if (hit && !watcher.creature().veiled) return true;
    }
  }
  return false;
}

/// A door that moves out of sight is a noise, not a change to the map.
void tell_those_who_only_hear(Play& play, const Wall& door) {
  const Point middle = point_along(door.segment(), 0.5);
  const Squares sides = squares_touching(Box{middle, middle}.grown(units_per_square / 2 - 1),
                                         play.stage(door.scene).scene.size);
  const auto only_hears = [&](const Seat& seat) {
    if (is_dm(seat)) return false;
    bool heard = false;
    const Viewpoint viewpoint{play.game(), seat.id};
    for (const Creature* eye : viewpoint.eyes()) {
      if (eye->scene != door.scene) continue;
      const Watcher& watcher = play.game().perception().of(*eye);
      if (watcher.sees(door)) return false;
      heard = heard || std::ranges::any_of(sides, [&](Square side) {
                return watcher.hears({side}, Volume::normal);
              });
    }
    return heard;
  };
  play.tell(only_hears, protocol::Narration{"You hear a door."});
}

Reply setback(Play& play, std::string text) {
  play.tell(play.actor().seat(), protocol::Narration{std::move(text), /*setback=*/true});
  return {};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::SetDoor& command) {
  const Viewpoint& seat = play.actor();
  const auto* door = seat.named<Wall>(ThingKind::door, command.door);
  if (door == nullptr || !seat.door(door->id, door->scene)) return refuse("There is no such door.");
  Wall moved = *door;
  moved.door = command.state;
  const bool swings = moved.is_open() != door->is_open();

  const Creature* hand = seat.is_dm() ? nullptr : hand_on(seat, *door);
  if (!seat.is_dm()) {
    if (command.state == DoorState::locked) return refuse("Only the DM can lock a door.");
    if (hand == nullptr) return refuse("Your character must be next to the door.");
    if (!swings) return Reply{};
    if (door->door == DoorState::locked) {
      play.report(fmt::format("{} tries a locked door.", hand->name));
      return setback(play, "The door is locked.");
    }
  }
  if (swings && would_close_on_someone(play, moved)) {
    return setback(play, "Something is in the doorway.");
  }

  const bool opens = moved.is_open();
  const std::string_view change = command.state == DoorState::locked ? "locking"
                                  : !swings                          ? "unlocking"
                                  : opens                            ? "opening"
                                                                     : "closing";
  play.begin_deed(door->scene, fmt::format("{} a door", change));
  if (hand != nullptr)
    play.report(fmt::format("{} {} a door.", hand->name, opens ? "opens" : "closes"));
  play.world().put(moved);
  play.perceive();
  if (swings) tell_those_who_only_hear(play, moved);
  return Reply{};
}

}  // namespace earshot
