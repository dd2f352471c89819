#include "server/table/demo.hpp"

#include <array>
#include <cmath>
#include <stdexcept>

#include "engine/combat/forms.hpp"
#include "engine/commands/commands.hpp"
#include "rulesets/content/monsters.hpp"

// A toll house under a bridge, in three rooms. The heroes stand in the dark hall to the west, with
// an ambush at its far end. Beyond the door, within earshot, is the lit counting room with its
// counter for cover. A passage bends south to the cellar, where the ferryman is kept in the river's
// fog.

namespace earshot {
namespace {

struct Spot {
  double x;
  double y;
};

Point point_at(Spot spot) {
  return {static_cast<int>(std::lround(spot.x * units_per_square)),
          static_cast<int>(std::lround(spot.y * units_per_square))};
}

protocol::SceneDraft toll_house() {
  protocol::SceneDraft scene{"The toll house", {26, 17}, Brightness::dark};
  const auto draw = [&](WallKind kind, const std::vector<Spot>& spots) {
    for (std::size_t i = 1; i < spots.size(); ++i) {
      scene.walls.push_back({point_at(spots[i - 1]), point_at(spots[i]), kind});
    }
  };
  const auto pillar = [&](double x, double y) {
    draw(WallKind::terrain, {{x + 0.3, y},
                             {x + 0.7, y},
                             {x + 1, y + 0.3},
                             {x + 1, y + 0.7},
                             {x + 0.7, y + 1},
                             {x + 0.3, y + 1},
                             {x, y + 0.7},
                             {x, y + 0.3},
                             {x + 0.3, y}});
  };
  using enum WallKind;

  // The hall.
  draw(wall, {{16, 5}, {16, 2}, {3, 2}, {1, 4}, {1, 8}, {3, 10}, {12, 10}, {12, 15}, {17, 15}});
  draw(wall, {{16, 6}, {16, 10}, {14, 10}, {14, 13}, {17, 13}});
  draw(door, {{16, 5}, {16, 6}});
  pillar(7, 3);
  pillar(7, 8);

  // The counting room.
  draw(wall, {{16, 2}, {18, 2}, {18, 1}, {23, 1}, {25, 3}, {25, 10}, {23, 10}});
  draw(window, {{23, 10}, {22, 10}});
  draw(wall, {{22, 10}, {20, 10}});
  draw(door, {{20, 10}, {19, 10}});
  draw(wall, {{19, 10}, {16, 10}});
  draw(low_wall, {{22, 3}, {22, 7}});
  scene.lights.push_back({point_at({19.5, 3.5}), 15_ft, 15_ft, "#ff9a4d"});

