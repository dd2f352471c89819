#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/movement/stride.hpp"
#include "engine/perception/landmarks.hpp"

namespace earshot {
namespace {

constexpr const char* out_of_reach = "Your character must be next to the door.";

bool is_next_to(const Creature& creature, const Wall& door) {
  return distance_between(creature.space(), door.segment()) < reach_of(5_ft);
}

Result<const Wall*> door_named(const Viewpoint& seat, Handle handle) {
  const auto* door = seat.named<Wall>(ThingKind::door, handle);
  if (door == nullptr || !seat.door(door->id, door->scene)) return refuse("There is no such door.");
  return door;
}

/// The DM has removed it or made it a wall, and not all of the seat's eyes have looked since.
bool is_only_a_memory(const Viewpoint& seat, Handle handle) {
  const WallId id{seat.number_of(ThingKind::door, handle).value_or(0)};
  const auto* wall = seat.world().find<Wall>(id);
  return (wall == nullptr || !wall->is_door()) &&
         std::ranges::any_of(seat.world().all<Scene>(), [&](const Scene& scene) {
           return seat.door(id, scene.id).has_value();
         });
}

std::string_view name_of_change(DoorState from, DoorState to) {
  if (to == DoorState::locked) return "locking";
  if (to == DoorState::open) return "opening";
  return from == DoorState::locked ? "unlocking" : "closing";
}

bool can_lay_hand_on(const Game& game, const Creature& creature, const Wall& door) {
  return creature.scene == door.scene && is_next_to(creature, door) &&
         !game.rules().is(Effect::incapacitated, creature) &&
         game.perception().of(creature).sees(door);
}

/// One of the seat's creatures that can lay a hand on the door.
const Creature* hand_on(const Viewpoint& seat, const Wall& door) {
  for (const Creature* creature : seat.eyes()) {
    if (seat.commands(*creature) && can_lay_hand_on(seat.game(), *creature, door)) return creature;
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

}  // namespace

Result<Reply> handle(Play& play, const protocol::SetDoor& command) {
  const Viewpoint& seat = play.actor();
  if (!seat.is_dm() && command.state == DoorState::locked)
    return refuse("Only the DM can lock a door.");
  if (is_only_a_memory(seat, command.door)) return refuse(out_of_reach);
  const auto found = door_named(seat, command.door);
  if (!found) return refusal_of(found);
  const Wall* door = *found;
  Wall moved = *door;
  moved.door = command.state;
  moved.broken = door->broken && moved.is_open();
  const bool swings = moved.is_open() != door->is_open();

  const Creature* hand = seat.is_dm() ? nullptr : hand_on(seat, *door);
  if (!seat.is_dm()) {
    if (hand == nullptr) return refuse(out_of_reach);
    if (!swings) return Reply{};
    if (door->shows_broken()) return refuse("The door is broken.");
    if (door->door == DoorState::locked) {
      play.report(fmt::format("{} tries a locked door.", hand->name));
      play.tell_setback("The door is locked.");
      return Reply{};
    }
  }
  if (swings && would_close_on_someone(play, moved)) {
    play.tell_setback("Something is in the doorway.");
    return Reply{};
  }

  const bool opens = moved.is_open();
  play.begin_deed(door->scene, fmt::format("{} a door", name_of_change(door->door, moved.door)));
  if (hand != nullptr)
    play.report(fmt::format("{} {} a door.", hand->name, opens ? "opens" : "closes"));
  play.world().put(moved);
  play.perceive();
  if (swings) tell_those_who_only_hear(play, moved);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::EditDoor& command) {
  const auto found = door_named(play.actor(), command.door);
  if (!found) return refusal_of(found);
  Wall door = **found;
  if (command.secret) door.kind = *command.secret ? WallKind::secret_door : WallKind::door;
  door.dc = command.dc.value_or(door.dc);
  if (const auto valid = check_dc(door.dc); !valid) return refusal_of(valid);
  if (command.sturdiness) {
    if (const auto valid = check_sturdiness(*command.sturdiness); !valid) return refusal_of(valid);
    door.sturdiness = command.sturdiness;
    door.broken = false;
  }
  play.begin_deed(door.scene, "the change to a door");
  play.world().put(door);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RevealDoor& command) {
  const auto found = door_named(play.actor(), command.door);
  if (!found) return refusal_of(found);
  const Wall& door = **found;
  const auto is_here = [&](const Creature* member) {
    return member->is_in_party() && member->scene == door.scene;
  };
  if (std::ranges::none_of(play.actor().eyes(), is_here))
    return refuse("Nobody of the party is in this scene.");

  play.begin_deed(door.scene, "revealing a door");
  for (const Creature* member : play.actor().eyes()) {
    if (is_here(member)) learn_of_door(play.world(), member->id, door);
  }
  return Reply{};
}

Result<const Wall*> door_within_reach(const Viewpoint& seat, const Creature& creature,
                                      Handle handle) {
  if (is_only_a_memory(seat, handle)) return refuse(out_of_reach);
  return door_named(seat, handle).and_then([&](const Wall* door) -> Result<const Wall*> {
    if (!can_lay_hand_on(seat.game(), creature, *door)) return refuse(out_of_reach);
    return door;
  });
}

}  // namespace earshot
