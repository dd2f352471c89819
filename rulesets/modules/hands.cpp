#include "rulesets/modules/hands.hpp"

#include "engine/sheet/derived.hpp"
#include "engine/sheet/weapons.hpp"

namespace earshot::rulesets {
namespace {

constexpr std::string_view holding = "holds/";
constexpr const char* has_chosen = "has-drawn";

int hands_for_weapons(const Combatant& self) {
  return std::max(
      0, (self.is(Effect::one_handed) ? 1 : 2) - (shield_of(self.statistics()) > 0 ? 1 : 0));
}

}  // namespace

Held weapons_held(const Combatant& self) {
  const Records& records = self.creature().records;
  const bool is_counted = std::get<bool>(self.game().rules().options.at("wielding")) &&
                          recorded(records, has_chosen) != 0;
  Held held;
  int hands = is_counted ? hands_for_weapons(self) : std::min(1, hands_for_weapons(self));
  for (const Item& item : self.statistics().inventory) {
    if (!is_wielded(item)) continue;
    const std::string id = id_from(item.name);
    const int count = std::min(
        {is_counted ? recorded(records, std::string{holding} + id) : 1, item.count, hands});
    if (count > 0 && held.emplace(id, count).second) hands -= count;
  }
  return held;
}

void hold(Play& play, CreatureId id, const Held& held) {
  play.edit(id, [&](Creature& creature) {
    std::erase_if(creature.records,
                  [](const auto& entry) { return entry.first.starts_with(holding); });
    record(creature.records, has_chosen, 1);
    for (const auto& [weapon, count] : held)
      record(creature.records, std::string{holding} + weapon, count);
  });
}

int free_hands(const Combatant& self) {
  int hands = hands_for_weapons(self);
  for (const auto& [weapon, count] : weapons_held(self)) hands -= count;
  return hands;
}

}  // namespace earshot::rulesets
