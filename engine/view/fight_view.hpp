#pragma once

// The entries of a view that show a fight.

#include <optional>
#include <vector>

#include "engine/view/viewpoint.hpp"

namespace earshot {

bool is_in_sight(const Viewpoint& seat, SceneId scene, Square square);

protocol::TurnOrder order_of(const Viewpoint& seat, SceneId scene);

std::vector<protocol::ZoneInfo> zones_of(const Viewpoint& seat, SceneId scene);

/// Null unless the seat may know of it.
const Entry* entry_for(const Viewpoint& seat, EntryId id);
Result<const Entry*> entry_named(const Viewpoint& seat, Handle handle);
std::optional<protocol::LibraryEntry> library_entry_of(const Viewpoint& seat, EntryId id);

}  // namespace earshot
