#include "engine/perception/awareness.hpp"

#include "engine/perception/cover.hpp"

namespace earshot {
namespace {

constexpr int passive_edge = 5;

bool tremorsense_locates(const Creature& viewer, const Creature& target) {
  return !target.veiled && target.stance.elevation == 0_ft &&
         viewer.senses_by(Sense::tremorsense, distance_between(viewer.space(), target.space()));
}

}  // namespace

Detection detection_of(const Watcher& viewer, const Creature& target) {
  if (viewer.hears(target.space(), volume_of(target))) return Detection::heard;
  const bool within_touch =
      !target.veiled && !target.hiding &&
      steps_between(viewer.creature().space(), target.space()) <= 1 &&
      cover_from_walls(viewer.stage().walls, viewer.creature(), target).cover != Cover::total;
  return within_touch ? Detection::adjacent : Detection::none;
}

Verdict judge(const Watcher& viewer, const Creature& target, History history) {
  using enum Verdict::Ground;
  const Creature& self = viewer.creature();
  const Obscurement obscurement =
      obscurement_between(viewer.stage(), self, viewer.vantage(), target).grade;
  const bool heavy = obscurement == Obscurement::heavy;
  const Awareness not_hidden = heavy ? Awareness::located : Awareness::seen;

  // 1. No obscurement, or located by tremorsense: not hidden.
  if (obscurement == Obscurement::none) return {not_hidden, in_plain_view};
  if (tremorsense_locates(self, target)) return {not_hidden, tremorsense};

  // 2. Heavily obscured and not detectable: hidden, with no roll.
  if (heavy && detection_of(viewer, target) == Detection::none) {
    return {Awareness::hidden, undetectable};
  }

  // 3. It was hidden, or hides now while heavily obscured: hidden if it beats passive Perception.
  const bool may_be_hidden =
      history == History::hidden || (history == History::noticed_but_hides_now && heavy);
  if (may_be_hidden && target.hiding && !on_same_side(self.side, target.side)) {
    const bool by_sight_alone = !heavy && detection_of(viewer, target) == Detection::none;
    const int passive = self.passive_perception() - (by_sight_alone ? passive_edge : 0);
    if (!viewer.stage().rules->ask(HiderFound{passive, target.hiding->total}).found) {
      return {Awareness::hidden, stealth, passive};
    }
  }

  // 4. Otherwise not hidden.
  return {not_hidden, noticed};
}

}  // namespace earshot
