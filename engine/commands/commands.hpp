#pragma once

#include <optional>
#include <string>

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

struct Reply {
  std::optional<std::string> note;
  std::optional<Handle> made;
};

/// Checks a command on the acting seat's knowledge, and applies it to the truth.
Result<Reply> perform(Play& play, const protocol::Command& command);

// These come by HTTP, not as commands.
Result<Reply> add_scene(Play& play, const protocol::SceneDraft& draft,
                        const std::optional<std::string>& picture);
Result<std::vector<Handle>> add_to_library(Play& play, std::span<const StatBlock> blocks);
Result<SeatId> seat_player(Play& play, const std::string& name,
                           const std::optional<std::string>& character);
Result<SeatId> seat_screen(Play& play);
/// The seat must exist, and not be a DM's.
void remove_seat(Play& play, SeatId seat);

}  // namespace earshot
