#pragma once

#include "engine/geometry/shape.hpp"
#include "tests/support/gambler.hpp"

namespace earshot::test {

/// Picks the parts of a gambler's requests from what a tab shows, within its scope.
class Picker {
 public:
  Picker(Chance& chance, const Scope& scope, int& named, const Tab& tab)
      : chance_{chance}, scope_{scope}, named_{named}, tab_{tab} {}

  bool is_dm() const { return tab_.view.seats.at(tab_.seat).role == Role::dm; }

 protected:
  protocol::CreatureEdit details() {
    protocol::CreatureEdit edit;
    if (chance_.one_in(3)) edit.light = light_source();
    if (chance_.one_in(4)) edit.size = chance_.up_to(Size::huge);
    if (chance_.one_in(5)) edit.elevation = chance_.one_in(2) ? 0_ft : feet(4);
    if (chance_.one_in(3)) edit.perception = chance_.between(-2, 8);
    if (chance_.one_in(3)) edit.stealth = chance_.between(-2, 12);
    if (chance_.one_in(6) && !scope_.veiled) edit.veiled = chance_.one_in(3);
    if (chance_.one_in(5) && !scope_.in_secret) edit.side = chance_.up_to(Side::enemy);
    if (chance_.one_in(4)) edit.hiding = chance_.between(5, 22);
    if (chance_.one_in(3)) edit.idle = chance_.one_in(3);
    if (chance_.one_in(8)) edit.alone = chance_.one_in(2);
    if (chance_.one_in(12)) edit.object = chance_.one_in(2);
    if (chance_.one_in(8)) edit.shown_name = chance_.pick<std::string>({"", "Stranger"});
    if (chance_.one_in(8)) {
      edit.disguise =
          Disguise{chance_.pick<std::string>({"", "Statue", "Stranger"}), "mask",
                   chance_.up_to(Side::enemy), chance_.one_in(2), chance_.between(5, 20)};
    }
    if (chance_.one_in(8)) edit.auras = {Aura{feet(4), "#88ccff", chance_.one_in(2)}};
    if (chance_.one_in(8)) edit.silent = chance_.one_in(2);
    if (chance_.one_in(4)) edit.languages = Ids{chance_.pick<std::string>({"common", "goblin"})};
    if (chance_.one_in(4)) edit.traits = Ids{chance_.pick(tab_.view.table.traits).id};
    if (chance_.one_in(3)) edit.conditions = Ids{};
    if (chance_.one_in(5)) edit.conditions = Ids{chance_.pick(tab_.view.table.conditions).id};
    if (!scope_.peaceful && chance_.one_in(3)) {
      const protocol::ConditionInfo condition = chance_.pick(tab_.view.table.conditions);
      if (condition.levels)
        edit.levels = {{condition.id, chance_.between(1, *condition.levels + 1)}};
    }
    if (chance_.one_in(3)) {
      const Sense last = scope_.through_walls ? Sense::tremorsense : Sense::truesight;
      edit.senses = Senses{{chance_.up_to(last), feet(12)}};
    }
    return edit;
  }

  /// A player now and then makes up a handle.
  template <class Key, class Entry, class Test>
  Key one_of(const std::map<Key, Entry>& entries, Test test) {
    if (!is_dm() && chance_.one_in(10)) return static_cast<Key>(chance_.between(1, 30));
    std::vector<Key> keys;
    for (const auto& [key, entry] : entries) {
      if (test(entry)) keys.push_back(key);
    }
    return chance_.pick(keys);
  }
  template <class Key, class Entry>
  Key one_of(const std::map<Key, Entry>& entries) {
    return one_of(entries, [](const Entry&) { return true; });
  }

  bool is_mine(const protocol::Token& token) const {
    return token.sheet &&
           (!is_dm() || token.name.starts_with(scope_.prefix) || scope_.also_touches(token));
  }
  bool is_here(Point point) const { return !scope_.veiled && scope_.region.box().contains(point); }
  Handle own_creature() {
    return one_of(tab_.view.tokens, [&](const protocol::Token& token) { return is_mine(token); });
  }
  Handle own_scene() {
    return one_of(tab_.view.scenes, [&](const protocol::SceneInfo& scene) {
      return !scene.name || scene.name->starts_with(scope_.prefix);
    });
  }
  Handle here() const { return tab_.scene.value_or(Handle{}); }
  Handle scene() { return chance_.one_in(6) ? own_scene() : here(); }
  Handle target() {
    if (chance_.one_in(3)) return one_of(tab_.view.markers);
    return one_of(tab_.view.tokens,
                  [&](const protocol::Token& token) { return !is_dm() || is_mine(token); });
  }
  Handle entry() {
    return one_of(tab_.view.library, [&](const protocol::LibraryEntry& one) {
      return one.summary.name.starts_with(scope_.prefix);
    });
  }
  Handle door() {
    return one_of(tab_.view.doors,
                  [&](const protocol::DoorInfo& one) { return is_here(one.from); });
  }
  Handle area() {
    return one_of(tab_.view.areas, [&](const protocol::AreaDraft& one) {
      const auto [low, high] = box_around(one.shape);
      return is_here(point_along({low, high}, 0.5));
    });
  }
  Handle light() {
    return one_of(tab_.view.lights,
                  [&](const protocol::LightInfo& one) { return is_here(one.light.at); });
  }
  /// With room for a Huge creature.
  Square square() {
    return chance_.square_in({scope_.region.first, scope_.region.last - Square{2, 2}});
  }
  Feet feet(int most_squares) { return square_side * chance_.between(1, most_squares); }
  std::string light_source() {
    return chance_.one_in(3) ? "" : chance_.pick(tab_.view.table.light_sources).id;
  }
  std::string name() { return fmt::format("{} {}", scope_.prefix, ++named_); }

  Chance& chance_;
  const Scope& scope_;
  int& named_;
  const Tab& tab_;
};

}  // namespace earshot::test
