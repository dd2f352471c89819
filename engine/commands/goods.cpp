// Taking, dropping, handing over and sharing out.

#include "engine/sheet/goods.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/combat/aiming.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/fixtures.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/play/belongings.hpp"
#include "engine/rules/questions.hpp"
#include "engine/view/party_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

using protocol::Keeper;
using protocol::KeeperKind;

/// A keeper that has been found. With neither a creature nor a container, it is its kind's one.
struct Holding {
  KeeperKind kind = KeeperKind::stash;
  const Creature* creature = nullptr;
  const Fixture* container = nullptr;

  [[nodiscard]] Goods goods(const World& world) const {
    if (container != nullptr) return goods_in(world, *container);
    if (creature == nullptr) return kind == KeeperKind::stash ? world.only<Stash>().goods : Goods{};
    const Statistics& statistics = statistics_of(world, creature->id);
    return listed_goods_of(statistics);
  }

  void keep(World& world, Goods goods) const {
    if (container != nullptr) return put_goods(world, *container, std::move(goods));
    if (creature != nullptr) return put_goods(world, creature->id, std::move(goods));
    if (kind == KeeperKind::stash) world.put(Stash{.goods = std::move(goods)});
  }

  [[nodiscard]] std::string name() const {
    if (container != nullptr)
      return kind == KeeperKind::pile ? "the ground" : std::get<Container>(container->look).name;
    return creature != nullptr ? creature->name : "the stash";
  }
};

/// Any but a pile, which takes a creature to reach.
Result<Holding> holding_of(const Viewpoint& seat, const Keeper& keeper) {
  const Handle handle = keeper.handle.value_or(Handle{});
  if (keeper.kind == KeeperKind::creature)
    return seat.own_creature(handle).map(
        [](const Creature* own) { return Holding{KeeperKind::creature, own}; });
  if (keeper.kind != KeeperKind::loot && keeper.kind != KeeperKind::pile)
    return Holding{keeper.kind};
  const auto* container = seat.named<Fixture>(ThingKind::loot, handle);
  if (container == nullptr || !has_loot(seat, *container) ||
      (keeper.kind == KeeperKind::pile && !seat.is_dm()))
    return refuse("There is no such loot.");
  return Holding{keeper.kind, nullptr, container};
}

/// Outside a fight, those of the party who are in one scene are all at hand.
Result<Holding> receiver_of(const Viewpoint& seat, const Holding& giver, const Keeper& keeper) {
  if (keeper.kind != KeeperKind::creature || seat.is_dm()) return holding_of(seat, keeper);
  const auto* other = seat.named<Creature>(ThingKind::creature, keeper.handle.value_or(Handle{}));
  const auto known = other != nullptr ? seat.acquaintance(other->id) : std::nullopt;
  if (!known || !known->shown ||
      (giver.creature == nullptr && !other->is_with_party() && !seat.commands(*other)))
    return refuse("There is no such creature to give it to.");
  const Holding receiver{KeeperKind::creature, other};
  if (giver.creature == nullptr) return receiver;

  const Creature& self = *giver.creature;
  if (!seat.commands(*other) && !on_same_side(self.side, other->appearance().side))
    return refuse("It will not take that. Drop it, or ask the DM.");
  if (other->scene != self.scene) return refuse("They are not in the same scene.");
  if (fight_of(seat.world(), self) == nullptr && self.is_with_party() && other->is_with_party())
    return receiver;
  return check_mark(seat, {seat.game(), self}, {.name = "a hand", .reach = square_side},
                    {other, other->space()})
      .map([&] { return receiver; });
}

/// Whether a player's creature is free to handle things now.
Result<> check_free_hand(const Viewpoint& seat, const Creature* creature, bool with_stash) {
  if (seat.is_dm() || creature == nullptr) return {};
  if (with_stash && fight_of(seat.world(), *creature) != nullptr)
    return refuse("The stash is out of reach in a fight.");
  if (!seat.commands(*creature)) return {};
  if (is_figment(*creature)) return refuse("{} cannot hold anything.", creature->name);
  return check_free_of(Effect::incapacitated, {seat.game(), *creature}, "do that").and_then([&] {
    return seat.game().rules().turns_are_enforced
               ? check_turn(seat.world(), *creature, /*by_dm=*/false)
               : Result<>{};
  });
}

