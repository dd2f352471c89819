#include "tests/property/oracle/signs.hpp"

#include "tests/property/oracle/sight.hpp"
#include "tests/property/oracle/sound.hpp"

namespace earshot::oracle {
namespace {

bool are_adjacent(const Figure& a, const Figure& b) {
  const auto touch = [&](int from_a, int from_b, int side) {
    return from_a <= from_b + b.span * side && from_b <= from_a + a.span * side;
  };
  return touch(a.at.x, b.at.x, 1) && touch(a.at.y, b.at.y, 1) &&
         touch(count(a.sheet.elevation), count(b.sheet.elevation), 5);
}

}  // namespace

Signs signs_of(const Encounter& encounter, const Figure& viewer, const Figure& target,
               const Overruling& dm, bool allowed) {
  Signs signs;
  signs.cover = dm.cover.value_or(cover_from_walls(encounter, viewer, target));
  signs.obscurement = obscurement_of(encounter, viewer, target);
  if (viewer.is("distracted") || (allowed && !viewer.is_on_the_side_of(target))) {
    signs.obscurement = std::max(signs.obscurement, Obscurement::light);
  }
  if (!viewer.is_senseless() && senses(viewer, Sense::blindsight, target) &&
      (signs.cover != Cover::total || encounter.option_is("blindsight-through-cover", true))) {
    signs.obscurement = Obscurement::none;
  }
  signs.obscurement = dm.obscurement.value_or(signs.obscurement);

  const bool alive = !target.sheet.disguise || !target.sheet.disguise->object;
  signs.audible = dm.audible.value_or(alive && hears(encounter, viewer, target, noise_of(target)));
  signs.felt =
      alive && target.sheet.elevation == 0_ft && senses(viewer, Sense::tremorsense, target);
  signs.smelled = alive && smells(encounter, viewer, target);
  signs.touched =
      are_adjacent(viewer, target) && signs.cover != Cover::total && !target.sheet.hiding;
  signs.advantage = signs.smelled || (signs.audible && is_keen(encounter, viewer, "keen-hearing"));
  return signs;
}

bool beats(const Encounter& encounter, int stealth, int perception) {
  return encounter.option_is("hiding-tie", "hider") ? stealth >= perception : stealth > perception;
}

}  // namespace earshot::oracle
