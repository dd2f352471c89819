#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/steps.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

using protocol::CreatureEdit;

Result<> check_values(const Creature& creature) {
  for (const auto& [sense, range] : creature.senses) {
    if (auto valid = check_range(range, "A sense's range"); !valid) return valid;
  }
  return check_all({check_length(creature.icon, limits::name_characters, "An icon's name"),
                    check_range(creature.stance.elevation, "Elevation"),
                    check_bonus(creature.stealth, "Stealth"),
                    check_bonus(creature.perception, "Perception"),
                    check_within(creature.hiding.value_or(Hiding{}).total, -limits::bonus,
                                 2 * limits::bonus, "A Stealth total"),
                    check_within(creature.facing, 0, 359, "A direction")});
}

/// `what` is in the singular.
Result<> edit_ids(Ids& ids, const std::optional<Ids>& edit, std::string_view what) {
  if (!edit) return {};
  if (edit->size() > limits::ids_of_creature) {
    return refuse("A creature can have at most {} {}s.", limits::ids_of_creature, what);
  }
  ids.clear();
  for (const std::string& typed : *edit) {
    const auto id = checked_id(typed, fmt::format("A {}", what));
    if (!id) return refusal_of(id);
    ids.insert(*id);
  }
  return {};
}

Result<> edit_terms(Creature& creature, const CreatureEdit& edit, const Rules& rules) {
  auto valid = check_all({edit_ids(creature.conditions, edit.conditions, "condition"),
                          edit_ids(creature.traits, edit.traits, "trait"),
                          edit_ids(creature.languages, edit.languages, "language")});
  if (!valid) return valid;
  for (const std::string& id : creature.conditions) {
    if (rules.condition(id) == nullptr) return refuse("There is no condition called \"{}\".", id);
  }
  return {};
}

Result<Creature> edited(Creature creature, const CreatureEdit& edit, const Rules& rules) {
  const auto name = checked_name(edit.name.value_or(creature.name), "A creature's name");
  if (!name) return refusal_of(name);
  creature.name = *name;
  creature.icon = edit.icon.value_or(creature.icon);
  creature.side = edit.side.value_or(creature.side);
  const Feet elevation = edit.elevation.value_or(creature.stance.elevation);
  if (elevation != creature.stance.elevation) {
    creature.stance = {creature.stance.at, elevation, creature.stance.squeezed};
  }
  if (edit.size && edit.size != creature.size) {
    creature.stance = {creature.stance.at, elevation};
    creature.size = *edit.size;
  }
  creature.senses = edit.senses.value_or(creature.senses);
  std::erase_if(creature.senses, [](const auto& sense) { return sense.second == 0_ft; });
  creature.stealth = edit.stealth.value_or(creature.stealth);
  creature.perception = edit.perception.value_or(creature.perception);
  creature.veiled = edit.veiled.value_or(creature.veiled);
  creature.silent = edit.silent.value_or(creature.silent);
  creature.facing = edit.facing.value_or(creature.facing);
  if (edit.hiding)
    creature.hiding = Hiding{*edit.hiding, creature.hiding && creature.hiding->from_own_side};
  if (const auto valid = edit_terms(creature, edit, rules); !valid) return refusal_of(valid);
  if (rules.is(Effect::immobile, creature)) creature.stance.peek.reset();
  if (edit.light) {
    if (!edit.light->empty() && rules.light_source(*edit.light) == nullptr) {
      return refuse("There is no light source called \"{}\".", *edit.light);
    }
    creature.light = edit.light->empty() ? std::nullopt : edit.light;
  }
  return check_values(creature).map([&] { return creature; });
}

bool is_open_to_players(const CreatureEdit& edit) {
  return edit == CreatureEdit{.icon = edit.icon, .light = edit.light, .facing = edit.facing};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::PlaceCreature& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (play.world().size<Creature>() >= limits::creatures) {
    return refuse("A table can have at most {} creatures.", limits::creatures);
  }
  auto creature =
      edited({.scene = (*scene)->id, .stance = {command.at}}, command.details, play.rules());
  if (!creature) return refusal_of(creature);
  if (const auto footing = check_footing(play, *creature); !footing) return refusal_of(footing);

  play.begin_deed(creature->scene, "placing " + creature->name);
  creature->id = play.world().next_id<CreatureId>();
  play.world().put(*creature);
  return made(creature->id);
}

Result<Reply> handle(Play& play, const protocol::EditCreature& command) {
  const auto before = play.actor().own_creature(command.creature);
  if (!before) return refusal_of(before);
  if (!play.actor().is_dm() && !is_open_to_players(command.edit)) {
    return refuse("Only the DM can change more than a creature's light, facing and icon.");
  }
  const auto after = edited(**before, command.edit, play.rules());
  if (!after) return refusal_of(after);
  if (*after == **before) return Reply{};
  if (after->space() != (*before)->space()) {
    if (const auto footing = check_footing(play, *after); !footing) return refusal_of(footing);
  }

  play.begin_deed(after->scene, "the change to " + (*before)->name);
  if (command.edit.light) play.report(fmt::format("{}'s light changes.", after->name));
  play.world().put(*after);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::GiveCreature& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Seat* seat = command.seat ? play.world().find<Seat>(*command.seat) : nullptr;
  if (command.seat && seat == nullptr) return refuse("There is no such seat.");

  Creature creature = **found;
  creature.holder = seat != nullptr && !is_dm(*seat) ? command.seat : std::nullopt;
  play.begin_deed(creature.scene, "handing over " + creature.name);
  play.world().put(std::move(creature));
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveCreature& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  play.begin_deed(creature.scene, "removing " + creature.name);
  call_off_actions(play.world(), creature.id);
  play.world().erase<Creature>(creature.id);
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
