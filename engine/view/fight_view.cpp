#include "engine/view/fight_view.hpp"

#include "engine/combat/order.hpp"
#include "engine/combat/zones.hpp"

namespace earshot {
namespace {

using protocol::ZoneInfo;

protocol::Rank rank_of(const Viewpoint& seat, const Fight& fight, const Squad& squad) {
  protocol::Rank rank;
  for (const Creature* member : members_of(seat.world(), fight, squad)) {
    const auto known = seat.acquaintance(member->id);
    const auto handle = seat.handle_of(Thing::of(ThingKind::creature, member->id));
    if (!known || !handle || (member->appearance().object && !seat.commands(*member))) continue;
    rank.creatures.push_back(*handle);
    // A follower's number is its leader's.
    if ((seat.commands(*member) || member->is_with_party()) && !fight.leaders.contains(member->id))
      rank.initiative = squad.initiative;
  }
  std::ranges::sort(rank.creatures);
  return rank;
}

/// Fog, darkness and light show for what they are, and silence and illusions not at all.
bool shows_as_zone(const Viewpoint& seat, const Casting& casting) {
  const Zone& zone = casting.spread.value().power.zone.value();
  const auto* caster = seat.world().find<Creature>(casting.caster);
  return (caster != nullptr && seat.commands(*caster)) || zone.difficult || !zone.strikes.empty() ||
         (!zone.air && !zone.light && !zone.illusory_wall);
}

/// One for each kind of ground and depth, so that it tells nothing of how the areas were drawn.
ZoneInfo& zone_for(std::vector<ZoneInfo>& zones, const Footing& footing) {
  const std::optional<Feet> drop = footing.is_pit() ? std::optional{footing.drop} : std::nullopt;
  const auto found = std::ranges::find_if(zones, [&](const ZoneInfo& zone) {
    return zone.ground == footing.ground && zone.drop == drop;
  });
  if (found != zones.end()) return *found;
  const char* level = footing.ground == AreaKind::water ? "Deep water" : "Steep ground";
  return zones.emplace_back(
      ZoneInfo{.name = drop ? fmt::format("Pit, {} ft deep", count(*drop)) : level,
               .ground = footing.ground,
               .drop = drop});
}

/// The DM has the areas themselves.
std::vector<ZoneInfo> hard_ground_in_sight(const Viewpoint& seat, SceneId scene) {
  const Stage& stage = seat.game().perception().in(scene).stage();
  if (seat.is_dm() || !stage.areas.hinder()) return {};
  std::set<Square> in_sight;
  for (const Creature* eye : seat.eyes()) {
    if (eye->scene != scene) continue;
    const std::vector<Square> squares =
        seat.game().perception().of(*eye).sight().squares(stage.scene.size);
    in_sight.insert(squares.begin(), squares.end());
  }
  std::vector<ZoneInfo> zones{{.name = "Difficult terrain", .difficult = true}};
  for (const Square square : in_sight) {
    const Footing footing = footing_on(stage.areas, square);
    if (footing.difficult) zones.front().squares.push_back(square);
    if (footing.ground) zone_for(zones, footing).squares.push_back(square);
  }
  return zones;
}

}  // namespace

bool is_in_sight(const Viewpoint& seat, SceneId scene, Square square) {
  return seat.is_dm() || std::ranges::any_of(seat.eyes(), [&](const Creature* eye) {
           return eye->scene == scene &&
                  seat.game().perception().of(*eye).sight().at(square).shade != Shade::unseen;
         });
}

protocol::TurnOrder order_of(const Viewpoint& seat, SceneId scene) {
  protocol::TurnOrder order;
  const auto* fight = seat.world().find<Fight>(scene);
  if (fight == nullptr) return order;
  const bool shows_turn = seat.is_dm() || !is_with_dm(seat.world(), *fight);
  for (const Squad& squad : fight->squads) {
    protocol::Rank rank = rank_of(seat, *fight, squad);
    if (rank.creatures.empty()) continue;
    rank.current = shows_turn && &squad == &fight->squads.at(fight->current);
    if (rank.current || seat.is_dm()) order.round = fight->round;
    order.ranks.push_back(std::move(rank));
  }
  if (seat.is_dm()) order.hold = fight->hold;
  return order;
}

std::vector<ZoneInfo> zones_of(const Viewpoint& seat, SceneId scene) {
  std::vector<ZoneInfo> zones;
  for (const Casting& casting : seat.world().all<Casting>()) {
    if (!casting.spread || casting.spread->scene != scene || !shows_as_zone(seat, casting))
      continue;
    ZoneInfo zone{casting.name, zone_of(seat.game(), casting).squares,
                  casting.spread->power.zone.value().difficult};
    std::erase_if(zone.squares, [&](Square square) { return !is_in_sight(seat, scene, square); });
    zones.push_back(std::move(zone));
  }
  std::ranges::move(hard_ground_in_sight(seat, scene), std::back_inserter(zones));
  std::erase_if(zones, [](const ZoneInfo& zone) { return zone.squares.empty(); });
  std::ranges::sort(zones);
  return zones;
}

const Entry* entry_for(const Viewpoint& seat, EntryId id) {
  const auto* entry = seat.world().find<Entry>(id);
  return entry != nullptr && (seat.is_dm() || entry->owner == seat.seat()) ? entry : nullptr;
}

Result<const Entry*> entry_named(const Viewpoint& seat, Handle handle) {
  const auto number = seat.number_of(ThingKind::entry, handle);
  const Entry* entry = number ? entry_for(seat, EntryId{*number}) : nullptr;
  if (entry == nullptr) return refuse("There is no such entry in your library.");
  return entry;
}

std::optional<protocol::LibraryEntry> library_entry_of(const Viewpoint& seat, EntryId id) {
  const Entry* entry = entry_for(seat, id);
  if (entry == nullptr) return {};
  return protocol::LibraryEntry{protocol::summary_of(entry->block), entry->owner};
}

}  // namespace earshot
