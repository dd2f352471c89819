#include "engine/commands/creature_edit.hpp"

#include "engine/commands/checks.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"
#include "protocol/text.hpp"

namespace earshot {
namespace {

using protocol::CreatureEdit;

Result<> check_values(const Creature& creature) {
  for (const auto& [sense, range] : creature.senses) {
    if (auto valid = check_range(range, "A sense's range"); !valid) return valid;
  }
  if (creature.auras.size() > limits::auras)
    return refuse("A creature can have at most {} auras.", limits::auras);
  for (const Aura& aura : creature.auras) {
    if (auto valid =
            check_all({check_range(aura.radius, "An aura's radius"), check_color(aura.color)});
        !valid)
      return valid;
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

Result<> edit_levels(Creature& creature, const std::map<std::string, int>& levels,
                     const Rules& rules) {
  for (const auto& [id, level] : levels) {
    const Condition* condition = rules.condition(id);
    if (condition == nullptr) return refuse("There is no condition called \"{}\".", id);
    const auto most = static_cast<int>(condition->levels.size());
    if (most == 0) return refuse("{} has no levels at this table.", condition->label);
    if (auto valid = check_within(level, 1, most + (condition->stacks ? 1 : 0), "Its level");
        !valid)
      return valid;
    if (!creature.has(id)) creature.conditions.insert(id);
    creature.levels[id] = std::min(level, most);
  }
  return {};
}

/// A condition from the table's former rules may stay.
Result<> edit_terms(Creature& creature, const CreatureEdit& edit, const Rules& rules) {
  const Ids former = creature.conditions;
  auto valid = check_all({edit_ids(creature.conditions, edit.conditions, "condition"),
                          edit_ids(creature.traits, edit.traits, "trait"),
                          edit_ids(creature.languages, edit.languages, "language")});
  if (!valid) return valid;
  for (const std::string& id : creature.conditions) {
    if (rules.condition(id) == nullptr && !former.contains(id))
      return refuse("There is no condition called \"{}\".", id);
  }
  return edit.levels ? edit_levels(creature, *edit.levels, rules) : Result<>{};
}

Result<> edit_looks(Creature& creature, const CreatureEdit& edit) {
  creature.object = edit.object.value_or(creature.object);
  if (edit.shown_name) creature.shown_name.reset();
  if (edit.shown_name && !trimmed(*edit.shown_name).empty()) {
    const auto name = checked_name(*edit.shown_name, "A shown name");
    if (!name) return refusal_of(name);
    creature.shown_name = *name;
  }
  if (edit.disguise) creature.disguise.reset();
  if (!edit.disguise || trimmed(edit.disguise->name).empty()) return {};
  const auto name = checked_name(edit.disguise->name, "A disguise's name");
  if (!name) return refusal_of(name);
  Disguise& disguise = creature.disguise.emplace(*edit.disguise);
  disguise.name = *name;
  return check_all({check_length(disguise.icon, limits::name_characters, "An icon's name"),
                    check_dc(disguise.dc.value_or(0))});
}

}  // namespace

Result<Creature> edited(Creature creature, const CreatureEdit& edit, const Rules& rules) {
  const auto name = checked_name(edit.name.value_or(creature.name), "A creature's name");
  if (!name) return refusal_of(name);
  creature.name = *name;
  creature.icon = edit.icon.value_or(creature.icon);
  creature.auras = edit.auras.value_or(creature.auras);
  creature.pursuit = edit.pursuit.value_or(creature.pursuit);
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
  creature.idle = edit.idle.value_or(creature.idle);
  creature.alone = edit.alone.value_or(creature.alone) && creature.side == Side::party;
  creature.facing = edit.facing.value_or(creature.facing);
  if (edit.hiding)
    creature.hiding = Hiding{*edit.hiding, creature.hiding && creature.hiding->from_own_side};
  if (const auto valid = edit_terms(creature, edit, rules); !valid) return refusal_of(valid);
  if (const auto valid = edit_looks(creature, edit); !valid) return refusal_of(valid);
  if (rules.is(Effect::immobile, creature) || creature.appearance().object)
    creature.stance.peek.reset();
  if (edit.light) {
    if (!edit.light->empty() && rules.light_source(*edit.light) == nullptr) {
      return refuse("There is no light source called \"{}\".", *edit.light);
    }
    creature.light = edit.light->empty() ? std::nullopt : edit.light;
  }
  return check_values(creature).map([&] { return creature; });
}

CreatureEdit laid_over(CreatureEdit later, const CreatureEdit& earlier) {
  protocol::for_each_member<CreatureEdit>([&](const char* /*name*/, auto member) {
    if (!(later.*member)) later.*member = earlier.*member;
  });
  return later;
}

}  // namespace earshot
