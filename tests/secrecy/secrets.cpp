#include "secrets.hpp"

#include "twin.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// Neither the watched seat's, nor a friend who always shows.
bool is_a_stranger(const Token& token) {
  const Sheet& sheet = token.sheet.value();
  return token.holder != watched_seat && (token.side != Side::party || sheet.alone || sheet.veiled);
}

Handle one_of(Chance& chance, const Tab& dm, const std::function<bool(const Token&)>& suits) {
  std::vector<Handle> handles;
  for (const auto& [handle, token] : dm.view.tokens) {
    if (suits(token)) handles.push_back(handle);
  }
  return chance.pick(handles);
}

/// Makes one square's length of a straight, plain wall a secret door.
std::optional<Point> cut_secret_door(Chance& chance, std::vector<WallDraft>& walls,
                                     WallDraft& wall) {
  const auto axis = wall.from.x == wall.to.x ? &Point::y : &Point::x;
  const auto [start, end] = std::minmax({wall.from, wall.to});
  const int squares = (end.*axis - start.*axis) / units_per_square;
  if (wall.kind != WallKind::wall || wall.properties || squares < 2 ||
      (start.x != end.x && start.y != end.y) || start.*axis % units_per_cell != 0) {
    return {};
  }
  WallDraft door{start, start, WallKind::secret_door};
  door.from.*axis += chance.between(1, (squares - 1) * cells_per_side - 1) * units_per_cell;
  door.to.*axis = door.from.*axis + units_per_square;
  door.dc = chance.between(10, 30);
  wall = {start, door.from};
  walls.insert(walls.begin(), {door, {door.to, end}});
  return door.from;
}

}  // namespace

Schemer::Schemer(unsigned seed, const Squares& map)
    : chance_{seed},
      map_{map},
      gambler_{seed + 1,
               {.region = map,
                .prefix = "Secret",
                .in_secret = true,
                .through_walls = true,
                .peaceful = true,
                .also_touches = is_a_stranger}} {}

Square Schemer::just_out_of_sight(const Tab& watched) {
  Square square;
  for (int tries = 0; tries < 30; ++tries) {
    square = chance_.square_in(map_);
    if (watched.level_at(square) == '.' && is_near(watched, square)) break;
  }
  return square;
}

std::pair<SceneDraft, Square> Schemer::rebuilt(SceneDraft map, const Tab& watched) {
  WallDraft& wall = map.walls.at(chance_.between(0, static_cast<int>(map.walls.size()) - 1));
  std::optional<Point> place;
  if (wall.kind == WallKind::door) {
    wall.door = chance_.one_in(3) ? DoorState::open : DoorState::locked;
    place = wall.from;
  } else if (!chance_.one_in(3)) {
    place = cut_secret_door(chance_, map.walls, wall);
  }
  if (place) return {map, square_at(*place, map.size)};

  const Square square = just_out_of_sight(watched);
  const auto more = random_walls(chance_, squares_touching(box_of(square), map.size), 1);
  map.walls.insert(map.walls.begin(), more.begin(), more.end());
  return {map, square};
}

PlaceCreature Schemer::lurker(const Tab& dm, const Tab& watched) {
  PlaceCreature place = gambler_.placing(dm);
  CreatureEdit& details = place.details;
  place.at = just_out_of_sight(watched);
  if (chance_.one_in(2)) details.shown_name = "Goblin";
  switch (chance_.between(1, 4)) {
    case 1: details.idle = true; break;
    case 2: details.silent = true; break;
    case 3:
      place.at = chance_.square_in(map_);
      details.conditions = Ids{"invisible"};
      [[fallthrough]];
    default: details.hiding = chance_.between(12, 30);
  }
  return place;
}

