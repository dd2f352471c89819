#include "server/table/demo.hpp"

#include <cmath>
#include <stdexcept>

#include "engine/combat/forms.hpp"
#include "engine/commands/commands.hpp"
#include "rulesets/content/content.hpp"

// A toll house under a bridge. The heroes stand in the dark hall to the west, with a lookout at its
// far end. Beyond the door is the lit counting room, and a passage bends south to the cellar.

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
  return scene;
}

/// The ready-made character of a class.
const StatBlock& hero(std::string_view its_class) {
  for (const StatBlock& block : content::characters()) {
    if (block.statistics.character_class == its_class) return block;
  }
  throw std::logic_error{"No character of that class is ready to play."};
}

struct Role {
  const StatBlock* block;
  Creature creature;
};

std::vector<Role> cast() {
  const StatBlock* goblin = &content::monsters().at("goblin");
  return {{&hero("fighter"),
           {.name = "Brenna", .side = Side::party, .stance = {{3, 5}}, .light = "torch"}},
          {&hero("wizard"), {.name = "Ilvane", .side = Side::party, .stance = {{4, 7}}}},
          {goblin, {.name = "Goblin lookout", .stance = {{14, 6}}}},
          {goblin, {.name = "Goblin clerk", .stance = {{23, 6}}}},
          {goblin, {.name = "Goblin sneak", .stance = {{13, 12}}, .hiding = Hiding{17}}},
          {&content::monsters().at("hobgoblin"),
           {.name = "Goblin boss", .stance = {{23, 4}}, .veiled = true}}};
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
  Settings settings = world.get<Settings>();
  settings.demo = true;
  world.put(std::move(settings));
  play.keep_no_deed();
  return {};
}

}  // namespace earshot
