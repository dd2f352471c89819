#include "server/scenario/staging.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "protocol/text.hpp"
#include "server/scenario/items.hpp"
#include "server/scenario/scenery.hpp"
#include "server/scenario/stat_blocks.hpp"

namespace earshot::scenario {
namespace {

using protocol::CreatureEdit;
using protocol::EditCreature;

/// Runs the command that one key asks for, so that a refusal names the key.
void run_for(std::string_view key, Session& session, const protocol::Command& command) {
  within(fmt::format("\"{}\"", key), [&] { session.run(command); });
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
    const auto level = parse_number<int>(text.substr(colon + 1));
    if (!level) throw Mistake{R"("conditions" has "{}", whose level is no whole number.)", text};
    levels[id] = *level;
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
  within_each(creatures, "creature", [&](const CreatureText& text) {
    if (text.veiled == true) return;
    session.run(EditCreature{session.handle_of(text.id), {.veiled = false}});
  });
}

/// Nobody can be put down where another stands, so one that shares its space plays dead meanwhile.
void play_dead(Session& session, const std::vector<CreatureText>& creatures, bool is_dead) {
  within_each(creatures, "creature", [&](const CreatureText& text) {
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
  within_each(setting.creatures, "creature", std::bind_front(place_veiled, std::ref(session)));
  within_each(setting.creatures, "creature", std::bind_front(dress, std::ref(session)));
  within_each(setting.overrulings, "overruling", [&](const OverrulingText& text) {
    session.run(protocol::Overrule{
        {}, session.handle_of(text.who), session.handle_of(text.target, "target"), text.facts});
  });
  play_dead(session, setting.creatures, /*is_dead=*/true);
  lift_veils(session, setting.creatures);
  play_dead(session, setting.creatures, /*is_dead=*/false);
  within_each(setting.creatures, "creature", [&](const CreatureText& text) {
    if (text.object == true) lean(session, text);  // Any edit would stand an object upright.
  });
  within_each(setting.creatures, "creature", [&](const CreatureText& text) {
    for (const std::string& viewer : text.found_by.value_or(Names{})) {
      let_find(session, setting, viewer, text.id);
    }
  });
  return session;
}

}  // namespace earshot::scenario
