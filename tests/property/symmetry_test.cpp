// One encounter, played on a map and on its image in a mirror or turned round.

#include "symmetry.hpp"

#include <doctest/doctest.h>

#include "director.hpp"
#include "encounter_of.hpp"
#include "messy_maps.hpp"
#include "protocol/shapes.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/gambler.hpp"
#include "variety.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// Turns the places in a command into their images.
struct Turn {
  Symmetry image;
  const Tab& dm;

  void operator()(Walk& walk) const {
    walk.from = image.of(walk.from);
    walk.to = image.of(walk.to);
    for (Square& square : walk.via.value()) square = image.of(square);
  }
  void operator()(Act& act) const {
    if (act.square) act.square = image.of(*act.square);
  }
  void operator()(PlaceCreature& place) const {
    place.at = image.of(place.at, span_of(place.details.size.value_or(Size::medium)));
    place.details.facing = image.of_direction(place.details.facing.value_or(90));
  }
  void operator()(EditCreature& edit) const {
    if (edit.edit.facing) edit.edit.facing = image.of_direction(*edit.edit.facing);
  }
  void operator()(Lift& lift) const {
    lift.to = image.of(lift.to, span_of(dm.view.tokens.at(lift.creature).size));
  }
  void operator()(PlaceLight& place) const { place.light = image.of(place.light); }
  void operator()(EditLight& edit) const { edit.at = image.of(edit.at.value()); }
  void operator()(PlaceArea& place) const { place.area.shape = image.of(place.area.shape); }
  void operator()(EditArea& edit) const { edit.shape = image.of(edit.shape.value()); }
  void operator()(EditScene& edit) const {
    if (edit.wind) edit.wind = image.of(*edit.wind);
  }
  void operator()(const auto& /*without_a_place*/) const {}
};

/// Has a command name the twins of what it named. What came with the map has one handle in both.
void rename(Command& command, const std::map<Handle, Handle>& twins) {
  const auto rename_in = [&]<class Typed>(Typed& typed) {
    for_each_member<Typed>([&]<class Member>(const char*, Member Typed::* member) {
      if constexpr (std::same_as<Member, Handle>) {
        if (twins.contains(typed.*member)) typed.*member = twins.at(typed.*member);
      }
    });
  };
  std::visit(rename_in, command);
  if (auto* chat = std::get_if<Chat>(&command)) chat->speaker = twins.at(chat->speaker.value());
}

/// A large walker squeezes into its top-left corner, which no mirror leaves in place.
bool may_squeeze(const Command& command, const Tab& dm) {
  const auto* walk = std::get_if<Walk>(&command);
  return walk != nullptr && span_of(dm.view.tokens.at(walk->creature).size) > 1;
}

oracle::Facts facts_of(Evening& evening, const Token& viewer, const Token& target) {
  const Facts facts = evening.look(viewer.name, target.name);
  return {facts.cover, facts.obscurement, facts.audible, facts.awareness};
}

void check_same_facts(Evening& original, Evening& turned, Variety& variety) {
  for (const auto& [handle, viewer] : original.dm().view.tokens) {
    for (const auto& [other, target] : original.dm().view.tokens) {
      if (handle == other) continue;
      INFO(viewer.name, " looks at ", target.name);
      const oracle::Facts facts = facts_of(original, viewer, target);
      REQUIRE((facts == facts_of(turned, viewer, target)));
      variety.add(facts);
    }
  }
}

void check_symmetry_in(Chance& chance, const SceneDraft& map, const Squares& region,
                       Variety& variety) {
  const int way = chance.between(1, 7);
  const Symmetry image{map.size, (way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
  Evening original{map};
  Evening turned{image.of(map)};
  Director director{chance, original.dm(), region};
  std::map<Handle, Handle> twins;
  for (int turn = 1; turn <= 60; ++turn) {
    Command command = turn == 1 ? director.house_rule() : director.command();
    if (may_squeeze(command, original.dm())) continue;
    INFO("symmetry ", way, ", turn ", turn, ": ", std::string{tag_of(command)});
    const auto done = original.attempt(original.dm(), command);
    rename(command, twins);
    std::visit(Turn{image, turned.dm()}, command);
    const auto done_too = turned.attempt(turned.dm(), command);
    REQUIRE(done_too.has_value() == done.has_value());
    if (!done) continue;
    if (done->made) twins[*done->made] = done_too->made.value();
    INFO(describe(encounter_of(map, original.dm())));
    check_same_facts(original, turned, variety);
  }
}

TEST_CASE("mirroring or rotating a messy map with all that happens on it changes no fact") {
  Variety variety;
  for (unsigned seed = 1; seed <= seeds(40); ++seed) {
    CAPTURE(seed);
    Chance chance{seed + 100'000};
    const SceneDraft map = messy_map(chance);
    check_symmetry_in(chance, map, squares_of(map.size), variety);
  }
  variety.check_has_every_fact();
}

TEST_CASE("mirroring or rotating a published map changes no fact" *
          doctest::skip(real_maps().empty())) {
  Variety variety;
  for (const SceneDraft& map : real_maps()) {
    for (unsigned seed = 1; seed <= seeds(2); ++seed) {
      INFO(map.name, ", seed ", seed);
      Chance chance{seed + 100'000};
      check_symmetry_in(chance, map, busy_part(chance, map), variety);
    }
  }
  variety.check_has_every_fact();
}

}  // namespace
}  // namespace earshot::test