/// Something else altogether that looks the same.
CreatureEdit Schemer::impostor_of(const Token& token) {
  const Sheet& sheet = token.sheet.value();
  const std::string shown = sheet.shown_name.value_or(token.name);
  CreatureEdit edit{.name = name(),
                    .senses = Senses{{chance_.up_to(Sense::tremorsense), 30_ft}},
                    .stealth = chance_.between(-2, 12),
                    .perception = chance_.between(-2, 12),
                    .traits = Ids{"keen-smell"},
                    .languages = Ids{"common", "abyssal"},
                    .shown_name = shown};
  if (sheet.disguise || token.side == Side::party || chance_.one_in(2)) return edit;
  edit.disguise =
      Disguise{shown, token.icon, token.side, token.object.has_value(), chance_.between(10, 30)};
  edit.icon = "mimic";
  edit.shown_name = "";
  edit.side = chance_.pick<Side>({Side::ally, Side::neutral, Side::enemy});
  edit.object = false;
  return edit;
}

/// Most lie in plain sight, and many within the distance at which they could be found.
PlaceFixture Schemer::hidden_trap(Handle scene, const Tab& watched) {
  Square square = chance_.square_in(map_);
  for (int tries = 0; tries < 5 && watched.level_at(square) == '.'; ++tries)
    square = chance_.square_in(map_);
  return {.scene = scene,
          .fixture = {.at = centre_of(square),
                      .look = Hazard{name()},
                      .trap = Trap{.find_dc = chance_.between(10, 30)}}};
}

/// More in a container that is closed, or else a new one.
Command Schemer::treasure(const Tab& dm, Square near) {
  for (const auto& [handle, loot] : dm.view.loot) {
    if (!loot.open && chance_.one_in(2))
      return AddGoods{{KeeperKind::loot, handle}, {.coins = {{Coin::pp, chance_.between(1, 99)}}}};
  }
  return PlaceFixture{.scene = dm.scene.value(),
                      .fixture = {.at = centre_of(near), .look = Container{.name = name()}}};
}

Command Schemer::dms_command(const Tab& dm, const Tab& watched) {
  const Handle scene = dm.scene.value();
  const Square near = just_out_of_sight(watched);
  const Squares around = squares_touching(box_of(near), dm.view.scenes.at(scene).size);
  const Handle stranger =
      one_of(chance_, dm, [](const Token& token) { return token.place && is_a_stranger(token); });
  if (stranger == Handle{}) return lurker(dm, watched);
  const Token& token = dm.view.tokens.at(stranger);
  switch (chance_.between(1, 23)) {
    case 1:
    case 2:
    case 3: return lurker(dm, watched);
    case 4:
    case 5: return Walk{stranger, token.place->at, near};
    case 6: return Lift{{}, stranger, scene, near};
    case 7:
    case 8: return EditCreature{stranger, impostor_of(token)};
    case 9: return PlaceLight{{}, scene, {chance_.point_in(around), 5_ft, 5_ft, "#88aaff"}};
    case 10:
      return PlaceArea{{},
                       scene,
                       {chance_.up_to(AreaKind::silence),
                        Rectangle{chance_.point_in(around), chance_.point_in(around)}}};
    case 11: {
      const auto is_anothers = [](const Token& one) { return one.holder == other_seat; };
      return PaintFog{{},
                      scene,
                      !chance_.one_in(3),
                      Brush{{centre_of(near)}, 10_ft},
                      std::vector{one_of(chance_, dm, is_anothers)}};
    }
    case 12:
      if (chance_.one_in(2)) return GiveCreature{{}, stranger, other_seat};
      return EditScene{.scene = scene, .wind = chance_.up_to(Wind::north_west)};
    case 13: return chance_.one_in(3) ? Command{Redo{{}, scene}} : Undo{{}, scene};
    case 14: return EditWalls{.scene = scene, .add = random_walls(chance_, around, 1)};
    case 15:
    case 16: return hidden_trap(scene, watched);
    case 17: return treasure(dm, near);
    default: return gambler_.command(dm);
  }
}

bool is_near(const Tab& watched, Square square) {
  const auto is_close = [&](const auto& entry) {
    const std::optional<Place> place = entry.second.place;
    return place && steps_between(place->at, square) <= 2;
  };
  return std::ranges::any_of(watched.view.markers, is_close) ||
         std::ranges::any_of(Squares{square - Square{2, 2}, square + Square{2, 2}}, [&](Square at) {
           return at.x >= 0 && at.y >= 0 && watched.level_at(at) != '.';
         });
}

}  // namespace earshot::test
