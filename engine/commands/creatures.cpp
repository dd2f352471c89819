#include "engine/combat/forms.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/commands/consent.hpp"
#include "engine/commands/creature_edit.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/rules/moments.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/view/fight_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

using protocol::CreatureEdit;

/// The part of an edit that a player may make unasked.
CreatureEdit a_players_own(const CreatureEdit& edit) {
  return {.icon = edit.icon,
          .light = edit.light,
          .facing = edit.facing,
          .auras = edit.auras,
          .pursuit = edit.pursuit};
}

CreatureEdit to_be_asked_for(const CreatureEdit& edit) {
  return {.side = edit.side,
          .size = edit.size,
          .senses = edit.senses,
          .perception = edit.perception,
          .traits = edit.traits,
          .languages = edit.languages};
}

bool is_open_to_players(const CreatureEdit& edit) {
  return edit == laid_over(a_players_own(edit), to_be_asked_for(edit));
}

/// A sheet that does not list the fuel at all is taken to have some.
Result<> check_fuel(const Combatant& bearer) {
  const LightSource* source =
      bearer.game().rules().light_source(bearer.creature().light.value_or(""));
  if (source == nullptr || !source->fuel ||
      std::ranges::count(bearer.statistics().inventory, *source->fuel, &Item::name) == 0)
    return {};
  return check_item(bearer, {.uses_up = source->fuel});
}

void roll_hit_points(Play& play, Creature& creature, Statistics& statistics) {
  const Derived derived = derive(statistics, class_of(play.rules(), statistics));
  const auto [count, sides] = derived.hit_dice;
  if (count == 0) return;
  const std::string formula =
      fmt::format("{}d{}{:+}", count, sides, count * derived.modifiers.at(Ability::constitution));
  const auto total = play.roll(formula, creature.name, "hit-points").value().total;
  creature.vitals.hit_points = std::max(1, static_cast<int>(total));
  if (!statistics.overrides) statistics.overrides.emplace();
  statistics.overrides->max_hit_points = creature.vitals.hit_points;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::PlaceCreature& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (play.world().size<Creature>() >= limits::creatures) {
    return refuse("A table can have at most {} creatures.", limits::creatures);
  }
  const auto entry = command.entry ? entry_named(play.actor(), *command.entry) : nullptr;
  if (!entry) return refusal_of(entry);
  std::optional<StatBlock> block = *entry != nullptr ? (*entry)->block : command.block;
  const std::optional<SeatId> owner = *entry != nullptr ? (*entry)->owner : std::nullopt;

  Creature blank{.scene = (*scene)->id, .stance = {command.at}, .idle = true};
  if (block) {
    if (auto valid =
            check_block(*block, play.rules(), *entry != nullptr ? block->statistics : Statistics{});
        !valid)
      return refusal_of(valid);
    blank.name = block->name;
    take_on(blank, *block, play.rules());
  }
  if (owner) blank.side = Side::party;
  blank.hand_to(owner);
  auto creature = edited(std::move(blank), command.details, play.rules());
  if (!creature) return refusal_of(creature);
  if (const auto footing = check_footing(play, *creature); !footing) return refusal_of(footing);

  play.begin_deed(creature->scene, "placing " + creature->name);
  creature->id = play.world().next_id<CreatureId>();
  if (block && command.roll_hit_points.value_or(false))
    roll_hit_points(play, *creature, block->statistics);
  if (block) put_statistics(play.world(), creature->id, std::move(block->statistics));
  if (owner) play.world().erase<Entry>((*entry)->id);
  play.world().put(*creature);
  return made(creature->id);
}

