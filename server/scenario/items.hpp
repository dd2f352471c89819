#pragma once

#include <string>
#include <string_view>

#include "server/scenario/format.hpp"
#include "server/scenario/session.hpp"

namespace earshot::scenario {

/// One of the table's own items, one that Earshot ships, "scroll-of-SPELL" or
/// "component-for-SPELL". What is wielded or worn is equipped. `key` is where the scenario wrote
/// the id.
Item item_called(Session& session, const std::string& id, std::string_view key);

/// From the keys `items` and `coins`.
Goods goods_called(Session& session, const std::optional<Counts>& items,
                   const std::optional<Coins>& coins);

/// Such as "1 acid, 2 dagger, 5 gp": the items by their ids, and then the coins.
std::string list_of(const Goods& goods);

}  // namespace earshot::scenario
