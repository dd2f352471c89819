#include "engine/perception/awareness.hpp"

#include "engine/perception/cover.hpp"
#include "engine/rules/senses.hpp"

namespace earshot {
namespace {

constexpr int passive_edge = 5;
constexpr Feet trap_range = 15_ft;

bool tremorsense_locates(const Watcher& viewer, const Creature& target) {
  return target.stance.elevation == 0_ft && !target.appearance().object &&
         viewer.creature().senses_by(Sense::tremorsense,
                                     distance_between(viewer.creature().space(), target.space())) &&
         !viewer.stage().rules->is(Effect::incorporeal, target);
}

bool is_within_touch(const Watcher& viewer, const Creature& target) {
  const Creature& self = viewer.creature();
  if (target.is_hiding() || steps_between(self.space(), target.space()) > 1) return false;
  const auto overruled = self.overruling_of(target.id).cover;
  return (overruled ? *overruled : cover_from_walls(viewer.stage().walls, self, target).cover) !=
         Cover::total;
}

bool hides_from(const Creature& viewer, const Creature& target) {
  return target.is_hiding() &&
         (target.hiding->from_own_side || !on_same_side(viewer.side, target.side));
}

Edge edge_against(const Watcher& viewer, const Creature& target) {
  const Stage& stage = viewer.stage();
  switch (detection_of(viewer, target)) {
    case Detection::none:
      return viewer.creature().traits.contains("keen-sight") ? Edge::none : Edge::disadvantage;
    case Detection::smelled: return Edge::advantage;
    case Detection::adjacent: return Edge::none;
    case Detection::heard: break;
  }
  const Volume volume = volume_of(*stage.rules, target);
  return hearing_range(stage, viewer.creature(), volume).advantage ? Edge::advantage : Edge::none;
}

}  // namespace

bool is_audible(const Watcher& viewer, const Creature& target) {
  if (target.veiled) return false;
  if (const auto overruled = viewer.creature().overruling_of(target.id).audible) return *overruled;
  return viewer.hears(target.space(), volume_of(*viewer.stage().rules, target));
}

Detection detection_of(const Watcher& viewer, const Creature& target) {
  if (!target.appearance().object && viewer.smells(target.space()) &&
      !viewer.stage().rules->is(Effect::incorporeal, target))
    return Detection::smelled;
  if (is_audible(viewer, target)) return Detection::heard;
  return is_within_touch(viewer, target) ? Detection::adjacent : Detection::none;
}

Verdict judge(const Watcher& viewer, const Creature& target, History history,
              Whereabouts whereabouts) {
  using enum Verdict::Ground;
  const Creature& self = viewer.creature();
  const Rules& rules = *viewer.stage().rules;
  if (target.veiled || self.object) return {Awareness::hidden, undetectable};
  if (const auto overruled = self.overruling_of(target.id).awareness) return {*overruled, dm};
  if (viewer.stage().scene.simple) {
    return {viewer.is_under_fog(target.space()) ? Awareness::hidden : Awareness::seen, fog};
  }
  if (rules.is(Effect::unaware, self)) return {Awareness::hidden, undetectable};

  const Obscured obscured =
      obscurement_between(viewer.stage(), self, viewer.vantage(), target, whereabouts);
  const Obscurement obscurement = obscured.grade;
  const bool heavy = obscurement == Obscurement::heavy;
  const Awareness not_hidden = heavy ? Awareness::located : Awareness::seen;

  if (self.rides_with(target.id)) return {not_hidden, noticed};

  HidingTest hiding{&viewer, &target, &obscured};
  if (hides_from(self, target)) {
    hiding.may_start =
        heavy || is_sheltered_from(self, target) || rules.is(Effect::distracted, self);
    hiding.may_stay = obscurement != Obscurement::none;
    hiding = rules.ask(hiding);
  }

  // 1. No obscurement, or located by tremorsense: not hidden.
  if (obscurement == Obscurement::none && !hiding.may_stay) return {not_hidden, in_plain_view};
  if (tremorsense_locates(viewer, target)) return {not_hidden, tremorsense};

  // 2. Heavily obscured and not detectable: hidden, with no roll.
  if (heavy && detection_of(viewer, target) == Detection::none) {
    return {Awareness::hidden, undetectable};
  }

  // 3. It was hidden, or hides now while heavily obscured: hidden if it beats passive Perception.
  if (history == History::hidden ? hiding.may_stay
                                 : history == History::noticed_but_hides_now && hiding.may_start) {
    const Edge edge = edge_against(viewer, target);
    if (!hiding.passive_finds) return {Awareness::hidden, stealth, edge};
    const int passive = self.passive_perception() + (passive_edge * static_cast<int>(edge));
    if (!rules.ask(HiderFound{passive, target.hiding->total}).found) {
      return {Awareness::hidden, stealth, edge, passive};
    }
  }

  // 4. Otherwise not hidden.
  return {not_hidden, obscurement == Obscurement::none ? in_plain_view : noticed};
}

bool is_only_heard(const Watcher& viewer, const Creature& target) {
  const Overruling overruling = viewer.creature().overruling_of(target.id);
  return !overruling.awareness && !overruling.audible &&
         detection_of(viewer, target) == Detection::heard && !is_within_touch(viewer, target) &&
         !tremorsense_locates(viewer, target);
}

std::optional<Edge> edge_against_trap(const Watcher& viewer, const Fixture& trap) {
  const Creature& self = viewer.creature();
  const MapSize map = viewer.stage().scene.size;
  const Square middle = square_at(trap.at, map);
  const SeenSquare seen = viewer.sight().at(middle);
  const auto is_near = [&](Square square) {
    return distance_between(self.space(), Space{square}) <= reach_of(trap_range);
  };
  if (!seen.ruled || (seen.cells & cell_at(trap.at)) == 0 ||
      std::ranges::none_of(squares_of(trap.look, trap.at, map), is_near))
    return {};

  const bool is_clear = seen.shade == Shade::bright ||
                        (seen.shade == Shade::grey && viewer.stage().rules->darkvision_is_clear);
  const bool is_obscured =
      (!is_clear || seen.air == Air::haze) &&
      !self.senses_by(Sense::blindsight, distance_between(self.space(), Space{middle}));
  return static_cast<Edge>((self.traits.contains("keen-sight") ? 1 : 0) - (is_obscured ? 1 : 0));
}

bool notices_trap(const Watcher& viewer, const Fixture& trap) {
  const std::optional<Edge> edge = edge_against_trap(viewer, trap);
  return edge &&
         viewer.creature().passive_perception() + (passive_edge * static_cast<int>(*edge)) >=
             trap.trap.value().find_dc;
}

}  // namespace earshot
