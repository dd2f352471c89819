#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/view/tabletop_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<const Drawing*> drawing_named(const Viewpoint& seat, Handle handle) {
  const auto* drawing = seat.named<Drawing>(ThingKind::drawing, handle);
  if (drawing == nullptr || !has_drawing(seat, *drawing))
    return refuse("There is no such drawing.");
  return drawing;
}

/// A template is sent with all its squares.
constexpr int stencils_of_seat_in_scene = 20;

/// Counted for each seat, or a full scene would tell of what others keep private.
Result<> check_room(const World& world, const Drawing& drawing) {
  const auto is_stencil = [](const Drawing& one) {
    return std::holds_alternative<Stencil>(one.draft.tracing);
  };
  std::size_t others = 0;
  int stencils = 0;
  for (const Drawing& other : world.all<Drawing>()) {
    if (other.scene != drawing.scene || other.maker != drawing.maker || other.id == drawing.id)
      continue;
    ++others;
    stencils += is_stencil(other) ? 1 : 0;
  }
  if (others >= limits::drawings_of_seat_in_scene)
    return refuse("You can have at most {} drawings in a scene. Erase some first.",
                  limits::drawings_of_seat_in_scene);
  if (is_stencil(drawing) && stencils >= stencils_of_seat_in_scene)
    return refuse("You can have at most {} templates in a scene. Erase some first.",
                  stencils_of_seat_in_scene);
  return {};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Draw& command) {
  const Viewpoint& seat = play.actor();
  const auto scene = seat.scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (const auto valid = check_drawing(command.drawing, (*scene)->size); !valid)
    return refusal_of(valid);
  const bool is_pin = std::holds_alternative<Pin>(command.drawing.tracing);
  if (is_pin && !seat.is_dm()) return refuse("Only the DM can pin a note.");
  if (is_pin && command.drawing.shown) return refuse("A pinned note is for the DM alone.");

  Drawing drawing{.scene = (*scene)->id, .maker = seat.seat(), .draft = command.drawing};
  if (command.replaces) {
    const auto former = drawing_named(seat, *command.replaces);
    if (!former) return refusal_of(former);
    if ((*former)->maker != drawing.maker || (*former)->scene != drawing.scene)
      return refuse("You can change only your own drawings in this scene.");
    drawing.id = (*former)->id;
  }
  if (const auto room = check_room(play.world(), drawing); !room) return refusal_of(room);
  if (!command.replaces) drawing.id = play.world().next_id<DrawingId>();
  // A player's is no deed, since the DM could not undo a private one without learning of it.
  if (seat.is_dm()) play.begin_deed(drawing.scene, is_pin ? "the note" : "the drawing");
  play.world().put(drawing);
  play.end_beat();  // A player has its handle only now.
  return Reply{.made = seat.handle_of(Thing::of(ThingKind::drawing, drawing.id))};
}

Result<Reply> handle(Play& play, const protocol::Erase& command) {
  const Viewpoint& seat = play.actor();
  if (command.drawings.empty()) return refuse("Choose what to erase.");
  std::optional<SceneId> scene;
  for (const Handle handle : std::set(command.drawings.begin(), command.drawings.end())) {
    const auto drawing = drawing_named(seat, handle);
    if (!drawing) return refusal_of(drawing);
    if (!seat.is_dm() && (*drawing)->maker != seat.seat())
      return refuse("You can erase only your own drawings.");
    scene = (*drawing)->scene;
    play.world().erase<Drawing>((*drawing)->id);
  }
  if (seat.is_dm()) play.begin_deed(scene, "erasing");
  return Reply{};
}

}  // namespace earshot
