#include "engine/view/creature_view.hpp"

#include "engine/play/activities.hpp"

namespace earshot {
namespace {

protocol::Place place_of(const Space& space) {
  return {space.at, space.span, space.elevation};
}

protocol::Sheet sheet_of(const Creature& creature) {
  protocol::Sheet sheet{.elevation = creature.stance.elevation,
                        .senses = creature.senses,
                        .stealth = creature.stealth,
                        .perception = creature.perception,
                        .light = creature.light,
                        .veiled = creature.veiled,
                        .offers = offers_to(creature)};
  if (creature.hiding) sheet.hiding = creature.hiding->total;
  return sheet;
}

std::map<Handle, Awareness> awareness_in_party(const Viewpoint& dm, const Creature& target) {
  std::map<Handle, Awareness> pips;
  for (const Creature* member : dm.eyes()) {
    if (!member->is_in_party() || member->scene != target.scene) continue;
    const auto* notice = dm.world().find<Notice>({member->id, target.id});
    pips[Handle{static_cast<std::uint32_t>(member->id)}] =
        notice != nullptr ? notice->awareness : Awareness::hidden;
  }
  return pips;
}

}  // namespace

std::optional<protocol::Token> token_of(const Viewpoint& seat, std::optional<SceneId> scene,
                                        CreatureId id) {
  const auto known = seat.acquaintance(id);
  if (!known || !known->shown) return {};
  const Creature& creature = *known->creature;
  const bool one_of_ours = creature.is_in_party() || seat.looks_through(id);
  if (creature.scene != scene && !one_of_ours) return {};

  protocol::Token token{creature.name, creature.icon, creature.side, creature.size};
  if (creature.scene == scene) {
    token.place = place_of(creature.space());
    token.out_of_sight = !known->seen;
  }
  if (one_of_ours) token.holder = creature.holder;
  if (seat.commands(creature)) token.sheet = sheet_of(creature);
  if (seat.is_dm() && !creature.is_in_party())
    token.noticed_by = awareness_in_party(seat, creature);
  return token;
}

std::optional<protocol::Marker> located_marker_of(const Viewpoint& seat,
                                                  std::optional<SceneId> scene, CreatureId id) {
  const auto known = seat.acquaintance(id);
  if (!known || known->shown || known->creature->scene != scene) return {};
  return protocol::Marker{protocol::MarkerKind::located, place_of(known->creature->space()),
                          known->tracked_name};
}

std::optional<protocol::Marker> last_known_marker_of(const Viewpoint& seat,
                                                     std::optional<SceneId> scene, CreatureId id) {
  const auto* marker = seat.last_known(id);
  if (marker == nullptr || marker->scene != scene) return {};
  return protocol::Marker{protocol::MarkerKind::last_known, place_of(marker->space), marker->name};
}

}  // namespace earshot
