#pragma once

// The entries of a view that belong to the table as a whole.

#include <optional>
#include <string>

#include "engine/view/viewpoint.hpp"
#include "protocol/api.hpp"
#include "protocol/view.hpp"

namespace earshot {

protocol::TableInfo table_info_of(const Game& game);
std::optional<protocol::SeatInfo> seat_info_of(const World& world, SeatId id, bool online);
std::optional<protocol::SceneInfo> scene_info_of(const Viewpoint& seat, SceneId id);
std::optional<protocol::Prompt> prompt_of(const Viewpoint& seat, ActionId id);
/// A `reader` who only borrows the seat's view is not shown its private talk with others.
std::optional<protocol::LogLine> log_line_of(const Viewpoint& seat, std::uint32_t number,
                                             SeatId reader);
/// For the seat that was told it, once it has left the view.
protocol::LogLine log_line_of(const Told& told);

/// What someone with an invitation may know.
protocol::Lobby lobby_of(const World& world);
protocol::TableCard card_of(const World& world, const Seat& seat);

/// The DM's own creatures, for another table. Nobody else has a shelf.
std::optional<protocol::Shelf> shelf_of(const Viewpoint& seat);

/// A party member whom a new player may pick.
inline bool is_free_character(const Creature& creature) {
  return creature.is_with_party() && !creature.holder && !creature.loan;
}

}  // namespace earshot
