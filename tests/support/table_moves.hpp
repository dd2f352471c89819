#pragma once

#include "tests/support/evening.hpp"
#include "tests/support/picker.hpp"

namespace earshot::test {

/// A gambler's requests that prepare a scene, and those of life around the table.
class TableMoves : public Picker {
 public:
  using Picker::Picker;

 protected:
  /// A door's handle is its wall's, and a tab has its doors without asking for the plan.
  void fill(protocol::EditWalls& edit) {
    edit.scene = here();
    if (scope_.veiled) return;
    const Squares inside{scope_.region.first + Square{1, 1}, scope_.region.last - Square{1, 1}};
    edit.add = random_walls(chance_, inside, 1);
    const Handle wall = door();
    if (wall == Handle{}) return;
    switch (chance_.between(1, 4)) {
      case 1: edit.remove = {wall}; break;
      case 2: edit.change = {{.walls = {wall}, .kind = chance_.up_to(WallKind::terrain)}}; break;
      default:
        edit.change = {{.walls = {wall},
                        .copy = chance_.one_in(2),
                        .from = chance_.point_in(inside),
                        .to = chance_.point_in(inside)}};
    }
  }
  void fill(protocol::DuplicateScene& duplicate) { duplicate.scene = own_scene(); }
  void fill(protocol::AlignScene& align) {
    const Point corner = corner_of(scope_.region.last + Square{chance_.between(1, 3), 1});
    align = {{}, own_scene(), {chance_.point_in({}), corner}};
    if (chance_.one_in(4)) align.scale = Scale{2, 25, "miles"};
  }

  void fill(protocol::PlaceFixture& place) {
    place = {.scene = here(),
             .fixture = {.at = centre_of(beside_someone()),
                         .look = look(),
                         .veiled = scope_.veiled || chance_.one_in(6)}};
    const FixtureLook& placed = place.fixture.look;
    if (std::holds_alternative<Hazard>(placed)) place.fixture.trap = trap();
    if (std::holds_alternative<Container>(placed) && chance_.one_in(2))
      place.fixture.lock = Sturdiness{10, 4, 10, 10};
    if (!std::holds_alternative<Stairs>(placed) || chance_.one_in(6)) return;
    place.fixture.leads_to = {here(), square()};
    place.both_ways = !scope_.veiled && chance_.one_in(2);
  }
  void fill(protocol::EditFixture& edit) {
    edit = {.fixture = fixture(), .at = centre_of(square()), .bar = chance_.one_in(4)};
    if (!scope_.veiled) edit.veiled = chance_.one_in(3);
    edit.reveal = chance_.one_in(4);
    if (!scope_.in_secret && chance_.one_in(2))
      edit = {.fixture = fixture_that_is<Container>(), .open = !chance_.one_in(4)};
  }
  void fill(protocol::RemoveFixture& remove) { remove.fixture = fixture(); }
  void fill(protocol::TakeStairs& take) { take = {{own_creature()}, fixture_that_is<Stairs>()}; }

  void fill(protocol::MoveGroup& move) {
    move = {.creatures = {own_creature(), own_creature()},
            .by = directions.at(chance_.between(0, 7))};
    // A lift would cross the wall around a secret.
    move.lift = !scope_.in_secret && scope_.through_walls && chance_.one_in(3);
  }
  void fill(protocol::CopyCreatures& copy) { copy = {{}, {own_creature()}, here(), square()}; }

  void fill(protocol::Draw& draw) {
    const Point at = chance_.point_in(scope_.region);
    draw = {here(), {.color = "#ff8800", .shown = !scope_.in_secret && !chance_.one_in(3)}};
    draw.drawing.tracing = chance_.pick<Tracing>(
        {Scribble{{at, centre_of(square())}}, Circle{at, 10_ft}, Label{at, "Here"},
         Stencil{{chance_.up_to(Figure::line), feet(4)}, at, centre_of(square())},
         Pin{at, "Trap", "A pit"}});
    if (chance_.one_in(4)) draw.replaces = drawing();
  }
  void fill(protocol::Erase& erase) { erase.drawings = {drawing()}; }

