#include "server/scenario/items.hpp"

#include "engine/sheet/derived.hpp"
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
  item->equipped = item->weapon || item->armour;
  return *std::move(item);
}

}  // namespace earshot::scenario
