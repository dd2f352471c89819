#include "engine/view/creature_view.hpp"

#include <boost/container_hash/hash.hpp>

#include "engine/combat/budget.hpp"
#include "engine/combat/castings.hpp"
#include "engine/combat/order.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

protocol::Place place_of(const Space& space) {
  return {space.at, space.span, space.elevation};
}

/// A digest of what the full sheet has and the token does not.
int edition_of(const Viewpoint& seat, const Combatant& self) {
  const World& world = seat.world();
  const Creature& creature = self.creature();
  const auto* profile = world.find<Profile>(creature.id);
  std::size_t digest = profile != nullptr ? profile->edition : 0;
  boost::hash_combine(digest, creature.vitals);
  boost::hash_combine(digest, creature.habits);
  boost::hash_combine(digest, creature.half_exhausted);
  boost::hash_combine(digest, creature.spent.halted);
  boost::hash_combine(digest, has_interlude(world, creature));
  boost::hash_combine(digest, seat.game().rules().ask(SheetNotes{&seat, &self}).notes);
  boost::hash_combine(digest, creature.readied.has_value());
  boost::hash_combine(digest, castings_of(world, creature.id).size());
  for (const Influenced& one : creature.influences) boost::hash_combine(digest, one.number);
  return static_cast<int>(digest % std::numeric_limits<int>::max());
}

protocol::Sheet sheet_of(const Viewpoint& seat, const Combatant& self) {
  const Creature& creature = self.creature();
  protocol::Sheet sheet{.elevation = creature.stance.elevation,
                        .senses = creature.senses,
                        .stealth = creature.stealth,
                        .perception = creature.perception,
                        .light = creature.light,
                        .veiled = creature.veiled,
                        .conditions = creature.conditions,
                        .traits = creature.traits,
                        .languages = creature.languages,
                        .silent = creature.silent,
                        .facing = creature.facing,
                        .shown_name = creature.shown_name,
                        .disguise = creature.disguise,
                        // Its end would tell a player that the party has noticed the creature.
                        .idle = seat.is_dm() && creature.is_idle(),
                        .alone = creature.alone,
                        .budget = budget_of(self),
                        .edition = edition_of(seat, self)};
  if (const Casting* casting = concentration_of(seat.world(), creature.id))
    sheet.concentration = casting->name;
  if (creature.hiding) sheet.hiding = creature.hiding->total;
  return sheet;
}

std::optional<Ids> conditions_that_show(const Viewpoint& seat, const Creature& creature) {
  Ids shown = creature.conditions;
  for (const Influenced& one : creature.influences)
    shown.insert(one.influence.conditions.begin(), one.influence.conditions.end());
  std::erase_if(shown, [&](const std::string& id) {
    const Condition* condition = seat.game().rules().condition(id);
    return condition == nullptr || (!condition->shows && !seat.commands(creature));
  });
  return shown.empty() ? std::nullopt : std::optional{std::move(shown)};
}

/// One that brings conditions shows by those.
std::optional<Ids> influences_that_show(const Viewpoint& seat, const Creature& creature) {
  Ids shown;
  for (const Influenced& one : creature.influences) {
    if ((one.influence.shows || seat.commands(creature)) && one.influence.conditions.empty())
      shown.insert(one.influence.name);
  }
  return shown.empty() ? std::nullopt : std::optional{std::move(shown)};
}

std::optional<std::vector<Aura>> auras_that_show(const Viewpoint& seat, const Creature& creature) {
  std::vector<Aura> shown = creature.auras;
  if (!seat.commands(creature)) std::erase_if(shown, [](const Aura& aura) { return !aura.shown; });
  return shown.empty() ? std::nullopt : std::optional{std::move(shown)};
}

std::optional<protocol::Health> health_of(int hit_points, int most) {
  using enum protocol::Health;
  if (hit_points >= most) return {};
  if (hit_points == 0) return down;
  if (hit_points * 4 <= most) return failing;
  return hit_points * 2 <= most ? bloodied : hurt;
}

