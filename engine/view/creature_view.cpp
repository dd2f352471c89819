#include "engine/view/creature_view.hpp"

#include "engine/play/activities.hpp"

namespace earshot {
namespace {

protocol::Place place_of(const Space& space) {
  return {space.at, space.span, space.elevation};
}

protocol::Sheet sheet_of(const Viewpoint& seat, const Creature& creature) {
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
                        .offers = offers_to(seat, creature),
                        .shown_name = creature.shown_name,
                        .disguise = creature.disguise,
                        // Its end would tell a player that the party has noticed the creature.
                        .idle = seat.is_dm() && creature.is_idle(),
                        .alone = creature.alone};
  if (creature.hiding) sheet.hiding = creature.hiding->total;
  return sheet;
}

std::optional<Ids> conditions_that_show(const Viewpoint& seat, const Creature& creature) {
  Ids shown = creature.conditions;
  std::erase_if(shown, [&](const std::string& id) {
    const Condition* condition = seat.game().rules().condition(id);
    return condition == nullptr || (!condition->shows && !seat.commands(creature));
  });
  return shown.empty() ? std::nullopt : std::optional{std::move(shown)};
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
  }
  if (one_of_ours) token.holder = creature.holder;
  if (seat.commands(creature)) token.sheet = sheet_of(seat, creature);
  if (known->seen && !look.object) token.conditions = conditions_that_show(seat, creature);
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
