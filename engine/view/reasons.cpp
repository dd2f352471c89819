#include "engine/view/reasons.hpp"

#include <cmath>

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
  return fmt::format("within {} {} ft", name, count(viewer.range_of(sense).value()));
}

std::string reason_for_light(const Obscured& obscured, const Creature& viewer) {
  if (obscured.sense == Sense::blindsight) return within(viewer, Sense::blindsight);
  const std::string light = obscured.brightness == Brightness::dark
                                ? "darkness"
                                : words_for(obscured.brightness) + " light";
  return obscured.sense ? fmt::format("{}, {}", light, within(viewer, *obscured.sense)) : light;
}

std::string_view words_for(Edge edge) {
  if (edge == Edge::none) return "";
  return edge == Edge::advantage ? ", with advantage for a keen sense"
                                 : ", with disadvantage for sight alone";
}

std::string_view words_for(Detection detection) {
  if (detection == Detection::smelled) return "smelled, not seen";
  return detection == Detection::heard ? "heard, not seen" : "within touch";
}

}  // namespace

std::string reason_for(const CoverRuling& ruling, const Viewpoint& seat) {
  if (ruling.bystander != nullptr) {
    return seat.name_for(seat.acquaintance(ruling.bystander->id).value()).value() +
           " stands in the way";
  }
  if (ruling.peeking) return "only peeking out";
  if (!ruling.wall) return "nothing in the way";
  const auto corners = std::span{ruling.lines}.first(4);
  return fmt::format("{} across {} of 4 lines", a_wall(*ruling.wall),
                     std::ranges::count_if(corners, &protocol::CoverLine::stopped));
}

std::string reason_for(const Obscured& obscured, const Creature& viewer, bool in_full) {
  switch (obscured.cause) {
    using enum Obscured::Cause;
    case veil: return "veiled";
    case dm: return by_the_dm;
    case shelter: return "behind something, by the DM's leave";
    case peeking: return "only peeking out";
    case invisibility: return "invisible";
    case condition: return fmt::format("{} is {}", viewer.name, obscured.condition->id);
    case wall:
      return fmt::format("{}behind {}", obscured.grade == Obscurement::light ? "mostly " : "",
                         in_full ? a_wall(obscured.wall) : "cover");
    case area:
      if (obscured.area == AreaKind::darkness) return "magical darkness on the way";
      return words_for(obscured.area) + " on the way";
    case light: break;
  }
  return reason_for_light(obscured, viewer);
}

std::string reason_for(const Verdict& verdict, const Watcher& viewer, const Creature& target) {
  switch (verdict.ground) {
    using enum Verdict::Ground;
    case dm: return by_the_dm;
    case fog: return verdict.awareness == Awareness::seen ? "on revealed ground" : "under fog";
    case in_plain_view: return "in plain view";
    case tremorsense: return within(viewer.creature(), Sense::tremorsense);
    case undetectable: return target.veiled ? "veiled" : "neither seen nor heard";
    case stealth:
      if (!verdict.passive)
        return fmt::format("Stealth {}, until a Search finds it",
                           target.hiding.value_or(Hiding{}).total);
      return fmt::format("Stealth {} against passive Perception {}{}",
                         target.hiding.value_or(Hiding{}).total, *verdict.passive,
                         words_for(verdict.edge));
    case noticed: break;
  }
  if (verdict.awareness == Awareness::seen) return "only lightly obscured";
  return std::string{words_for(detection_of(viewer, target))};
}

std::string reason_for_hearing(const Watcher& viewer, const Creature& target) {
  const Stage& stage = viewer.stage();
  const Creature& listener = viewer.creature();
  if (!target.veiled && listener.overruling_of(target.id).audible) return by_the_dm;
  if (const Condition* deaf = stage.rules->cause_of(Effect::deaf, listener)) {
    return fmt::format("{} is {}", listener.name, deaf->id);
  }
  const Volume volume = volume_of(*stage.rules, target);
  if (volume == Volume::silent) return "it makes no sound";

  const HearingRange hearing = hearing_range(stage, listener, volume);
  const int reach = reach_of(hearing.range);
  const auto way_with = [&](const Areas* areas) {
    return SoundField{stage.walls, areas, listener.space(), reach}.way_from(target.space());
  };
  std::string carries =
      fmt::format("{} noise carries {} ft", words_for(volume), count(hearing.range));
  if (!hearing.because.empty()) carries += fmt::format(" ({})", hearing.because);
  if (const double way = way_with(&stage.areas); way <= reach) {
    const int squares = static_cast<int>(std::ceil((way / units_per_square) - 0.5));
    return fmt::format("{}, and its way is {} ft", carries, count(square_side * squares));
  }
  return way_with(nullptr) <= reach ? "silence stops the sound"
                                    : carries + ", and no way is that short";
}

}  // namespace earshot