/// What shows of a creature that is seen for a creature, or commanded.
void add_state(protocol::Token& token, const Viewpoint& seat, const Combatant& self) {
  const Creature& creature = self.creature();
  const Vitals& vitals = creature.vitals;
  token.conditions = conditions_that_show(seat, creature);
  for (const std::string& id : token.conditions.value_or(Ids{})) {
    const int level = level_of(*seat.game().rules().condition(id), creature);
    if (level == 0) continue;
    if (!token.levels) token.levels.emplace();
    token.levels->emplace(id, level);
  }
  token.influences = influences_that_show(seat, creature);
  token.auras = auras_that_show(seat, creature);
  token.health = health_of(vitals.hit_points, self.derived().max_hit_points);
  if (knows_numbers_of(seat, creature)) {
    token.gauge = {vitals.hit_points, self.derived().max_hit_points, vitals.temporary_hit_points,
                   self.derived().armour_class};
  }
}

std::map<Handle, Awareness> awareness_in_party(const Viewpoint& dm, const Creature& target) {
  std::map<Handle, Awareness> pips;
  for (const Creature* member : dm.eyes()) {
    if (!member->is_in_party() || member->scene != target.scene) continue;
    const auto* notice = dm.world().find<Notice>({member->id, target.id});
    pips[dm_handle_of(member->id)] = notice != nullptr ? notice->awareness : Awareness::hidden;
  }
  return pips;
}

std::optional<std::string> name_in_party(const Viewpoint& dm, const Creature& creature) {
  std::string name =
      dm.numbered({creature.scene, std::string{creature.appearance().name}, creature.id});
  return name != creature.name ? std::optional{std::move(name)} : std::nullopt;
}

}  // namespace

std::optional<protocol::Token> token_of(const Viewpoint& seat, std::optional<SceneId> scene,
                                        CreatureId id) {
  const auto known = seat.acquaintance(id);
  if (!known || !known->shown) return {};
  const Creature& creature = *known->creature;
  const bool one_of_ours = creature.is_with_party() || seat.looks_through(id);
  if (creature.scene != scene && !one_of_ours) return {};

  const Appearance look = seat.knows_truly(creature) ? Appearance{creature.name, creature.icon,
                                                                  creature.side, creature.object}
                                                     : creature.appearance();
  protocol::Token token{seat.name_for(*known).value(), std::string{look.icon}, look.side,
                        creature.size};
  if (look.object) token.object = true;
  if (creature.scene == scene) {
    token.place = place_of(creature.space());
    token.out_of_sight = !known->seen;
    if (known->seen) token.peeking = creature.stance.peek;
    if (creature.mount && (known->seen || creature.is_with_party())) token.mounted = true;
  }
  if (seat.is_dm() && !token.place) token.scene = dm_handle_of(creature.scene);
  if (one_of_ours) token.holder = creature.holder;
  if (creature.is_with_party() && creature.pursuit != Pursuit::watch)
    token.pursuit = creature.pursuit;
  const Combatant self{seat.game(), creature};
  if (seat.commands(creature)) token.sheet = sheet_of(seat, self);
  if (seat.commands(creature) || (known->seen && !look.object)) add_state(token, seat, self);
  if (seat.is_dm() && !creature.is_in_party()) {
    token.noticed_by = awareness_in_party(seat, creature);
    token.shown_as = name_in_party(seat, creature);
  }
  return token;
}

std::optional<protocol::Marker> located_marker_of(const Viewpoint& seat,
                                                  std::optional<SceneId> scene, CreatureId id) {
  const auto known = seat.acquaintance(id);
  if (!known || known->shown || known->creature->scene != scene) return {};
  return protocol::Marker{protocol::MarkerKind::located, place_of(known->creature->space()),
                          seat.name_for(*known)};
}

std::optional<protocol::Marker> last_known_marker_of(const Viewpoint& seat,
                                                     std::optional<SceneId> scene, CreatureId id) {
  const auto* marker = seat.last_known(id);
  if (marker == nullptr || marker->scene != scene) return {};
  protocol::Marker shown{marker->kind, place_of(marker->space)};
  if (marker->name) shown.name = seat.numbered({marker->scene, *marker->name, id});
  return shown;
}

}  // namespace earshot
