#include "server/scenario/items.hpp"

#include <fmt/format.h>

#include "engine/sheet/derived.hpp"
#include "protocol/shapes.hpp"
#include "rulesets/content/content.hpp"

namespace earshot::scenario {
namespace {

/// Null unless the id is the prefix and then a spell's.
const Spell* spell_after(std::string_view prefix, std::string_view id) {
  return id.starts_with(prefix) ? content::find(content::spells(), id.substr(prefix.size()))
                                : nullptr;
}

std::optional<Item> find_item(Session& session, const std::string& id) {
  for (Item& item : session.rules().items) {
    if (id_from(item.name) == id) return std::move(item);
  }
  if (const Item* item = content::find(content::items(), id)) return *item;
  if (const Spell* spell = spell_after("scroll-of-", id))
    return Item{.name = "Scroll of " + spell->name, .scroll = spell->id};
  if (const Spell* spell = spell_after("component-for-", id))
    return Item{.name = "Component for " + spell->name, .component = spell->id};
  return {};
}

}  // namespace

Item item_called(Session& session, const std::string& id, std::string_view key) {
  std::optional<Item> item = find_item(session, id);
  if (!item) throw Mistake{R"("{}" names no item: "{}".)", key, id};
  item->equipped = item->weapon || item->armour || item->worn;
  return *std::move(item);
}

Goods goods_called(Session& session, const std::optional<Counts>& items,
                   const std::optional<Coins>& coins) {
  Goods goods{.coins = coins.value_or(Coins{})};
  for (const auto& [id, count] : items.value_or(Counts{})) {
    Item& item = goods.items.emplace_back(item_called(session, id, "items"));
    item.count = count;
    item.equipped = false;
  }
  return goods;
}

std::string list_of(const Goods& goods) {
  Counts counts;
  for (const Item& item : goods.items) counts[id_from(item.name)] += item.count;
  Names parts;
  for (const auto& [id, count] : counts) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, id));
  }
  for (const auto& [coin, count] : goods.coins) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, protocol::name_of(coin)));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace earshot::scenario
