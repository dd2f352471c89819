#include "engine/play/belongings.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "engine/combat/combatant.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/rules/moments.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/goods.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Container look_of_pile(const Goods& goods) {
  Container look{.kind = ContainerKind::pile};
  for (const Item& item : goods.items) look.items.push_back(item.name);
  if (!goods.coins.empty()) look.items.emplace_back(coins_of_pile);
  look.name =
      look.items.size() == 1 ? look.items.front() : fmt::format("{} things", look.items.size());
  return look;
}

std::vector<Influence> worn_by(const World& world, const Creature& creature) {
  std::vector<Influence> worn;
  if (life_of(creature) == Life::dead) return worn;
  for (const Item& item : statistics_of(world, creature.id).inventory) {
    if (!item.worn || !item.equipped || item.count == 0 || !works_for(creature, item)) continue;
    Influence& influence = worn.emplace_back(*item.worn);
    influence.rounds.reset();
    influence.ends_when.clear();
  }
  return worn;
}

void wear(Play& play, const Creature& before) {
  std::vector<Influence> missing = worn_by(play.world(), before);
  if (missing.empty() && std::ranges::none_of(before.influences, &Influenced::worn)) return;
  play.edit(before.id, [&](Creature& creature) {
    std::erase_if(creature.influences, [&](const Influenced& one) {
      return one.worn && std::erase(missing, one.influence) == 0;
    });
    for (Influence& influence : missing)
      creature.influences.push_back(
          {.number = ++creature.influences_given, .influence = std::move(influence), .worn = true});
  });
}

void lay_out(World& world, CreatureId id, const Creature* creature) {
  const auto all = world.all<Fixture>();
  const auto found = std::ranges::find_if(all, [&](const Fixture& one) { return one.body == id; });
  const bool is_wanted = creature != nullptr && leaves_body(*creature);
  const bool stays = found != all.end() && is_wanted && (*found).scene == creature->scene;
  if (found != all.end() && !stays) world.erase<Fixture>((*found).id);
  if (!is_wanted) return;

  Fixture body =
      stays ? *found
            : Fixture{.id = world.next_id<FixtureId>(), .scene = creature->scene, .body = id};
  const Appearance look = creature->appearance();
  body.at = creature->space().centre();
  body.look = Container{
      .name = std::string{look.name}, .kind = ContainerKind::body, .icon = std::string{look.icon}};
  body.veiled = creature->veiled || creature->has("invisible") || creature->stance.elevation > 0_ft;
  world.put(std::move(body));
}

/// A pile holds no more than a creature could.
bool can_heap(Goods heap, const Goods& more) {
  if (heap.items.size() >= limits::entries_of_sheet) return false;
  add(heap, more);
  const auto is_in_bounds = [](int count) { return count <= limits::sheet_number; };
  return std::ranges::all_of(heap.items, is_in_bounds, &Item::count) &&
         std::ranges::all_of(heap.coins | std::views::values, is_in_bounds);
}

}  // namespace

Goods goods_in(const World& world, const Fixture& container) {
  return container.body ? goods_of(statistics_of(world, *container.body)) : container.goods;
}

void put_goods(World& world, Fixture container, Goods goods) {
  auto& look = std::get<Container>(container.look);
  if (is_empty(goods) && look.kind == ContainerKind::pile)
    return world.erase<Fixture>(container.id);
  if (is_empty(goods)) container.open = false;
  if (!look.items.empty()) look = look_of_pile(goods);
  if (container.body) {
    put_goods(world, *container.body, std::move(goods));
  } else {
    container.goods = std::move(goods);
  }
  world.put(std::move(container));
}

void put_goods(World& world, CreatureId creature, Goods goods) {
  Statistics statistics = statistics_of(world, creature);
  statistics.inventory = std::move(goods.items);
  statistics.coins = std::move(goods.coins);
  put_statistics(world, creature, std::move(statistics));
}

bool lay_down(World& world, const Creature& creature, const Goods& goods) {
  Fixture pile{.scene = creature.scene,
               .at = centre_of(creature.stance.at),
               .look = creature.explores()
                           ? look_of_pile(goods)
                           : Container{.name = "Something dropped", .kind = ContainerKind::pile},
               .veiled = creature.veiled};
  const auto all = world.all<Fixture>();
  const auto earlier = std::ranges::find_if(all, [&](const Fixture& other) {
    const auto* look = std::get_if<Container>(&other.look);
    return look != nullptr && look->kind == ContainerKind::pile &&
           look->items.empty() != creature.explores() &&
           std::tie(other.scene, other.at, other.veiled) ==
               std::tie(pile.scene, pile.at, pile.veiled) &&
           can_heap(other.goods, goods);
  });
  if (earlier != all.end()) {
    pile = *earlier;
  } else if (has_room_for_fixture(world, creature.scene)) {
    pile.id = world.next_id<FixtureId>();
  } else {
    return false;
  }
  Goods heap = pile.goods;
  add(heap, goods);
  put_goods(world, std::move(pile), std::move(heap));
  return true;
}

void let_drop(Play& play, CreatureId id, const std::string& item) {
  World& world = play.world();
  const auto& creature = world.get<Creature>(id);
  const Statistics& statistics = statistics_of(world, id);
  const Goods before = listed_goods_of(statistics);
  Goods kept = before;
  const Goods dropped = take_item(kept, item, 1);
  if (is_empty(dropped) || is_on_stage(world, creature) || !lay_down(world, creature, dropped)) {
    kept = before;
    for (Item& one : kept.items) one.equipped = one.equipped && one.name != item;
  }
  put_goods(world, id, std::move(kept));
}

std::string attunement_to(const std::string& item) {
  return "attuned/" + id_from(item);
}

bool works_for(const Creature& creature, const Item& item) {
  return !item.attunement || recorded(creature.records, attunement_to(item.name)) != 0;
}

void wear_items(Play& play) {
  const World& world = play.world();
  std::set<CreatureId> changed;
  for (const auto& [id, change] : world.changes().of<Creature>()) changed.insert(id);
  for (const auto& [id, change] : world.changes().of<Profile>()) changed.insert(id);
  for (const CreatureId id : changed) {
    const auto* creature = world.find<Creature>(id);
    if (creature == nullptr) continue;
    wear(play, *creature);
    if (world.changes().of<Profile>().contains(id)) play.rules().ask(GearChanged{&play, id});
  }
}

void lay_out_bodies(World& world) {
  std::vector<CreatureId> ids;
  for (const auto& [id, change] : world.changes().of<Creature>()) {
    if ((change.before && leaves_body(*change.before)) ||
        (change.after && leaves_body(*change.after)))
      ids.push_back(id);
  }
  for (const CreatureId id : ids) lay_out(world, id, world.find<Creature>(id));
}

}  // namespace earshot
