// A scene that the DM saves is played back by the runner.

#include <algorithm>
#include <ranges>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "../property/director.hpp"
#include "../property/messy_maps.hpp"
#include "protocol/shapes.hpp"
#include "server/scenario/scenario.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using nlohmann::json;
using protocol::CreatureEdit;
using protocol::name_of;

std::string save(Evening& evening) {
  const auto done =
      evening.ask(evening.dm(), protocol::SaveScenario{{}, evening.dm().scene.value()});
  return std::get<protocol::ScenarioFile>(done.value().finding.value()).json;
}

std::string summary_of_playing(const std::string& file) {
  const auto played = scenario::play_file("saved.json", [&](const auto&) { return file; });
  return played ? scenario::summary_of(*played) : played.error().reason;
}

constexpr std::string_view all_is_well = "1 passed, 0 failed";

bool is_squeezing(const protocol::Token& token) {
  return token.place.value().span < span_of(token.size);
}

/// Who gives cover to whom depends on size, which is not saved exactly for one that squeezes.
json looks_at_every_pair(Evening& evening) {
  const auto tokens = evening.dm().view.tokens | std::views::values;
  json steps = json::array();
  for (const protocol::Token& viewer : tokens) {
    for (const protocol::Token& target : tokens) {
      if (viewer.name == target.name) continue;
      const protocol::Facts facts = evening.look(viewer.name, target.name);
      json expect{{"obscurement", name_of(facts.obscurement)},
                  {"audible", facts.audible},
                  {"awareness", name_of(facts.awareness)}};
      if (std::ranges::none_of(tokens, is_squeezing)) expect["cover"] = name_of(facts.cover);
      steps.push_back(
          {{"do", "look"}, {"who", viewer.name}, {"target", target.name}, {"expect", expect}});
    }
  }
  return steps;
}

protocol::EditCreature change_of_looks(Chance& chance, const Tab& dm) {
  const auto handles = dm.view.tokens | std::views::keys;
  const Disguise disguise{"Statue", "mask", chance.up_to(Side::enemy), chance.one_in(2), 15};
  return {chance.pick<Handle>({handles.begin(), handles.end()}),
          chance.pick<protocol::CreatureEdit>({{.shown_name = "Stranger"},
                                               {.disguise = disguise},
                                               {.object = true},
                                               {.idle = true},
                                               {.alone = true}})};
}

TEST_CASE("a saved scene gives the same facts for every pair, whatever was played in it") {
  std::string all_saved;
  for (unsigned seed = 1; seed <= seeds(30); ++seed) {
    Chance chance{seed};
    const protocol::SceneDraft map = messy_map(chance);
    Evening evening{map};
    Director director{chance, evening.dm(), squares_of(map.size)};
    const std::vector<std::string> rulesets{"wise-counsel", "realms", "graded"};
    evening.run(evening.dm(), protocol::EditTable{.ruleset = rulesets.at(seed % rulesets.size())});
    evening.run(evening.dm(), director.house_rule());
    for (int turn = 1; turn <= 80; ++turn) {
      if (turn % 5 == 0) evening.attempt(evening.dm(), change_of_looks(chance, evening.dm()));
      if (!evening.attempt(evening.dm(), director.command()) || turn % 10 != 0) continue;
      const std::string file = save(evening);
      json scenario = json::parse(file);
      scenario["steps"] = looks_at_every_pair(evening);
      INFO("seed ", seed, ", turn ", turn, ": ", file);
      REQUIRE(summary_of_playing(scenario.dump()) == all_is_well);
      all_saved += file;
    }
  }
  for (const std::string key :
       {"found_by", "from_all", "allowed",    "peeking",       "overrulings", "veiled", "elevation",
        "dice",     "wind",     "only_from",  "passes_within", "height",      "cone",   "circle",
        "polygon",  "open",     "shown_name", "disguise",      "object",      "idle",   "alone"}) {
    CHECK_MESSAGE(all_saved.find('"' + key + "\":") != std::string::npos, "No scene had ", key);
  }
}

TEST_CASE("a saved scene expects what the party perceives, and tells namesakes apart") {
  Evening evening{two_rooms()};
  evening.hero("Ann \"the Bold\"", {2, 2});
  evening.place("Goblin", {4, 2});
  evening.place("Goblin", {18, 8});
  const std::string file = save(evening);
  CHECK(summary_of_playing(file) == all_is_well);

  const json steps = json::parse(file).at("steps");
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].at("target") == "Goblin");
  CHECK(steps[0].at("expect").at("awareness") == "seen");
  CHECK(steps[1].at("target") == "Goblin 2");
  CHECK(steps[1].at("expect").at("awareness") == "hidden");
}

TEST_CASE("a saved creature keeps its numbers, and nothing that lowers them counts twice") {
  Evening evening{field()};
  const StatBlock block{
      .name = "Ogre",
      .statistics = {.speeds = {{Gait::walk, 40_ft}},
                     .overrides = Overrides{.armour_class = 11, .max_hit_points = 60}}};
  const Handle ogre =
      evening
          .run(evening.dm(),
               protocol::PlaceCreature{{}, evening.dm().scene.value(), {2, 2}, {}, block})
          .made.value();
  evening.run(evening.dm(), protocol::Affect{.creatures = {ogre}, .spell = "shield-of-faith"});
  evening.run(evening.dm(), protocol::Affect{.creatures = {ogre}, .spell = "invisibility"});
  evening.run(evening.dm(),
              protocol::EditVitals{
                  .creature = ogre, .hit_points = 25, .temporary_hit_points = 3, .exhaustion = 4});

  json scenario = json::parse(save(evening));
  scenario["steps"] = json::parse(R"([{"do": "sheet", "who": "Ogre", "expect": {
    "hp": 25, "max_hp": 30, "temp_hp": 3, "exhaustion": 4, "ac": 13, "speed": 20,
    "conditions": ["invisible"]}}])");
  CHECK(summary_of_playing(scenario.dump()) == all_is_well);
}

