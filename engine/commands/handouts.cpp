#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/view/tabletop_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<Handout> edited(Handout handout, const protocol::SaveHandout& command, const World& world) {
  const auto title = checked_name(command.title.value_or(handout.title), "A handout's title");
  if (!title) return refusal_of(title);
  handout.title = *title;
  handout.text = command.text.value_or(handout.text);
  handout.readers = command.readers.value_or(handout.readers);
  // One may have been revoked since the DM's tab was told of it.
  std::erase_if(handout.readers.seats,
                [&](SeatId seat) { return world.find<Seat>(seat) == nullptr; });
  return check_length(handout.text, limits::handout_characters, "A handout").map([&] {
    return handout;
  });
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::SaveHandout& command) {
  World& world = play.world();
  Handout before;
  if (command.handout) {
    const auto found = handout_named(play.actor(), *command.handout);
    if (!found) return refusal_of(found);
    before = **found;
  } else if (world.size<Handout>() >= limits::handouts) {
    return refuse("A table can have at most {} handouts.", limits::handouts);
  }
  auto after = edited(before, command, world);
  if (!after) return refusal_of(after);

  play.begin_deed(std::nullopt, (command.handout ? "the change to " : "writing ") + after->title);
  if (!command.handout) after->id = world.next_id<HandoutId>();
  world.put(*after);
  const auto is_new_to = [&](const Seat& seat) {
    return !is_dm(seat) && after->is_shown_to(seat.id) && !before.is_shown_to(seat.id);
  };
  play.tell(is_new_to,
            protocol::Narration{fmt::format("The DM shows you a handout: {}.", after->title)});
  return made(after->id);
}

Result<Reply> handle(Play& play, const protocol::RemoveHandout& command) {
  return handout_named(play.actor(), command.handout).map([&](const Handout* handout) {
    play.begin_deed(std::nullopt, "removing " + handout->title);
    play.world().erase<Handout>(handout->id);
    return Reply{};
  });
}

}  // namespace earshot