Result<Goods> take(Goods& goods, const protocol::MoveGoods& command) {
  if (command.count && *command.count < 1) return refuse("The count must be 1 or more.");
  if (!command.item && command.coins.empty()) {
    const Goods all = goods_of({.inventory = goods.items, .coins = goods.coins});
    goods = {};
    return is_empty(all) ? refuse("There is nothing to take.") : Result<Goods>{all};
  }
  Goods taken = command.item ? take_item(goods, *command.item,
                                         command.count.value_or(std::numeric_limits<int>::max()))
                             : Goods{};
  const bool wants_all_coins =
      command.from.kind == KeeperKind::pile && command.item == coins_of_pile && is_empty(taken);
  add(taken, take_coins(goods, wants_all_coins ? Coins{goods.coins} : command.coins));
  return is_empty(taken) ? refuse("That is no longer there.") : Result<Goods>{taken};
}

/// Returns whether the purse holds them.
bool add_coins(Coins& purse, const Coins& coins) {
  return std::ranges::all_of(coins, [&](const auto& coin) {
    return (purse[coin.first] += coin.second) <= limits::sheet_number;
  });
}

/// In another form it has no purse, so they wait in its own.
bool pay(World& world, CreatureId id, const Coins& coins) {
  const auto* found = world.find<Profile>(id);
  Profile profile = found != nullptr ? *found : Profile{id};
  ++profile.edition;
  const bool fits = add_coins(
      (profile.beneath ? profile.beneath->block.statistics : profile.statistics).coins, coins);
  world.put(std::move(profile));
  return fits;
}

/// What it would then have, if it can hold that.
Result<Goods> with_more(const Play& play, const Holding& holding, const Goods& more) {
  const World& world = play.game().world();
  Goods goods = holding.goods(world);
  add(goods, more);
  Statistics after =
      holding.creature != nullptr ? statistics_of(world, holding.creature->id) : Statistics{};
  after.inventory = goods.items;
  after.coins = goods.coins;
  Result<> fits = check_statistics(after, play.rules(), after);
  if (holding.creature != nullptr && holding.creature->keeps_memories() &&
      is_transformed(world, holding.creature->id))
    return refuse("{} must be in its own form.", holding.creature->name);
  // What a stranger can carry is a secret.
  if (fits && holding.creature != nullptr && !play.actor().is_dm() &&
      (play.actor().commands(*holding.creature) || holding.creature->is_with_party())) {
    const Combatant self{play.game(), *holding.creature};
    fits = play.rules().ask(MayEditSheet{&self, &after}).verdict;
  }
  return fits.map([&] { return goods; });
}

Audience audience_for(const Creature& subject, const Holding& from, bool is_handed) {
  if (subject.is_with_party()) return is_handed ? Audience::onlookers : Audience::friends;
  return from.kind == KeeperKind::stash || from.kind == KeeperKind::loot ? Audience::holder
                                                                         : Audience::onlookers;
}

