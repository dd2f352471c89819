#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct Tabletop : Evening {
  explicit Tabletop(Options options = {}) : Evening{two_rooms(), std::move(options)} {}

  Handle scene = dm().scene.value();
  Tab& ann = hero("Ann", {2, 5});
  Tab& bo = hero("Bo", {2, 6});

  Handle draw(Tab& tab, Tracing tracing, bool shown) {
    return run(tab, Draw{tab.scene.value(),
                         {.tracing = std::move(tracing), .color = "#ffffff", .shown = shown}})
        .made.value();
  }
  std::size_t squares_under(const Stencil& stencil) {
    std::size_t covered = 0;
    const Handle made = draw(ann, stencil, true);
    for (const auto& [key, letters] : ann.view.drawings.at(made).squares)
      covered += std::ranges::count(letters, 'x');
    return covered;
  }
};

const Label label{point(3, 3), "Here"};

TEST_CASE_FIXTURE(Tabletop,
                  "a private drawing is its maker's alone, even from the DM who views as them") {
  const Handle own = draw(ann, label, false);
  CHECK(ann.view.drawings.at(own).maker == ann.seat);
  CHECK(bo.view.drawings.empty());
  CHECK(dm().view.drawings.empty());
  REQUIRE(ask(dm(), ViewAs{{}, ann.seat}));
  CHECK(dm().view.drawings.empty());

  run(ann, Draw{ann.scene.value(), {.tracing = label, .color = "#ff0000", .shown = true}, own});
  CHECK(bo.view.drawings.size() == 1);
  CHECK(dm().view.drawings.size() == 1);
}

TEST_CASE_FIXTURE(Tabletop, "a player erases their own drawings, and the DM anyone's, with undo") {
  draw(ann, label, true);
  CHECK(refusal(bo, Erase{{bo.view.drawings.begin()->first}}) ==
        "You can erase only your own drawings.");
  run(dm(), Erase{{dm().view.drawings.begin()->first}});
  CHECK(ann.view.drawings.empty());
  undo();
  run(ann, Erase{{ann.view.drawings.begin()->first}});
  CHECK(bo.view.drawings.empty());
}

TEST_CASE_FIXTURE(Tabletop, "a drawing that is unsound, or one too many, is refused") {
  const auto drawing = [&](Tab& tab, Tracing tracing, const char* color = "#ffffff") {
    return refusal(tab, Draw{tab.scene.value(),
                             {.tracing = std::move(tracing), .color = color, .shown = true}});
  };
  CHECK(drawing(ann, label, "url(x)") == "A colour is written like #ffb060.");
  CHECK(drawing(ann, Label{{}, " "}) == "Type the text first.");
  CHECK(drawing(ann, Scribble{}) == "A line has from 1 to 500 points.");
  CHECK(drawing(ann, Pin{}) == "Only the DM can pin a note.");
  CHECK(drawing(dm(), Pin{}) == "A pinned note is for the DM alone.");
  const Stencil stencil{{Figure::sphere, 5_ft}};
  for (int i = 0; i < 20; ++i) draw(ann, stencil, false);
  CHECK(drawing(ann, stencil).starts_with("You can have at most 20 templates"));
  for (int i = 20; i < 300; ++i) draw(ann, label, false);
  CHECK(drawing(ann, label) == "You can have at most 300 drawings in a scene. Erase some first.");
  CHECK(drawing(bo, label) == "");
}

TEST_CASE_FIXTURE(Tabletop, "a template covers its squares whatever the walls") {
  CHECK(squares_under({{Figure::sphere, 10_ft}, point(10, 3), point(10, 3)}) == 12);
  CHECK(squares_under({{Figure::cube, 15_ft}, point(11, 4), point(9, 1)}) == 9);
  CHECK(squares_under({{Figure::line, 30_ft}, point(7, 2.5), point(13, 2.5)}) == 6);
  CHECK(squares_under({{Figure::cone, 15_ft}, point(9, 2.5), point(12, 2.5)}) == 5);
}

TEST_CASE("the ruler counts diagonals by the table's rule, across its waypoints") {
  const auto lengths = [](const char* diagonals) {
    Tabletop table{{{"diagonals", std::string{diagonals}}}};
    const auto done = table.ask(
        table.dm(), Measure{.scene = table.scene,
                            .points = {point(0.5, 0.5), point(2.5, 1.5), point(3.5, 2.5)}});
    return std::get<Ruler>(done.value().finding.value()).lengths;
  };
  CHECK(lengths("5") == std::vector<std::string>{"10 ft", "15 ft"});
  CHECK(lengths("5-10-5") == std::vector<std::string>{"10 ft", "20 ft"});
}