Result<> edit_creature(Play& play, const Creature& before, const CreatureEdit& edit) {
  auto after = edited(before, edit, play.rules());
  if (!after) return refusal_of(after);
  const WallIndex& walls = play.stage(before.scene).walls;
  if (after->size > before.size && after->space().fits(walls.size()) &&
      !is_in_one_piece(walls, after->space())) {
    after->stance = room_for(*after, walls);
  }
  if (after->space() != before.space() || (before.veiled && !after->veiled)) {
    if (auto footing = check_footing(play, *after); !footing) return footing;
  }
  play.world().put(*after);
  carry_rider(play.world(), *after);
  // The DM stages a rider and its mount as one.
  for (const auto partner : {after->mount, after->rider}) {
    const auto* other = partner && edit.veiled ? play.world().find<Creature>(*partner) : nullptr;
    if (other != nullptr && !other->keeps_memories())
      play.edit(other->id, [&](Creature& one) { one.veiled = after->veiled; });
  }
  if (edit.hiding) play.perceive({.hider = before.id});
  for (const auto& [id, level] : edit.levels.value_or(std::map<std::string, int>{})) {
    if (std::cmp_greater(level, play.rules().condition(id)->levels.size()))
      play.rules().ask(Overflow{&play, before.id, id});
  }
  return {};
}

Result<Reply> handle(Play& play, const protocol::EditCreature& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& before = **found;
  if (!play.actor().is_dm() && !is_open_to_players(command.edit))
    return refuse("Only the DM can change that.");
  const auto after = edited(before, command.edit, play.rules());
  if (!after) return refusal_of(after);
  if (!play.actor().is_dm() && after->light != before.light) {
    if (const auto fuelled = check_fuel({play.game(), *after}); !fuelled)
      return refusal_of(fuelled);
  }
  if (*after == before && !command.edit.hiding && !command.edit.levels) return Reply{};

  const DeedId deed = play.begin_deed(before.scene, "the change to " + before.name);
  if (command.edit.light) play.report(fmt::format("{}'s light changes.", before.name));
  if (play.actor().is_dm())
    return edit_creature(play, before, command.edit).map([] { return Reply{}; });

  const Creature unasked = edited(before, a_players_own(command.edit), play.rules()).value();
  play.world().put(unasked);
  if (unasked == *after) return Reply{};
  ask_consent(play, {play.actor().seat(), before.id, to_be_asked_for(command.edit)}, deed);
  return Reply{.note = "The change waits for the DM's consent."};
}

Result<Reply> handle(Play& play, const protocol::EditCreatures& command) {
  if (command.creatures.empty()) return refuse("Select the creatures to change.");
  const auto first = play.actor().own_creature(command.creatures.front());
  if (!first) return refusal_of(first);
  const std::set<Handle> group{command.creatures.begin(), command.creatures.end()};
  play.begin_deed((*first)->scene, group.size() == 1
                                       ? "the change to " + (*first)->name
                                       : fmt::format("the change to {} creatures", group.size()));
  for (const Handle handle : group) {
    const auto done = play.actor().own_creature(handle).and_then(
        [&](const Creature* creature) { return edit_creature(play, *creature, command.edit); });
    if (!done) return refusal_of(done);
  }
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::GiveCreature& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Seat* seat = command.seat ? play.world().find<Seat>(*command.seat) : nullptr;
  if (command.seat && seat == nullptr) return refuse("There is no such seat.");

  if (seat != nullptr && seat->role == Role::screen)
    return refuse("A screen cannot hold a creature.");
  Creature creature = **found;
  creature.hand_to(seat != nullptr && !is_dm(*seat) ? command.seat : std::nullopt);
  creature.loan.reset();
  play.begin_deed(creature.scene, "handing over " + creature.name);
  play.world().put(std::move(creature));
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveCreature& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  play.begin_deed(creature.scene, "removing " + creature.name);
  play.world().erase<Creature>(creature.id);
  drop_loose_ends(play.world());
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::Overrule& command) {
  const auto viewer = play.actor().own_creature(command.viewer);
  if (!viewer) return refusal_of(viewer);
  const auto target = play.actor().own_creature(command.target);
  if (!target) return refusal_of(target);
  if (*viewer == *target) return refuse("A pair is two creatures.");

  Creature overruled = **viewer;
  overruled.overrulings[(*target)->id] = command.facts;
  if (command.facts == Overruling{}) overruled.overrulings.erase((*target)->id);
  play.begin_deed(overruled.scene, fmt::format("the ruling on how {} perceives {}", overruled.name,
                                               (*target)->name));
  play.world().put(std::move(overruled));
  return Reply{};
}

}  // namespace earshot
