#pragma once

#include "tests/support/table_moves.hpp"

namespace earshot::test {

/// A gambler's requests for goods, locks, traps, time and travel. Everyone has the stash, the clock
/// and the journey, so it leaves those alone when it plays in secret.
class AdventureMoves : public TableMoves {
 public:
  using TableMoves::TableMoves;

 protected:
  using TableMoves::fill;

  void fill(protocol::MoveGoods& move) {
    move = {.from = keeper(), .to = keeper()};
    if (chance_.one_in(3)) move.to = {protocol::KeeperKind::ground};
    if (chance_.one_in(3)) move.item = "Dagger";
    if (chance_.one_in(4)) move.coins = {{Coin::gp, chance_.between(1, 9)}};
  }
  void fill(protocol::AddGoods& add) {
    add = {is_dm() || scope_.in_secret ? keeper() : protocol::Keeper{},
           {.items = {{.name = "Dagger", .count = chance_.between(1, 3)}},
            .coins = {{Coin::gp, chance_.between(1, 20)}}}};
  }
  void fill(protocol::SplitCoins& split) {
    if (scope_.in_secret) {
      split.from.kind = protocol::KeeperKind::nowhere;
    } else if (chance_.one_in(2)) {
      split.from = {protocol::KeeperKind::loot, any_loot()};
    }
  }

  /// What the DM has a creature open is open to the party.
  void fill(protocol::Tamper& tamper) {
    tamper = {.creature = own_creature(), .way = chance_.up_to(protocol::Tampering::lit)};
    if (scope_.in_secret && tamper.way == protocol::Tampering::opened)
      tamper.way = protocol::Tampering::forced;
    if (tamper.way > protocol::Tampering::opened) {
      tamper.fixture = fixture_that_is<Hazard>();
    } else if (chance_.one_in(2)) {
      tamper.fixture = fixture_that_is<Container>();
    } else {
      tamper.door = door();
    }
    const auto fixture = tab_.view.fixtures.find(tamper.fixture.value_or(Handle{}));
    if (fixture == tab_.view.fixtures.end()) return;
    tamper.creature = one_of(tab_.view.tokens, [&](const protocol::Token& token) {
      const Point at = fixture->second.at;
      return is_mine(token) && token.place &&
             steps_between(token.place->at, {at.x / units_per_square, at.y / units_per_square}) <=
                 1;
    });
  }
  void fill(protocol::SpringTrap& spring) {
    spring.fixture = fixture_that_is<Hazard>();
    if (scope_.in_secret || chance_.one_in(2)) spring.creatures = {own_creature()};
  }

  void fill(protocol::EditCalendar& edit) {
    if (scope_.in_secret) return;
    edit = {{}, chance_.between(0, 5'000), chance_.up_to(Fare::half_rations), chance_.one_in(2)};
  }
  void fill(protocol::EditJourney& edit) {
    if (scope_.in_secret) return;
    edit = {.pace = chance_.up_to(Pace::fast),
            .terrain = chance_.pick<std::string>({"forest", "swamp"}),
            .roll_weather = chance_.one_in(3)};
  }
  void fill(protocol::Travel& travel) {
    if (!scope_.in_secret) travel.hours = chance_.between(1, 10);
  }
  void fill(protocol::RollEncounter& roll) { roll.stealth = chance_.between(5, 20); }
  void fill(protocol::Award& award) {
    award = {.each = 100 * chance_.between(0, 5), .level = chance_.one_in(3)};
    if (scope_.in_secret || chance_.one_in(2)) award.creatures = {own_creature()};
  }

  void fill(protocol::ReadReference& /*read*/) {}
  void fill(protocol::PreviewTravel& preview) { fill(preview.travel); }

  /// It mounts, gets down, or uses what a veteran has in its pack.
  protocol::Act outing_of(Handle creature, const protocol::Token& token) {
    if (token.mounted && chance_.one_in(3)) return {creature, "dismount"};
    const Handle mount = one_of(tab_.view.tokens, [&](const protocol::Token& other) {
      return other.place && other.size > token.size && (!is_dm() || is_mine(other));
    });
    if (!token.mounted && mount != Handle{} && !chance_.one_in(4)) {
      protocol::Act act{creature, "mount", {}, mount};
      if (is_dm()) act.ruling = protocol::Ruling{.regardless = true};
      return act;
    }
    if (chance_.one_in(2)) {
      return {creature, chance_.pick<std::string>({"caltrops", "ball-bearings", "pour-oil"}),
              token.place.value().at};
    }
    return {creature,
            chance_.pick<std::string>({"acid", "oil", "improvised-thrown", "hold-breath"}),
            {},
            target()};
  }

 private:
  /// The DM's loot goes by its fixture's handle.
  Handle any_loot() { return is_dm() ? fixture_that_is<Container>() : one_of(tab_.view.loot); }

  protocol::Keeper keeper() {
    using enum protocol::KeeperKind;
    switch (chance_.between(scope_.in_secret ? 2 : 1, 6)) {
      case 1: return {stash};
      case 2: return {pile, fixture_that_is<Container>()};
      case 3: return {loot, any_loot()};
      default: return {creature, own_creature()};
    }
  }
};

}  // namespace earshot::test
