// A player and a screen send what is not theirs to send. The requests are drawn from the
// protocol's own lists, so a new one is tried too.

#include <doctest/doctest.h>

#include "handles.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/gambler.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Tags = std::set<std::string_view>;

Request request_for(const Command& command) {
  return Do{"trespass", command};
}

Request request_for(const Query& query) {
  return Ask{"trespass", query};
}

template <class Variant>
std::string_view tag_in(const Variant& request) {
  return std::visit([](const auto& typed) { return typed.tag; }, request);
}

/// Those of the protocol's commands and queries that are, or are not, for the DM alone.
Tags tags_where_dm_only(bool dm_only) {
  Tags tags;
  const auto add = [&]<class Typed>(std::type_identity<Typed>) {
    if (std::derived_from<Typed, DmOnly> == dm_only) tags.insert(Typed::tag);
  };
  for_each_type<Command>(add);
  for_each_type<Query>(add);
  return tags;
}

/// Those that any seat may send, and that name something.
Tags tags_with_handles() {
  Tags tags = tags_where_dm_only(false);
  tags.erase(ReadRules::tag);
  tags.erase(ReadReference::tag);
  tags.erase(ComeBack::tag);
  tags.erase(AddGoods::tag);
  return tags;
}

/// Ann is in a field. Bob is in a cellar, by a door, with a marker and a question of his own, and
/// he and the DM have counted far past any handle that Ann or the screen has.
struct Scattered {
  Evening evening{field(), {{"npc-attitude", true}, {"lingering-injuries", true}}};
  Tab& dm = evening.dm();
  Tab& ann = evening.hero("Ann", {1, 1});
  Tab& bob = evening.join("Bob's player", std::nullopt);
  Tab& screen = evening.add_screen();

  Scattered() {
    const Handle scout = evening.place("Scout", {39, 11}, {.veiled = true});
    evening.run(dm, Lift{{}, scout, go_to_new_scene(field()), {1, 1}});
    evening.run(dm, GiveCreature{{}, scout, bob.seat});
    for (int i = 0; i < 30; ++i) evening.run(dm, RemoveCreature{{}, evening.place("Rat", {3, 3})});

    const Handle cellar = go_to_new_scene(two_rooms(Brightness::dark));
    const Handle hero = evening.place("Bob", {8, 5}, {.side = Side::party, .alone = true});
    evening.run(dm, GiveCreature{{}, hero, bob.seat});
    evening.run(dm, RemoveCreature{{}, scout});
    evening.run(dm, MakeNoise{{}, cellar, {7, 7}});
    evening.run(dm, PlaceLight{{}, cellar, {point(7, 5), 15_ft, 5_ft}});
    evening.run(dm, PlaceArea{{}, cellar, {AreaKind::fog, Circle{point(3, 3), 5_ft}}});
    evening.place("Bob's foe", {17, 5});
    evening.run(dm,
                PlaceFixture{.scene = cellar,
                             .fixture = {.at = point(8.5, 5.5), .look = Stairs{"Bob's stairs"}}});
    furnish(cellar, hero);
    evening.run(bob,
                Draw{bob.scene.value(),
                     {.tracing = Label{point(3, 3), "Mine"}, .color = "#ffffff", .shown = true}});
    evening.run(dm, SaveHandout{.title = "Bob's letter", .readers = Readers{.seats = {bob.seat}}});
    evening.run(dm, SendAway{{}, evening.join("Absentee", std::nullopt).seat});
    evening.run(dm, RollInitiative{.entrants = {{.creatures = {hero}}}});
    evening.run(bob, Walk{bob.handle("Bob"), {8, 5}, {9, 7}, {{{9, 5}, {9, 6}}}});
    REQUIRE(bob.view.prompts.size() == 1);
    evening.run(dm, Affect{.creatures = {hero}, .spell = "bless"});
    evening.run(bob, SaveBlock{{}, {.name = "Bob's heir"}});
    evening.run(dm, AddScene{{}, {"Bob's attic", {20, 10}}});
    evening.place("Bob's ghost", {1, 8}, {.veiled = true});
    evening.undo();
  }

  /// A trap, an open chest, and something in Bob's pack.
  void furnish(Handle cellar, Handle hero) {
    evening.run(
        dm, PlaceFixture{
                .scene = cellar,
                .fixture = {.at = point(3.5, 8.5), .look = Hazard{"Bob's trap"}, .trap = Trap{}}});
    const FixtureInfo draft{.at = point(8.5, 4.5), .look = Container{.name = "Bob's chest"}};
    const Handle chest =
        evening.run(dm, PlaceFixture{.scene = cellar, .fixture = draft}).made.value();
    const Goods goods{.items = {{.name = "Dagger"}}, .coins = {{Coin::gp, 9}}};
    evening.run(dm, AddGoods{{KeeperKind::loot, chest}, goods});
    evening.run(dm, AddGoods{{KeeperKind::creature, hero}, goods});
    evening.run(dm, EditFixture{.fixture = chest, .open = true});
  }