TEST_CASE_FIXTURE(Tabletop, "a ping reaches those who follow its scene, and is not stored") {
  run(dm(), BringParty{{},
                       run(dm(), AddScene{{}, field()}).made.value(),
                       {1, 1},
                       std::vector{dm().handle("Bo")}});
  const Outcome outcome =
      table().receive(ann.id, Ask{"1", Ping{.scene = ann.scene.value(), .at = point(3, 3)}});
  carry_out(outcome);
  CHECK(outcome.writes.empty());
  CHECK(std::get<Signal>(dm().messages.back()) == Signal{ann.seat, Beacon{point(3, 3)}});
  CHECK_FALSE(std::holds_alternative<Signal>(bo.messages.back()));
  CHECK(ask(ann, Ping{.scene = ann.scene.value(), .pull = true}).error().reason ==
        "Only the DM can do that.");
}

TEST_CASE_FIXTURE(Tabletop, "a prop stays as last seen, and its picture comes with it") {
  const Handle prop =
      run(dm(), PlaceFixture{.scene = scene,
                             .fixture = {.at = point(15, 5), .look = Prop{any_image, 2000, 2000}}})
          .made.value();
  CHECK_FALSE(table().may_see_image(ann.seat, any_image));
  lift("Ann", {12, 5});
  CHECK(table().may_see_image(ann.seat, any_image));
  CHECK_FALSE(table().may_see_image(bo.seat, any_image));

  lift("Ann", {2, 5});
  run(dm(), EditFixture{.fixture = prop, .at = point(17, 5)});
  CHECK(ann.view.fixtures.begin()->second.at == point(15, 5));
  CHECK(hero("Cy", {1, 1}).view.fixtures.size() == 1);
  lift("Ann", {12, 5});
  CHECK(ann.view.fixtures.begin()->second.at == point(17, 5));
  run(dm(), EditFixture{.fixture = prop, .veiled = true});
  CHECK(ann.view.fixtures.empty());
}

TEST_CASE("with shared sight, what one sees go has gone for all") {
  Tabletop table{{{"party-sight", std::string{"shared"}}}};
  const Handle prop =
      table
          .run(table.dm(), PlaceFixture{.scene = table.scene,
                                        .fixture = {.at = point(5, 5), .look = Stairs{"Down"}}})
          .made.value();
  table.lift("Bo", {15, 5});
  table.run(table.dm(), RemoveFixture{{}, prop});
  CHECK(table.bo.view.fixtures.empty());
}

TEST_CASE_FIXTURE(Tabletop, "the DM's brush reveals and covers a prop") {
  run(dm(), PlaceFixture{.scene = scene, .fixture = {.at = point(15, 5), .look = Stairs{"Down"}}});
  run(dm(), PaintFog{{}, scene, true});
  CHECK(ann.view.fixtures.size() == 1);
  run(dm(), PaintFog{{}, scene, false});
  CHECK(ann.view.fixtures.empty());
}

TEST_CASE_FIXTURE(Tabletop, "a token's picture may be fetched while the token is seen wearing it") {
  place("Spy", {15, 5}, {.icon = any_image});
  CHECK_FALSE(table().may_see_image(ann.seat, any_image));
  lift("Spy", {5, 5});
  CHECK(table().may_see_image(ann.seat, any_image));
  edit("Spy", {.disguise = Disguise{"Monk", "monk-face"}});
  CHECK_FALSE(table().may_see_image(ann.seat, any_image));
}

TEST_CASE_FIXTURE(Tabletop, "a player sets their own auras, and others see those that are shown") {
  run(ann, EditCreature{ann.handle("Ann"),
                        {.auras = {{{10_ft, "#ffcc00", true}, {30_ft, "#00ccff", false}}}}});
  CHECK(ann.token("Ann").auras.value().size() == 2);
  CHECK(bo.token("Ann").auras.value().size() == 1);
}

TEST_CASE_FIXTURE(Tabletop, "a handout goes to some, then to all, and is taken back") {
  const auto read = [&](Tab& tab) {
    return std::get<HandoutText>(
               ask(tab, ReadHandout{tab.view.handouts.begin()->first}).value().finding.value())
        .text;
  };
  const std::string text = "![](" + any_image + ")";
  const Handle letter =
      run(dm(),
          SaveHandout{.title = "Letter", .text = text, .readers = Readers{.seats = {ann.seat}}})
          .made.value();
  CHECK(read(ann) == text);
  CHECK(ann.last_line() == "The DM shows you a handout: Letter.");
  CHECK_FALSE(ann.view.handouts.begin()->second.readers);
  CHECK(table().may_see_image(ann.seat, any_image));
  CHECK(bo.view.handouts.empty());
  CHECK_FALSE(table().may_see_image(bo.seat, any_image));

  run(dm(), SaveHandout{.handout = letter, .readers = Readers{.all = true}});
  CHECK(read(join("Latecomer", std::nullopt)) == text);
  const Handle held = ann.view.handouts.begin()->first;
  run(dm(), SaveHandout{.handout = letter, .readers = Readers{}});
  CHECK(ann.view.handouts.empty());
  CHECK(ask(ann, ReadHandout{held}).error().reason == "There is no such handout.");
}

}  // namespace
}  // namespace earshot::test
