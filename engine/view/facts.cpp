#include "engine/view/facts.hpp"

#include <cmath>

#include "engine/perception/awareness.hpp"
#include "engine/perception/cover.hpp"
#include "engine/view/known_ground.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

template <class Enum>
std::string words_for(Enum value) {
  std::string words = protocol::name_of(value);
  std::ranges::replace(words, '-', ' ');
  return words;
}

std::string a_wall(WallKind kind) {
  switch (kind) {
    case WallKind::door: return "a closed door";
    case WallKind::arrow_slit: return "an arrow slit";
    case WallKind::bars: return "bars";
    case WallKind::terrain: return "a pillar or boulder";
    default: return "a " + words_for(kind);
  }
}

std::string within(const Creature& viewer, Sense sense) {
  const std::string name = sense == Sense::devils_sight ? "devil's sight" : words_for(sense);
  return fmt::format("within {} {} ft", name, count(viewer.senses.at(sense)));
}

std::string reason_for(const CoverRuling& ruling) {
  if (ruling.bystander != nullptr)
    return fmt::format("{} stands in the way", ruling.bystander->name);
  if (!ruling.wall) return "nothing in the way";
  const auto corners = std::span{ruling.lines}.first(4);
  return fmt::format("{} across {} of 4 lines", a_wall(*ruling.wall),
                     std::ranges::count_if(corners, &protocol::CoverLine::stopped));
}

std::string reason_for(const Obscured& obscured, const Creature& viewer, bool for_dm) {
  switch (obscured.cause) {
    case Obscured::Cause::veil: return "veiled";
    case Obscured::Cause::wall:
      return fmt::format("{}behind {}", obscured.grade == Obscurement::light ? "mostly " : "",
                         for_dm ? a_wall(obscured.wall) : "cover");
    case Obscured::Cause::light: break;
  }
  if (obscured.sense == Sense::blindsight) return within(viewer, Sense::blindsight);
  const std::string light = obscured.brightness == Brightness::dark
                                ? "darkness"
                                : words_for(obscured.brightness) + " light";
  return obscured.sense ? fmt::format("{}, {}", light, within(viewer, *obscured.sense)) : light;
}

std::string reason_for(const Verdict& verdict, const Watcher& viewer, const Creature& target) {
  switch (verdict.ground) {
    using enum Verdict::Ground;
    case in_plain_view: return "in plain view";
    case tremorsense: return within(viewer.creature(), Sense::tremorsense);
    case undetectable: return target.veiled ? "veiled" : "neither seen nor heard";
    case stealth:
      return fmt::format("Stealth {} against passive Perception {}",
                         target.hiding.value_or(Hiding{}).total, verdict.passive);
    case noticed: break;
  }
  if (verdict.awareness == Awareness::seen) return "only lightly obscured";
  return detection_of(viewer, target) == Detection::heard ? "heard, not seen" : "within touch";
}

/// For the DM, who may know how loud the target is and which way its sound takes.
std::string reason_for_hearing(const Watcher& viewer, const Creature& target) {
  const Volume volume = volume_of(target);
  if (volume == Volume::silent) return "it makes no sound";
  const Stage& stage = viewer.stage();
  const Feet range = hearing_range(stage, viewer.creature(), volume).range;
  const auto way =
      SoundField{stage, viewer.creature().space(), range}.way_from(target.space(), range);
  const std::string carries =
      fmt::format("{} noise carries {} ft", words_for(volume), count(range));
  if (!way) return carries + ", which is not far enough";
  return fmt::format("{}, and its way is {} ft", carries, std::lround(*way / units_per_foot));
}

std::vector<const Creature*> bystanders_seen(const Game& game, const Creature& viewer) {
  std::vector<const Creature*> seen;
  if (!game.rules().creatures_give_cover) return seen;
  for (const Notice& notice : game.world().of<Notice>(viewer.id)) {
    if (notice.awareness == Awareness::seen)
      seen.push_back(&game.world().get<Creature>(notice.id.target));
  }
  return seen;
}

}  // namespace

protocol::Facts facts_between(const Viewpoint& seat, const Creature& viewer,
                              const Creature& target) {
  const Watcher& watcher = seat.game().perception().of(viewer);
  const Stage& stage = watcher.stage();
  const Box both = box_around(viewer.space().squares().box(), target.space().squares().box());
  const auto walls = known_walls(seat, viewer.scene, squares_touching(both, stage.scene.size));
  const CoverRuling cover =
      cover_between(*walls, viewer, target, bystanders_seen(seat.game(), viewer));
  const Obscured obscured = obscurement_between(stage, viewer, watcher.vantage(), target);
  const bool noticed = seat.world().find<Notice>({viewer.id, target.id}) != nullptr;
  const Verdict verdict = judge(watcher, target, noticed ? History::noticed : History::hidden);

  protocol::Facts facts{.distance = square_side * steps_between(viewer.space(), target.space()),
                        .cover = cover.cover,
                        .obscurement = Obscurement::heavy,
                        .awareness = verdict.awareness,
                        .reasons = {reason_for(cover), "out of sight", "not heard", "not noticed"},
                        .lines = cover.lines};
  if (noticed || seat.is_dm()) {
    facts.audible = watcher.hears(target.space(), volume_of(target));
    facts.reasons.awareness = reason_for(verdict, watcher, target);
    if (facts.audible) facts.reasons.audible = "within earshot";
  }
  if (verdict.awareness == Awareness::seen || seat.is_dm()) {
    facts.obscurement = obscured.grade;
    facts.reasons.obscurement = reason_for(obscured, viewer, seat.is_dm());
  }
  if (seat.is_dm()) facts.reasons.audible = reason_for_hearing(watcher, target);
  return facts;
}

}  // namespace earshot