  Handle go_to_new_scene(const SceneDraft& draft) {
    const Handle scene = evening.run(dm, AddScene{{}, draft}).made.value();
    REQUIRE(evening.ask(dm, Follow{scene}));
    return scene;
  }

  /// Whether the table would accept it, tried on a copy.
  bool may_send(const Tab& owner, const Request& request) {
    Evening copy{evening.rows()};
    return copy.send(copy.open_tab(owner.seat), request).has_value();
  }

  /// Why it is refused, once it is sure that nothing else came of it.
  std::string refusal(const Tab& sender, const Request& request) {
    const Outcome outcome = evening.table().receive(sender.id, request);
    REQUIRE(outcome.writes.empty());
    REQUIRE_FALSE(outcome.fault);
    REQUIRE(outcome.deliveries.size() == 1);
    REQUIRE(outcome.deliveries.front().tab == sender.id);
    const auto* refused = std::get_if<Refused>(&outcome.deliveries.front().message);
    REQUIRE(refused != nullptr);
    return refused->reason;
  }

  /// Calls `trespass` with a few of each kind of request that the owner really could send. It says
  /// whether that one counts.
  template <class Trespass>
  void with_each(const Tags& tags, const Tab& owner, Trespass trespass) {
    Gambler gambler{1, {.region = {{0, 0}, {19, 9}}, .prefix = "Bob"}};
    std::map<std::string_view, int> left;
    for (const std::string_view tag : tags) left[tag] = 3;
    const auto consider = [&](const auto& request) {
      const std::string_view tag = tag_in(request);
      CAPTURE(tag);
      if (left.contains(tag) && may_send(owner, request_for(request)) && trespass(request) &&
          --left[tag] == 0) {
        left.erase(tag);
      }
    };
    for (int tries = 0; tries < 30'000 && !left.empty(); ++tries) {
      consider(gambler.command(owner));
      consider(gambler.query(owner));
    }
    for (const auto& untried : left) FAIL_CHECK("Too few were tried of ", untried.first);
  }

  /// Nor has anything changed in memory alone: each seat's fresh view is what it had.
  void check_views_stand() {
    for (const Tab* tab : {&dm, &ann, &bob, &screen}) {
      Tab& fresh = evening.open_tab(tab->seat);
      REQUIRE(evening.ask(fresh, Follow{tab->scene.value()}));
      CHECK((fresh.view == tab->view));
    }
  }
};

TEST_CASE_FIXTURE(Scattered, "all that is for the DM alone is refused to a player and a screen") {
  with_each(tags_where_dm_only(true), dm, [&](const auto& request) {
    CHECK(refusal(bob, request_for(request)) == "Only the DM can do that.");
    refusal(screen, request_for(request));
    for (const Handle own : {bob.handle("Bob"), bob.scene.value()})
      refusal(bob, request_for(with_handles(request, [&](Handle) { return own; })));
    return true;
  });
  check_views_stand();
}

TEST_CASE_FIXTURE(Scattered, "a player cannot use the DM's powers within a command of their own") {
  const Handle hero = bob.handle("Bob");
  CHECK(refusal(bob, request_for(Act{hero, "allow-hiding"})) == "Only the DM can do that.");
  CHECK(refusal(bob, request_for(SetDoor{bob.door_at(point(10, 5)), DoorState::locked})) ==
        "Only the DM can lock a door.");
  for (const CreatureEdit& edit : std::vector<CreatureEdit>{
           {.veiled = true}, {.conditions = Ids{"invisible"}}, {.hiding = 30}, {.alone = false}}) {
    CHECK(refusal(bob, request_for(EditCreature{hero, edit})) == "Only the DM can change that.");
  }
  check_views_stand();
}

TEST_CASE_FIXTURE(Scattered, "someone else's handle is refused like one that never existed") {
  const auto trespass = [&](const auto& request) {
    bool has_handles = false;
    const auto made_up = with_handles(request, [&](Handle) {
      has_handles = true;
      return Handle{999'999};
    });
    if (!has_handles) return false;
    for (const Tab* sender : {&ann, &screen})
      CHECK(refusal(*sender, request_for(request)) == refusal(*sender, request_for(made_up)));
    return true;
  };
  Tags tags = tags_with_handles();
  with_each(tags, bob, trespass);
  tags.erase(DismissMarker::tag);  // The DM has no markers.
  with_each(tags, dm, trespass);
  check_views_stand();
}

TEST_CASE_FIXTURE(Scattered, "knowing a friend's token gives no hold on the friend") {
  evening.edit("Bob", {.alone = false});
  with_each(tags_with_handles(), bob, [&](const auto& request) {
    bool has_handles = false;
    for (const Tab* sender : {&ann, &screen}) {
      const auto on_bob = with_handles(request, [&](Handle) {
        has_handles = true;
        return sender->handle("Bob");
      });
      if (has_handles) refusal(*sender, request_for(on_bob));
    }
    return has_handles;
  });
  check_views_stand();
}

TEST_CASE_FIXTURE(Scattered, "a screen cannot even talk") {
  CHECK(refusal(screen, request_for(Chat{"Hello"})) == "A screen only watches.");
}

}  // namespace
}  // namespace earshot::test
