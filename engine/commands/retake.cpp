#include "engine/commands/retake.hpp"

#include "engine/commands/commands.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/play/deeds.hpp"

namespace earshot {
namespace {

/// The faces of real dice are in the take already.
void drop_faces(Repeatable& command) {
  std::visit(
      [](auto& typed) {
        if constexpr (requires { typed.faces; }) typed.faces = {};
      },
      command);
}

/// A prompt has a new handle by now, so the DM answers it.
Result<> repeat(Play& play, Played move, SeatId dm) {
  drop_faces(move.command);
  if (auto* answer = std::get_if<protocol::AnswerPrompt>(&move.command)) {
    for (const Action& action : play.world().all<Action>()) {
      if (action.waits_on.creature == move.asked) answer->prompt = dm_handle_of(action.id);
    }
    move.seat = dm;
  }
  if (play.world().find<Seat>(move.seat) == nullptr)
    return refuse("Its player has left the table.");
  play.act_as(move.seat);
  return std::visit([&](const auto& typed) { return perform(play, typed); }, move.command)
      .map([](const Reply&) {});
}

}  // namespace

Result<> retake(Play& play, DeedId id, const std::vector<int>& throws) {
  World& world = play.world();
  const auto* deed = world.find<Deed>(id);
  if (deed == nullptr || !deed->take || throws.empty() ||
      std::cmp_greater_equal(throws.back(), deed->take->throws.size()))
    return refuse("Its dice were not kept.");
  if (auto reversed = reverse(world, *deed); !reversed) return reversed;
  drop_loose_ends(world);
  play.perceive({.stagecraft = true, .rewound = true});
  strike_lines(world, id, true);

  const SeatId dm = play.actor().seat();
  const bool was_paused = play.is_paused();
  world.erase<Pause>({});
  play.load_dice({deed->take->throws, throws});
  for (const Played& move : deed->take->moves) {
    if (auto done = repeat(play, move, dm); !done) return done;
    if (std::cmp_greater(move.thrown, throws.back())) break;
  }
  if (was_paused) world.put(Pause{});
  play.load_dice({});
  play.act_as(dm);
  play.note_move({}, {});  // The new deed holds the undoing too, and so cannot be taken again.
  return {};
}

}  // namespace earshot