TEST_CASE("a saved scene keeps a table's own rules, its levels and its points of exhaustion") {
  Evening evening{field()};
  evening.run(evening.dm(), protocol::EditTable{.file = R"(
    extends = "graded"
    options = { exhaustion = "ten-point" }
    conditions = [{ id = "mired", modifiers.bonuses = { speed = "-10" } }]
    traits = [{ id = "scaled", modifiers.bonuses = { armour-class = "3" } }]
    lights = [{ id = "glow-worm", bright = 5, dim = 5 }])"});
  const CreatureEdit edit{.name = "Toad",
                          .light = "glow-worm",
                          .conditions = Ids{"mired"},
                          .traits = Ids{"scaled"},
                          .levels = std::map<std::string, int>{{"frightened", 3}}};
  const Handle toad =
      evening
          .run(evening.dm(), protocol::PlaceCreature{{}, evening.dm().scene.value(), {2, 2}, edit})
          .made.value();
  evening.run(evening.dm(), protocol::EditVitals{.creature = toad, .exhaustion = 3});

  const auto plays_back_as = [&](std::string_view sheet) {
    json scenario = json::parse(save(evening));
    scenario["steps"].push_back({{"do", "sheet"}, {"who", "Toad"}, {"expect", json::parse(sheet)}});
    CHECK(summary_of_playing(scenario.dump()) == all_is_well);
  };
  plays_back_as(
      R"({"exhaustion": 3, "ac": 12, "speed": 20, "conditions": ["frightened:3", "mired"]})");

  evening.run(evening.dm(), protocol::EditTable{.file = R"(extends = "standard")"});
  plays_back_as(R"({"exhaustion": 2, "ac": 10, "speed": 15, "conditions": ["frightened"]})");
}

TEST_CASE("the demo's creatures have the numbers of their stat blocks") {
  const Surroundings none{[] { return std::chrono::system_clock::time_point{}; }, {}};
  std::map<std::pair<std::string, std::string>, Row> latest;
  for (const Write& write : Table::found_demo(none).outcome.writes)
    latest[{write.row.kind, write.row.key}] = write.row;
  const auto rows = latest | std::views::values;
  Evening evening{std::vector<Row>{rows.begin(), rows.end()}};
  Tab& dm = evening.open_tab(founding_seat);
  const auto done = evening.ask(dm, protocol::SaveScenario{{}, dm.scene.value()});

  json scenario = json::parse(std::get<protocol::ScenarioFile>(done.value().finding.value()).json);
  for (const json& step : json::parse(R"([
         {"do": "sheet", "who": "Brenna", "expect": {"hp": 28, "ac": 18}},
         {"do": "sheet", "who": "Ilvane", "expect": {"hp": 17, "ac": 13}},
         {"do": "sheet", "who": "Goblin sneak", "expect": {"hp": 7, "ac": 15}},
         {"do": "sheet", "who": "Goblin boss", "expect": {"hp": 11, "ac": 18}}])")) {
    scenario["steps"].push_back(step);
  }
  CHECK(summary_of_playing(scenario.dump()) == all_is_well);
}

TEST_CASE("a saved scene has two in one square, where one has risen under the other") {
  Evening evening{field()};
  const auto place = [&](const CreatureEdit& details) {
    return evening
        .run(evening.dm(), protocol::PlaceCreature{{}, evening.dm().scene.value(), {2, 2}, details})
        .made.value();
  };
  const Handle troll = place({.name = "Troll", .conditions = Ids{"dead"}});
  place({.name = "Ann", .side = Side::party});
  evening.run(evening.dm(), protocol::EditCreature{troll, {.conditions = Ids{}}});

  json scenario = json::parse(save(evening));
  scenario["steps"].push_back(
      json::parse(R"({"do": "sheet", "who": "Troll", "expect": {"at": [2, 2], "life": "up"}})"));
  CHECK(summary_of_playing(scenario.dump()) == all_is_well);
}

TEST_CASE("a saved scene holds nothing of another scene") {
  Evening evening{field()};
  const Handle cellar = evening.run(evening.dm(), protocol::AddScene{{}, two_rooms()}).made.value();
  evening.run(evening.dm(), protocol::PlaceCreature{{}, cellar, {1, 1}, {.name = "Rat"}});
  const std::string file = save(evening);
  CHECK(summary_of_playing(file) == all_is_well);
  CHECK_FALSE(json::parse(file).contains("creatures"));
  CHECK_FALSE(json::parse(file).at("scene").contains("walls"));
}

TEST_CASE("a player cannot save the scene") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 2});
  CHECK(evening.ask(ann, protocol::SaveScenario{{}, ann.scene.value()}).error().reason ==
        "Only the DM can do that.");
}

}  // namespace
}  // namespace earshot::test