/// A stranger's gear is a secret, so onlookers are not told what it is.
void tell_of(Play& play, const Holding& from, const Holding& to, const Goods& goods) {
  const auto tell = [&](const Creature* subject, const char* verb, const std::string& rest,
                        const Creature* object = nullptr) {
    play.recount(
        Doing{.subject = subject,
              .predicate = fmt::format("{} {}{}", verb, in_words(goods), rest),
              .plain_predicate = fmt::format("{} something{}", verb, object != nullptr ? rest : ""),
              .object = object,
              .audience = audience_for(*subject, from, object != nullptr),
              .is_felt = object != nullptr});
  };
  if (from.creature != nullptr && to.creature != nullptr)
    return tell(from.creature, "hands", " to", to.creature);
  if (to.kind == KeeperKind::ground) return tell(from.creature, "drops", "");
  if (from.kind == KeeperKind::pile && to.creature != nullptr)
    return tell(to.creature, "picks up", "");

  const bool is_secret = (from.container != nullptr && !from.container->open) ||
                         (to.container != nullptr && !to.container->open);
  if (!is_secret && to.creature != nullptr)
    return tell(to.creature, "takes", " from " + from.name());
  if (!is_secret && from.creature != nullptr && from.creature->is_with_party())
    return to.kind == KeeperKind::nowhere ? tell(from.creature, "throws away", "")
                                          : tell(from.creature, "puts", " in " + to.name());
  const std::string fate = to.kind == KeeperKind::nowhere ? "thrown away" : "to " + to.name();
  play.tell(
      [&](const Seat& seat) { return is_dm(seat) || (!is_secret && from.creature == nullptr); },
      protocol::Narration{fmt::format("From {}, {}: {}.", from.name(), fate, in_words(goods))});
}

/// A weapon that is picked up is ready for use.
void take_up_weapons(Goods& goods, const Goods& picked_up) {
  for (Item& item : goods.items) {
    if (item.weapon && std::ranges::count(picked_up.items, item.name, &Item::name) > 0)
      item.equipped = true;
  }
}

Result<> transfer(Play& play, const Holding& from, const Holding& to,
                  const protocol::MoveGoods& command) {
  World& world = play.world();
  const Viewpoint& seat = play.actor();
  const auto owner_of = [](const Holding& one) {
    return one.creature != nullptr ? std::optional{one.creature->id} : std::nullopt;
  };
  const auto body_of = [](const Holding& one) {
    return one.container != nullptr ? one.container->body : std::nullopt;
  };
  if ((from.kind == to.kind && from.creature == to.creature && from.container == to.container) ||
      (from.container != nullptr && from.container == to.container) ||
      (owner_of(from) && owner_of(from) == body_of(to)) ||
      (owner_of(to) && owner_of(to) == body_of(from)))
    return refuse("It is there already.");

  Goods left = from.goods(world);
  const auto taken = take(left, command);
  if (!taken) return refusal_of(taken);
  auto received = with_more(play, to, *taken);
  // What another creature can hold rests on its sheet, which the seat may not know.
  if (!received && (to.creature == nullptr || seat.commands(*to.creature)))
    return refusal_of(received);
  if (!received || (to.kind == KeeperKind::ground && !lay_down(world, *from.creature, *taken))) {
    play.tell_setback("There is no room for it.");
    return {};
  }
  const Creature* actor = from.creature != nullptr ? from.creature : to.creature;
  play.begin_deed(actor != nullptr ? std::optional{actor->scene} : std::nullopt,
                  "moving " + in_words(*taken));
  tell_of(play, from, to, *taken);
  from.keep(world, std::move(left));
  if (from.kind == KeeperKind::pile && to.creature != nullptr) take_up_weapons(*received, *taken);
  to.keep(world, *received);
  return {};
}

Result<> pick_up(Play& play, const protocol::MoveGoods& command) {
  const Viewpoint& seat = play.actor();
  const Handle handle = command.from.handle.value_or(Handle{});
  const auto to = holding_of(seat, command.to);
  if (!to) return refusal_of(to);
  if (to->creature == nullptr) return refuse("A creature must pick it up.");
  const auto known = fixture_within_reach(seat, *to->creature, handle);
  if (!known) return refusal_of(known);
  const auto* look = std::get_if<Container>(&known->look);
  if (look == nullptr || look->items.empty()) return refuse("The DM must open that first.");
  if (auto free = check_free_hand(seat, to->creature, /*with_stash=*/false); !free) return free;

  const Fixture* pile = fixture_at_hand(play, *to->creature, handle);
  if (pile != nullptr) return transfer(play, {KeeperKind::pile, nullptr, pile}, *to, command);
  play.tell_setback(fmt::format("{} cannot get at it.", to->creature->name));
  return {};
}

