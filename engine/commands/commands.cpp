#include "engine/commands/commands.hpp"

#include "engine/commands/handlers.hpp"

namespace earshot {
namespace {

/// What a pause keeps players from.
template <class Command>
constexpr bool is_a_move = boost::mp11::mp_contains<
    std::tuple<protocol::Walk, protocol::Act, protocol::SetDoor, protocol::AnswerPrompt>,
    Command>::value;

}  // namespace

Result<Reply> perform(Play& play, const protocol::Command& command) {
  if (play.actor().role() == Role::screen) return refuse("A screen only watches.");
  return std::visit(
      [&]<class Command>(const Command& typed) -> Result<Reply> {
        if (std::derived_from<Command, protocol::DmOnly> && !play.actor().is_dm()) {
          return refuse("Only the DM can do that.");
        }
        if (is_a_move<Command> && play.is_paused() && !play.actor().is_dm())
          return refuse("The DM has paused the game.");
        return handle(play, typed);
      },
      command);
}

}  // namespace earshot
