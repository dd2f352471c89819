#include "server/scenario/staging.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "engine/geometry/grid.hpp"
#include "server/scenario/items.hpp"
#include "server/scenario/scene.hpp"
#include "server/scenario/stat_blocks.hpp"

namespace earshot::scenario {
namespace {

using protocol::CreatureEdit;
using protocol::EditCreature;

/// Calls `work` for each, with "wall 3" or "creature "gob"" as the place of any mistake.
template <class Texts, class Work>
void for_each(const Texts& texts, std::string_view noun, Work work) {
  int number = 0;
  for (const auto& text : texts) {
    ++number;
    std::optional<std::string> id;
    if constexpr (requires { text.id; }) id = text.id;
    within(id ? fmt::format("{} \"{}\"", noun, *id) : fmt::format("{} {}", noun, number),
           [&] { work(text); });
  }
}

/// Runs the command that one key asks for, so that a refusal names the key.
void run_for(std::string_view key, Session& session, const protocol::Command& command) {
  within(fmt::format("\"{}\"", key), [&] { session.run(command); });
}

protocol::SceneDraft bare_scene(const SceneText& scene, Folder& folder) {
  if (!scene.map) {
    if (!scene.size) throw Mistake{R"("scene" needs a "size" or a "map".)"};
    return {.name = "Scenario", .size = size_of(*scene.size, "size")};
  }
  protocol::SceneDraft map = within("\"map\"", [&] { return folder.map(*scene.map); });
  if (scene.size && size_of(*scene.size, "size") != map.size) {
    throw Mistake{R"("size" is not that of the "map", [{}, {}].)", map.size.columns, map.size.rows};
  }
  return map;
}

void name_door(Session& session, const std::string& id, const protocol::WallDraft& wall) {
  const auto& named = session.cast().doors.all();
  for (const auto& [handle, door] : session.view().doors) {
    const auto is_it = [it = handle](const auto& entry) { return entry.second == it; };
    if (door.from == wall.from && door.to == wall.to && std::ranges::none_of(named, is_it)) {
      session.cast().doors.add(id, handle);
      return;
    }
  }
}

TrapKind kind_of(Session& session, const TrapText& text) {
  if (text.kind.has_value() == text.trap.has_value())
    throw Mistake{R"(It needs either "kind" or "trap".)"};
  if (text.trap) return {.label = "Trap", .trap = *text.trap};
  const protocol::Done done = sure(session.ask(protocol::ReadReference{}));
  for (const TrapKind& kind : std::get<protocol::Reference>(done.finding.value()).traps) {
    if (kind.id == *text.kind) return kind;
  }
  throw Mistake{R"("kind" names no trap: "{}".)", *text.kind};
}

void lay_trap(Session& session, const TrapText& text) {
  const TrapKind kind = kind_of(session, text);
  const auto [columns, rows] = text.size ? size_of(*text.size, "size") : MapSize{1, 1};
  const Point corner = corner_of(square_of(text.at, "at"));
  const Point middle{corner.x + (columns * units_per_square / 2),
                     corner.y + (rows * units_per_square / 2)};
  session.run(protocol::PlaceFixture{
      .scene = session.cast().scene,
      .fixture = {.at = middle, .look = Hazard{kind.label, columns, rows}, .trap = kind.trap}});
}

void place_chest(Session& session, const ChestText& text) {
  const protocol::FixtureInfo chest{.at = centre_of(square_of(text.at, "at")),
                                    .look = Container{.name = "Chest"},
                                    .lock = text.lock};
  const auto handle =
      session.run(protocol::PlaceFixture{.scene = session.cast().scene, .fixture = chest}).made;
  if (!text.items && !text.coins) return;
  session.run(protocol::AddGoods{{protocol::KeeperKind::loot, handle},
                                 goods_called(session, text.items, text.coins)});
}

void set_scene(Session& session, const SceneText& scene, Folder& folder) {
  Cast& cast = session.cast();
  protocol::SceneDraft draft = bare_scene(scene, folder);
  draft.ambient = scene.ambient.value_or(draft.ambient);
  for_each(scene.walls, "wall", [&](const WallText& text) {
    if (const auto wall = draft_of(text, draft.size)) draft.walls.push_back(*wall);
  });
  cast.scene =
      within("\"scene\"", [&] { return session.run(protocol::AddScene{{}, draft}); }).made.value();
  if (scene.wind || scene.sunlit) {
    session.run(
        protocol::EditScene{.scene = cast.scene, .wind = scene.wind, .sunlit = scene.sunlit});
  }

  for_each(scene.walls, "wall", [&](const WallText& text) {
    const auto wall = draft_of(text, draft.size);
    if (wall && text.id) name_door(session, *text.id, *wall);
    if (!text.sturdiness) return;
    if (!text.id) throw Mistake{R"("sturdiness" is for a door with an "id".)"};
    session.run(
        protocol::EditDoor{.door = cast.doors.at(*text.id, "id"), .sturdiness = text.sturdiness});
  });
  for_each(scene.lights, "light", [&](const LightText& text) {
    const auto light = session.run(protocol::PlaceLight{{}, cast.scene, draft_of(text)}).made;
    if (text.id) cast.lights.add(*text.id, light.value());
  });
  for_each(scene.areas, "area", [&](const AreaText& text) {
    const protocol::AreaDraft area = draft_of(text);
    const auto handle = session.run(protocol::PlaceArea{{}, cast.scene, area}).made;
    if (text.id) cast.areas.add(*text.id, {area, handle});
  });
  for_each(scene.traps, "trap", std::bind_front(lay_trap, std::ref(session)));
  for_each(scene.chests, "chest", std::bind_front(place_chest, std::ref(session)));
}

void place_veiled(Session& session, const CreatureText& text) {
  const Square at = square_of(text.at, "at");
  const CreatureEdit body{.side = text.side.value_or(Side::party),
                          .size = text.size,
                          .elevation = text.elevation,
                          .veiled = true,
                          .idle = false};
  StatBlock block = block_of(text);
  for (const auto& [id, count] : text.items.value_or(Counts{}))
    block.statistics.inventory.emplace_back(item_called(session, id, "items")).count = count;
  const auto placed =
      session.attempt(protocol::PlaceCreature{{}, session.cast().scene, at, body, block});
  if (!placed) throw Mistake{"\"at\" [{}, {}]: {}", at.x, at.y, placed.error().reason};
  session.cast().creatures.add(text.id, {placed->made.value()});
}

Disguise disguise_of(const DisguiseText& text) {
  if (text.name.empty()) throw Mistake{R"("disguise.name" cannot be empty.)"};
  return {text.name, text.icon.value_or(""), text.side.value_or(Side::neutral),
          text.object.value_or(false), text.dc};
}

/// Each is an id, or an id and its level, as in "frightened:2".
CreatureEdit conditions_of(const Session& session, const Ids& written) {
  Ids conditions;
  Counts levels;
  for (const std::string& text : written) {
    const std::size_t colon = text.find(':');
    const std::string id = text.substr(0, colon);
    conditions.insert(id);
    if (session.has_levels(id) || colon != std::string::npos) levels[id] = 1;
    if (colon == std::string::npos) continue;
    const char* end = std::to_address(text.end());
    const auto read = std::from_chars(&text[colon + 1], end, levels[id]);
    if (read.ec != std::errc{} || read.ptr != end)
      throw Mistake{R"("conditions" has "{}", whose level is no whole number.)", text};
  }
  return {.conditions = conditions, .levels = levels};
}

void lean(Session& session, const CreatureText& text) {
  if (!text.peeking) return;
  run_for("peeking", session,
          protocol::Act{session.handle_of(text.id), "peek", square_of(*text.peeking, "peeking")});
}

void stop_hiding(std::string_view key, Session& session, const CreatureText& text) {
  if (!session.token_of(text.id).sheet.value().hiding) return;
  run_for(key, session,
          protocol::Act{.creature = session.handle_of(text.id),
                        .action = "stop-hiding",
                        .ruling = {{.regardless = true}}});
}

/// The roll must not fail where hiding has a DC. Its total is replaced later.
void take_cover(Session& session, const CreatureText& text) {
  const auto hide = [&](std::string_view key, const char* action) {
    run_for(key, session,
            protocol::Act{.creature = session.handle_of(text.id),
                          .action = action,
                          .faces = std::vector{20, 20}});
  };
  if (text.from_all == true && !text.stealth)
    throw Mistake{R"("from_all" needs a "stealth" total.)"};
  if (text.from_all == true) hide("from_all", "hide-from-all");
  if (text.allowed == true) hide("allowed", "allow-hiding");
  if (text.allowed == true && !text.stealth) stop_hiding("allowed", session, text);
}

/// What only an action can bring about comes first, as a condition may forbid the action.
void dress(Session& session, const CreatureText& text) {
  const Handle creature = session.handle_of(text.id);

  const auto edit = [&](std::string_view key, const CreatureEdit& change) {
    if (change != CreatureEdit{}) run_for(key, session, EditCreature{creature, change});
  };
  edit("name", {.name = text.name});
  take_cover(session, text);
  if (text.object != true) lean(session, text);

  const auto set = [&](std::string_view key, protocol::EditVitals numbers) {
    numbers.creature = creature;
    run_for(key, session, numbers);
  };
  if (text.hp) set("hp", {.hit_points = text.hp});
  if (text.temp_hp) set("temp_hp", {.temporary_hit_points = text.temp_hp});
  if (text.exhaustion) set("exhaustion", {.exhaustion = text.exhaustion});
  edit("senses", {.senses = text.senses});
  edit("light", {.light = text.light});
  if (text.conditions) edit("conditions", conditions_of(session, *text.conditions));
  edit("traits", {.traits = text.traits});
  edit("languages", {.languages = text.languages});
  edit("silent", {.silent = text.silent});
  edit("stealth", {.hiding = text.stealth});
  if (text.exposed == true) stop_hiding("exposed", session, text);
  edit("facing", {.facing = text.facing});
  edit("shown_name", {.shown_name = text.shown_name});
  if (text.disguise) edit("disguise", {.disguise = disguise_of(*text.disguise)});
  edit("object", {.object = text.object});
  edit("idle", {.idle = text.idle});
  if (text.alone == true && text.side.value_or(Side::party) != Side::party) {
    throw Mistake{R"("alone" is for a member of the party.)"};
  }
  edit("alone", {.alone = text.alone});
}

/// A hider that is found stays found, so each must arrive when all the light is as it will be.
/// Devil's sight would find it in the darkness before a torch made that dim. The dead come first,
/// as others may stand on them.
void lift_veils(Session& session, std::vector<CreatureText> creatures) {
  std::ranges::stable_sort(creatures, {}, [&](const CreatureText& text) {
    const bool lives = !session.token_of(text.id).sheet.value().conditions.contains("dead");
    return std::tuple{lives, !text.light.has_value(), text.stealth.has_value()};
  });
  for_each(creatures, "creature", [&](const CreatureText& text) {
    if (text.veiled == true) return;
    session.run(EditCreature{session.handle_of(text.id), {.veiled = false}});
  });
}

/// Nobody can be put down where another stands, so one that shares its space plays dead meanwhile.
void play_dead(Session& session, const std::vector<CreatureText>& creatures, bool is_dead) {
  for_each(creatures, "creature", [&](const CreatureText& text) {
    if (text.crowded != true) return;
    Ids conditions = session.token_of(text.id).sheet.value().conditions;
    conditions.erase("dead");
    if (is_dead) conditions.insert("dead");
    run_for("crowded", session,
            EditCreature{session.handle_of(text.id), {.conditions = conditions}});
  });
}

/// The DM's word makes the viewer notice it, and that outlasts the word.
void let_find(Session& session, const Setting& setting, const std::string& viewer,
              const std::string& hider) {
  protocol::Overrule word{{},
                          session.handle_of(viewer, "found_by"),
                          session.handle_of(hider),
                          {.awareness = Awareness::located}};
  session.run(word);
  word.facts = {};
  for (const OverrulingText& text : setting.overrulings) {
    if (text.who == viewer && text.target == hider) word.facts = text.facts;
  }
  session.run(word);
}

protocol::NewTable table_for(const Setting& setting, Folder& folder) {
  const Options options = setting.options.value_or(Options{});
  if (setting.toml && setting.ruleset)
    throw Mistake{R"(It cannot have both "ruleset" and "toml".)"};
  if (setting.toml)
    return within("\"toml\"", [&] { return table_with(file_of(*setting.toml), options); });
  if (!setting.ruleset) return {.name = "Scenario", .options = options};
  return within("\"ruleset\"", [&] { return folder.table_for(*setting.ruleset, options); });
}

}  // namespace

Session stage(const Setting& setting, Folder& folder) {
  Session session{table_for(setting, folder), setting.scene.dice.value_or(std::vector<int>{})};
  set_scene(session, setting.scene, folder);

  // All is made ready off stage, so that nobody is judged in a scene that is half set.
  for_each(setting.creatures, "creature", std::bind_front(place_veiled, std::ref(session)));
  for_each(setting.creatures, "creature", std::bind_front(dress, std::ref(session)));
  for_each(setting.overrulings, "overruling", [&](const OverrulingText& text) {
    session.run(protocol::Overrule{
        {}, session.handle_of(text.who), session.handle_of(text.target, "target"), text.facts});
  });
  play_dead(session, setting.creatures, /*is_dead=*/true);
  lift_veils(session, setting.creatures);
  play_dead(session, setting.creatures, /*is_dead=*/false);
  for_each(setting.creatures, "creature", [&](const CreatureText& text) {
    if (text.object == true) lean(session, text);  // Any edit would stand an object upright.
  });
  for_each(setting.creatures, "creature", [&](const CreatureText& text) {
    for (const std::string& viewer : text.found_by.value_or(Names{})) {
      let_find(session, setting, viewer, text.id);
    }
  });
  return session;
}

}  // namespace earshot::scenario
