#pragma once

#include <optional>
#include <string>

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"
#include "protocol/picture.hpp"

namespace earshot {

struct Reply {
  std::optional<std::string> note;
  std::optional<Handle> made;
};

/// Checks a command on the acting seat's knowledge, and applies it to the truth.
Result<Reply> perform(Play& play, const protocol::Command& command);

// These come by HTTP, not as commands.
Result<Reply> add_scene(Play& play, protocol::SceneDraft draft,
                        const std::optional<std::string>& picture);
Result<> set_picture(Play& play, Handle handle, const std::string& picture);
/// Gives its name: an earlier one, if the seat has added the same image before.
Result<std::string> add_image(Play& play, const StoredImage& image);
Result<std::vector<Handle>> add_to_library(Play& play, std::span<const StatBlock> blocks);
Result<SeatId> seat_player(Play& play, const std::string& name,
                           const std::optional<std::string>& character);
Result<SeatId> seat_screen(Play& play);
/// The seat must exist, and not be a DM's.
void remove_seat(Play& play, SeatId seat);

}  // namespace earshot