  // The cellar.
  draw(wall, {{17, 13}, {17, 10}});
  draw(wall, {{17, 15}, {18, 16}, {22.2, 16}, {24.2, 14.6}, {25, 12}, {25, 10}});
  draw(bars, {{22, 16}, {22, 14}});
  draw(bars, {{22, 13}, {24.7, 13}});
  scene.walls.push_back(
      {point_at({22, 14}), point_at({22, 13}), door, DoorState::locked, properties_of(bars)});
  scene.areas = {{AreaKind::fog, Circle{point_at({20, 14}), 10_ft}}};
  return scene;
}

struct Note {
  Spot at;
  const char* title;
  const char* text;
};

constexpr std::array notes{
    Note{{5, 0.7},
         "The adventure",
         "Goblins have seized the toll house under the bridge and locked up **Odo**, its ferryman. "
         "The village offers 50 gp for his return.\n\nShow the players the handout, *The new "
         "tolls*, "
         "and let them walk east."},
    Note{{12.5, 10.5},
         "1. The ambush",
         "The lookout stands in plain view of anyone with darkvision, and backs toward the door. "
         "The "
         "**sneak** hides round this corner with a Stealth of 17, to shoot whoever "
         "follows.\n\nSelect "
         "it to see who has noticed it, or use *View as* to see that the players have no trace of "
         "it."},
    Note{{15.5, 0.7},
         "2. Voices",
         "Select the clerk and type `/say Forty pennies, and he eats ten a day`. Whoever stands by "
         "the "
         "door hears a voice, and makes out the words if they know the language.\n\nIt works both "
         "ways: the clerk hears a noisy party."},
    Note{{21, 8.5},
         "3. The counter",
         "The clerk fights from behind the counter, which gives **half cover**. Select a hero and "
         "point at the clerk to see why.\n\nWhen the clerk shouts, unveil the **boss**. He carries "
         "the "
         "key to the cage, and gives it up if he is bloodied."},
    Note{{18, 11.5},
         "4. The fog",
         "River fog fills the middle of the cellar. The **wolf** in it cannot be seen, only heard, "
         "and finds the heroes by ear and nose.\n\nOdo calls from the cage. Free him, and he "
         "ferries "
         "the party home."},
};

constexpr const char* toll_notice =
    "*Nailed to the bridge, in a careful hand that is not a goblin's:*\n\n"
    "## By order of the Boss\n\n"
    "- **Feet:** a penny each\n- **Hooves:** twopence each\n- **Questions:** a shilling\n\n"
    "Pay at the counter. Mind the corner. Do not go down to the cellar, **where I am not**.";

void add_papers(World& world, SceneId scene, SeatId dm) {
  for (const auto& [at, title, text] : notes) {
    world.put(Drawing{world.next_id<DrawingId>(),
                      scene,
                      dm,
                      {.tracing = Pin{point_at(at), title, text}, .color = "#e0a458"}});
  }
  world.put(Handout{world.next_id<HandoutId>(), "The new tolls", toll_notice});
}

/// The ready-made character of a class.
const StatBlock& hero(std::string_view its_class) {
  for (const StatBlock& block : content::characters()) {
    if (block.statistics.character_class == its_class) return block;
  }
  throw std::logic_error{"No character of that class is ready to play."};
}

struct Part {
  const StatBlock* block;
  Creature creature;
};

std::vector<Part> cast() {
  static const auto monsters = content::read_monsters({"commoner", "goblin", "hobgoblin", "wolf"});
  const StatBlock* goblin = &monsters.at("goblin");
  return {{&hero("fighter"),
           {.name = "Brenna", .side = Side::party, .stance = {{3, 5}}, .light = "torch"}},
          {&hero("wizard"), {.name = "Ilvane", .side = Side::party, .stance = {{4, 7}}}},
          {goblin, {.name = "Goblin lookout", .stance = {{14, 6}}}},
          {goblin, {.name = "Goblin clerk", .stance = {{23, 6}}}},
          {goblin, {.name = "Goblin sneak", .stance = {{13, 12}}, .hiding = Hiding{17}}},
          {&monsters.at("hobgoblin"), {.name = "Goblin boss", .stance = {{23, 4}}, .veiled = true}},
          {&monsters.at("wolf"), {.name = "Wolf", .stance = {{20, 14}}, .idle = true}},
          {&monsters.at("commoner"),
           {.name = "Odo", .side = Side::neutral, .stance = {{23, 13}}, .idle = true}}};
}

}  // namespace

Result<> stage_demo(Play& play) {
  World& world = play.world();
  if (const auto added = add_scene(play, toll_house(), std::nullopt); !added)
    return refusal_of(added);
  for (auto [block, creature] : cast()) {
    take_on(creature, *block, play.rules());
    creature.id = world.next_id<CreatureId>();
    creature.scene = world.all<Scene>().front().id;
    put_statistics(world, creature.id, block->statistics);
    world.put(std::move(creature));
  }
  add_papers(world, world.all<Scene>().front().id, play.actor().seat());
  Settings settings = world.get<Settings>();
  settings.demo = true;
  world.put(std::move(settings));
  play.keep_no_deed();
  return {};
}

}  // namespace earshot
