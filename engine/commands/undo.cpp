#include "engine/commands/handlers.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/play/deeds.hpp"

namespace earshot {
namespace {

std::optional<SceneId> scene_of(std::optional<Handle> handle) {
  return handle ? std::optional{SceneId{static_cast<std::uint32_t>(*handle)}} : std::nullopt;
}

/// Undoes a deed that is in effect, or redoes one that is not.
Result<Reply> flip(Play& play, Deed deed) {
  World& world = play.world();
  if (const auto reversed = reverse(world, deed); !reversed) return refusal_of(reversed);
  drop_loose_ends(world);
  play.perceive({.stagecraft = true, .rewound = true});

  const bool undoing = !deed.undone;
  strike_lines(world, deed.id, undoing);
  deed.changes = game_changes(world);
  deed.take.reset();
  deed.seat = play.actor().seat();
  deed.undone = undoing ? std::optional{world.next_id<Moment>()} : std::nullopt;
  Reply reply{.note = fmt::format("{} {}.", undoing ? "Undid" : "Redid", deed.label)};
  world.put(std::move(deed));
  return reply;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Undo& command) {
  const Deed* deed =
      command.deed ? play.world().find<Deed>(DeedId{static_cast<std::uint32_t>(*command.deed)})
                   : last_done(play.world(), play.actor().seat(), scene_of(command.scene));
  if (deed == nullptr || deed->undone) return refuse("There is nothing to undo.");
  return flip(play, *deed);
}

Result<Reply> handle(Play& play, const protocol::Redo& command) {
  const Deed* deed = last_undone(play.world(), play.actor().seat(), scene_of(command.scene));
  if (deed == nullptr) return refuse("There is nothing to redo.");
  return flip(play, *deed);
}

}  // namespace earshot
