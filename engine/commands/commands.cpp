#include "engine/commands/commands.hpp"

#include "engine/commands/handlers.hpp"

namespace earshot {

Result<Reply> perform(Play& play, const protocol::Command& command) {
  return std::visit(
      [&]<class Command>(const Command& typed) -> Result<Reply> {
        if (std::derived_from<Command, protocol::DmOnly> && !play.actor().is_dm()) {
          return refuse("Only the DM can do that.");
        }
        return handle(play, typed);
      },
      command);
}

}  // namespace earshot
