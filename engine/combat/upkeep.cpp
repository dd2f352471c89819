#include "engine/combat/upkeep.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/falling.hpp"
#include "engine/combat/followers.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/powers.hpp"
#include "engine/combat/riding.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/play/belongings.hpp"
#include "engine/play/consulting.hpp"
#include "engine/play/steps.hpp"
#include "engine/sheet/weapons.hpp"

namespace earshot {
namespace {

bool has_lost_its_caster(const Game& game, const Casting& casting) {
  const auto* caster = game.world().find<Creature>(casting.caster);
  const auto is = [&](Effect effect) { return game.rules().is(effect, *caster); };
  return caster == nullptr ||
         (casting.concentration && (is(Effect::incapacitated) || is(Effect::no_spells))) ||
         (casting.spread && game.world().find<Scene>(casting.spread->scene) == nullptr);
}

bool is_broken_hold(const Game& game, const Creature& bearer, const Influenced& one) {
  const bool is_held = has_effect(one, Effect::held);
  if (!one.source || (!is_held && !has_effect(one, Effect::clinging))) return false;
  const auto* other = game.world().find<Creature>(*one.source);
  if (other == nullptr || other->scene != bearer.scene) return true;
  const Creature& holder = is_held ? *other : bearer;
  if (game.rules().is(Effect::incapacitated, holder) || game.rules().is(Effect::at_mercy, holder))
    return true;
  const Feet reach = is_held ? longest_reach({game, *other}) : 0_ft;
  return range_between(game.rules(), other->space(), bearer.space()) > reach;
}

/// A rage, like all that one keeps up without a spell, ends with consciousness.
bool has_lapsed(const Game& game, const Creature& bearer, const Influenced& one) {
  return one.source == bearer.id && !one.casting && game.rules().is(Effect::unaware, bearer);
}

/// A condition's level goes with it, and some leave nothing in the hands.
void tidy_conditions(Play& play, CreatureId id) {
  const auto& bearer = play.world().get<Creature>(id);
  const auto has_ended = [&](const auto& level) { return !bearer.has(level.first); };
  if (std::ranges::any_of(bearer.levels, has_ended))
    play.edit(id, [&](Creature& creature) { std::erase_if(creature.levels, has_ended); });
  if (!play.rules().is(Effect::empty_handed, bearer)) return;
  Statistics statistics = statistics_of(play.world(), id);
  if (std::ranges::none_of(statistics.inventory, is_wielded)) return;
  for (Item& item : statistics.inventory) item.equipped = item.equipped && !is_wielded(item);
  play.recount(Doing{.subject = &bearer, .predicate = "drops what it holds"});
  put_statistics(play.world(), id, std::move(statistics));
}

/// Whatever has lowered its maximum.
void cap_hit_points(Play& play) {
  std::vector<std::pair<CreatureId, int>> over;
  for (const auto& [id, change] : play.world().changes().of<Creature>()) {
    const Version<Creature>& now = change.after;
    if (!now || (now->conditions.empty() && now->influences.empty() &&
                 now->vitals.exhaustion == 0 && now->traits.empty()))
      continue;
    if (const int most = Combatant{play.game(), *now}.derived().max_hit_points;
        now->vitals.hit_points > most)
      over.emplace_back(id, most);
  }
  for (const auto& [id, most] : over)
    play.edit(id, [limit = most](Creature& creature) { creature.vitals.hit_points = limit; });
}

/// However it came there or was pushed about, whoever is on a stage stands where all the others do.
void gather_on_stage(Play& play) {
  std::vector<CreatureId> strays;
  for (const auto& [id, change] : play.world().changes().of<Creature>()) {
    if (change.after && !change.after->mount &&
        change.after->space() != Stance{}.space(change.after->size) &&
        is_on_stage(play.world(), *change.after))
      strays.push_back(id);
  }
  for (const CreatureId id : strays)
    play.edit(id, [](Creature& creature) { creature.stance = {}; });
  for (const CreatureId id : strays) carry_rider(play.world(), play.world().get<Creature>(id));
}

/// A card that names a creature that has gone is put again without it.
void deal_cards_again(Play& play) {
  const auto has_gone = [&](const auto& line) {
    return play.world().find<Creature>(line.creature) == nullptr;
  };
  std::vector<Action> stale;
  for (const Action& action : play.world().all<Action>()) {
    if (std::ranges::any_of(action.waits_on.lines, has_gone)) stale.push_back(action);
  }
  for (Action& action : stale) run(play, std::move(action));
}

}  // namespace

void keep_up(Play& play) {
  World& world = play.world();
  gather_on_stage(play);
  play.perceive();
  for (;;) {
    const auto castings = world.all<Casting>();
    const auto lost = std::ranges::find_if(castings, [&](const Casting& casting) {
      return has_lost_its_caster(play.game(), casting);
    });
    if (lost == castings.end()) break;
    end_casting(play, (*lost).id);
  }
  std::vector<CreatureId> riders_and_fliers;
  for (const Creature& bearer : world.all<Creature>()) {
    if (takes_part_in_riding(bearer) || bearer.aloft) riders_and_fliers.push_back(bearer.id);
    if (bearer.influences.empty() && bearer.conditions.empty() && bearer.levels.empty()) continue;
    end_influences(play, bearer.id, [&](const Influenced& one) {
      return is_broken_hold(play.game(), bearer, one) || has_lapsed(play.game(), bearer, one);
    });
    tidy_conditions(play, bearer.id);
  }
  keep_riders_up(play, riders_and_fliers);
  keep_fliers_up(play, riders_and_fliers);
  gather_followers(play);
}

void finish_upkeep(Play& play) {
  World& world = play.world();
  play.perceive();  // The rules may have changed.
  review_consultations(play);
  wear_items(play);
  keep_up(play);
  cap_hit_points(play);
  const auto is_removal = [](const auto& entry) { return !entry.second.after; };
  if (std::ranges::any_of(world.changes().of<Creature>(), is_removal)) drop_loose_ends(world);
  deal_cards_again(play);
  std::vector<SceneId> stalled;
  for (const Fight& fight : world.all<Fight>()) {
    if (current_members(world, fight).empty() && card_in(world, fight.id) == nullptr)
      stalled.push_back(fight.id);
  }
  for (const SceneId scene : stalled)
    run(play, {.deed = play.deed(), .steps = {Turning{scene, Juncture::passing}}});
  lay_out_bodies(play.world());
}

}  // namespace earshot
