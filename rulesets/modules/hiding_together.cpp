#include "rulesets/modules/hiding_together.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/perception/awareness.hpp"
#include "engine/perception/cover.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"

namespace earshot::rulesets {
namespace {

bool opposes(const Creature& viewer, const Creature& hider) {
  return viewer.side != Side::neutral && !on_same_side(viewer.side, hider.side) && !viewer.veiled;
}

template <class Test>
bool any_enemy_of(const Game& game, const Creature& hider, Test test) {
  return std::ranges::any_of(game.perception().in(hider.scene).watchers(), [&](const auto& entry) {
    return opposes(entry.second.creature(), hider) && test(entry.second);
  });
}

bool has_noticed(const World& world, const Watcher& viewer, const Creature& hider) {
  return world.find<Notice>({viewer.creature().id, hider.id}) != nullptr;
}

/// It is settled beforehand, so that nobody loses its trail for an instant.
void one_witness_spoils_it(TakesCover& cover) {
  if (!cover.hiding) return;
  cover.play->perceive();
  const Game& game = cover.play->game();
  Creature hider = game.world().get<Creature>(cover.creature);
  hider.hiding = cover.hiding;
  cover.hiding->broken = any_enemy_of(game, hider, [&](const Watcher& enemy) {
    const History history =
        has_noticed(game.world(), enemy, hider) ? History::noticed_but_hides_now : History::hidden;
    return judge(enemy, hider, history).awareness != Awareness::hidden;
  });
}

void one_find_ends_it(Perceived& perceived) {
  Play& play = *perceived.play;
  std::set<CreatureId> at_risk;
  for (const auto& [pair, change] : perceived.learnt->of<Notice>()) at_risk.insert(pair.target);
  for (const auto& [id, change] : perceived.changes->of<Creature>()) at_risk.insert(id);
  bool any = false;
  for (const CreatureId id : at_risk) {
    const auto* hider = play.world().find<Creature>(id);
    if (hider == nullptr || !hider->is_hiding() ||
        !any_enemy_of(play.game(), *hider, [&](const Watcher& enemy) {
          return has_noticed(play.world(), enemy, *hider);
        }))
      continue;
    play.edit(id, [](Creature& found) { found.hiding.value().broken = true; });
    any = true;
  }
  if (any) play.perceive();
}

void a_sound_ends_it(Sounding& sound) {
  if (sound.volume > Volume::quiet)
    sound.play->edit(sound.creature, [](Creature& creature) { creature.hiding.reset(); });
}

/// Its player is not told, as an enemy that they do not know of may be the cause.
void tell_the_dm(SheetNotes& sheet) {
  const std::optional<Hiding>& hiding = sheet.self->creature().hiding;
  if (sheet.seat->is_dm() && hiding && hiding->broken)
    sheet.notes.push_back({"Found", "It hides from nobody, and its player is not told"});
}

}  // namespace

void hide_from_all_or_none(Rules& rules) {
  rules.on(one_witness_spoils_it);
  rules.on(one_find_ends_it);
  rules.on(a_sound_ends_it);
}

void note_who_is_found(Rules& rules) {
  rules.on(tell_the_dm);
}

Cover cover_of(const HidingTest& test) {
  const Creature& viewer = test.viewer->creature();
  if (const auto ruled = viewer.overruling_of(test.hider->id).cover) return *ruled;
  return cover_from_walls(test.viewer->stage().walls, viewer, *test.hider).cover;
}

}  // namespace earshot::rulesets