  void fill(protocol::SaveHandout& save) {
    save = {.title = name(),
            .text = chance_.pick<std::string>({"Beware", "![](" + any_image + ")"})};
    if (chance_.one_in(2) && handout() != Handle{}) save.handout = handout();
    if (!scope_.in_secret)
      save.readers = {.all = chance_.one_in(3), .seats = {one_of(tab_.view.seats)}};
  }
  void fill(protocol::RemoveHandout& remove) { remove.handout = handout(); }

  /// Neither is a secret.
  void fill(protocol::SendAway& send) {
    if (!scope_.in_secret) send.seat = one_of(tab_.view.seats);
    if (chance_.one_in(2)) send.lend_to = one_of(tab_.view.seats);
  }
  void fill(protocol::ComeBack& come) {
    if (!scope_.in_secret) come.seat = is_dm() ? one_of(tab_.view.seats) : tab_.seat;
  }

  /// The tests compare a tab's view with a new tab's, which has no plan.
  void fill(protocol::ShowPlan& show) { show.shown = !is_dm(); }
  void fill(protocol::FindGaps& find) { find.scene = scene(); }
  void fill(protocol::ReadHandout& read) { read.handout = one_of(tab_.view.handouts); }
  void fill(protocol::Ping& ping) {
    ping = {.scene = scene(), .at = chance_.point_in(scope_.region), .pull = chance_.one_in(4)};
  }
  void fill(protocol::Measure& measure) {
    measure = {.scene = scene(),
               .points = {centre_of(square()), centre_of(square())},
               .shown = chance_.one_in(2)};
  }

  template <class Look>
  Handle fixture_that_is() {
    return one_of(tab_.view.fixtures, [&](const protocol::FixtureInfo& one) {
      return std::holds_alternative<Look>(one.look) && may_touch(one);
    });
  }

 private:
  /// Where stairs stand a chance of being taken.
  Square beside_someone() {
    const auto token = tab_.view.tokens.find(own_creature());
    const bool is_here = token != tab_.view.tokens.end() && token->second.place;
    return is_here && chance_.one_in(2) ? token->second.place->at : square();
  }
  FixtureLook look() {
    switch (chance_.between(1, 7)) {
      case 1: return Prop{any_image, units_per_square, units_per_square};
      case 2:
      case 3: return Container{.name = name()};
      case 4:
      case 5: return Hazard{name()};
      default: return Stairs{name()};
    }
  }
  /// In peace it does nothing but go off.
  Trap trap() {
    Trap trap{.find_dc = chance_.between(8, 25), .disarm_dc = 12};
    if (scope_.peaceful) return trap;
    trap.save = Save{.dc = 12};
    trap.impact = {.damage = {{"3", DamageType::piercing}}, .conditions = {"prone"}};
    trap.rearms = chance_.one_in(3);
    trap.loud = !scope_.veiled && chance_.one_in(3);
    return trap;
  }
  bool may_touch(const protocol::FixtureInfo& fixture) const {
    const auto is_named_so = [&](const auto& look) {
      if constexpr (requires { look.name; }) return look.name.starts_with(scope_.prefix);
      return false;
    };
    return !is_dm() || std::visit(is_named_so, fixture.look) ||
           (!std::holds_alternative<Stairs>(fixture.look) && !fixture.veiled &&
            is_here(fixture.at));
  }
  Handle fixture() {
    return one_of(tab_.view.fixtures,
                  [&](const protocol::FixtureInfo& one) { return may_touch(one); });
  }
  /// The DM's private ones may be secrets, which differ between twins.
  Handle drawing() {
    return one_of(tab_.view.drawings, [&](const protocol::DrawingInfo& one) {
      return !is_dm() || one.drawing.shown != scope_.in_secret;
    });
  }
  Handle handout() {
    return one_of(tab_.view.handouts, [&](const protocol::HandoutInfo& one) {
      return one.title.starts_with(scope_.prefix);
    });
  }
};

}  // namespace earshot::test
