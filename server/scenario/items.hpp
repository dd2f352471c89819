#pragma once

#include <string>
#include <string_view>

#include "server/scenario/session.hpp"

namespace earshot::scenario {

/// One of the table's own items, one that Earshot ships, "scroll-of-SPELL" or
/// "component-for-SPELL". A weapon or armour is equipped. `key` is where the scenario wrote the id.
Item item_called(Session& session, const std::string& id, std::string_view key);

}  // namespace earshot::scenario