bool is_plain(const Item& item) {
  return item ==
         Item{.name = item.name, .count = item.count, .text = item.text, .weight = item.weight};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::MoveGoods& command) {
  const Viewpoint& seat = play.actor();
  const auto done = [] { return Reply{}; };
  if (command.from.kind == KeeperKind::pile && !seat.is_dm())
    return pick_up(play, command).map(done);
  const auto from = holding_of(seat, command.from);
  if (!from) return refusal_of(from);
  const auto to = receiver_of(seat, *from, command.to);
  if (!to) return refusal_of(to);
  if (to->kind == KeeperKind::ground && from->creature == nullptr)
    return refuse("Only a creature drops things.");
  if (to->kind == KeeperKind::ground && is_on_stage(seat.world(), *from->creature))
    return refuse("A stage has no ground. Use the stash.");

  const bool with_stash = from->kind == KeeperKind::stash || to->kind == KeeperKind::stash;
  return check_free_hand(seat, from->creature != nullptr ? from->creature : to->creature,
                         with_stash)
      .and_then([&] { return transfer(play, *from, *to, command); })
      .map(done);
}

Result<Reply> handle(Play& play, const protocol::AddGoods& command) {
  const Viewpoint& seat = play.actor();
  if (!seat.is_dm() &&
      (command.to.kind != KeeperKind::stash || !std::ranges::all_of(command.goods.items, is_plain)))
    return refuse("A player adds only to the stash, and only items without rules.");
  const auto to = holding_of(seat, command.to);
  if (!to) return refusal_of(to);
  if (to->kind > KeeperKind::stash) return refuse("Say where it goes.");
  const Statistics given{.inventory = command.goods.items, .coins = command.goods.coins};
  if (const auto valid = check_statistics(given, play.rules()); !valid) return refusal_of(valid);
  const Goods more = goods_of(given);
  if (is_empty(more)) return refuse("There is nothing to add.");

  return with_more(play, *to, more).map([&](Goods goods) {
    std::optional<SceneId> scene;
    if (to->container != nullptr) scene = to->container->scene;
    if (to->creature != nullptr) scene = to->creature->scene;
    play.begin_deed(scene, "adding to " + to->name());
    play.report(fmt::format("{} adds to the stash: {}.", seat.world().get<Seat>(seat.seat()).name,
                            in_words(more)));
    to->keep(play.world(), std::move(goods));
    return Reply{};
  });
}

Result<Reply> handle(Play& play, const protocol::SplitCoins& command) {
  World& world = play.world();
  if (command.from.kind != KeeperKind::loot && command.from.kind != KeeperKind::stash)
    return refuse("Only loot and the stash are shared out.");
  const auto from = holding_of(play.actor(), command.from);
  if (!from) return refusal_of(from);
  const std::vector<const Creature*> party = adventurers(world);
  if (party.empty()) return refuse("Nobody is in the party yet.");
  Goods left = from->goods(world);
  if (left.coins.empty()) return refuse("There are no coins to split.");

  Goods share;
  Goods over;
  for (const auto& [coin, count] : std::exchange(left.coins, {})) {
    const auto [each, rest] = std::div(count, static_cast<int>(party.size()));
    add(share, {.coins = {{coin, each}}});
    add(over, {.coins = {{coin, rest}}});
  }
  play.begin_deed(std::nullopt, "splitting the coins");
  from->keep(world, std::move(left));
  auto stash = world.only<Stash>();
  const auto gets_share = [&](const Creature* member) {
    return pay(world, member->id, share.coins);
  };
  if (!std::ranges::all_of(party, gets_share) || !add_coins(stash.goods.coins, over.coins))
    return refuse("A purse holds at most {} of each coin.", limits::sheet_number);
  world.put(std::move(stash));
  play.tell_all(protocol::Narration{fmt::format(
      "The coins are split {} way{}: {} each.{}", party.size(), party.size() == 1 ? "" : "s",
      in_words(share), is_empty(over) ? "" : fmt::format(" The stash keeps {}.", in_words(over)))});
  return Reply{};
}

}  // namespace earshot
