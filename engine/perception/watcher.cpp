#include "engine/perception/watcher.hpp"

#include "engine/geometry/shape.hpp"
#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

int everyday_reach(const Stage& stage, const Creature& listener) {
  return reach_of(std::max(hearing_range(stage, listener, Volume::quiet).range,
                           hearing_range(stage, listener, Volume::normal).range));
}

Box surroundings_of(const Creature& creature, int hearing, const ScentRange& nose, Wind wind) {
  Feet farthest =
      std::max({square_side, nose.range.value_or(0_ft), wind == Wind::calm ? 0_ft : nose.upwind});
  for (const Sense sense : {Sense::blindsight, Sense::tremorsense}) {
    farthest = std::max(farthest, creature.range_of(sense).value_or(0_ft));
  }
  return creature.box().grown(std::max(hearing, reach_of(farthest)));
}

/// The eighth of the compass from which the wind blows.
Cone upwind(Wind wind) {
  constexpr int eighth = 45;
  return {(static_cast<int>(wind) - static_cast<int>(Wind::north)) * eighth, eighth};
}

}  // namespace

Watcher::Watcher(const Stage& stage, Version<Creature> creature, std::optional<CellSet> revealed)
    : stage_{&stage},
      creature_{std::move(creature)},
      box_{creature_->box()},
      revealed_{std::move(revealed)},
      nose_{stage.rules->ask(ScentRange{creature_.get()})},
      sound_{stage.walls, &stage.areas, creature_->space(), everyday_reach(stage, *creature_)},
      scent_{stage.walls, nullptr, creature_->space(), reach_of(nose_.range.value_or(0_ft))},
      surroundings_{surroundings_of(*creature_, sound_.reach(), nose_, stage.scene.wind)} {}

const Vantage& Watcher::vantage() const {
  return vantage_ ? *vantage_ : vantage_.emplace(*creature_, stage_->walls);
}

const Sight& Watcher::sight() const {
  if (sight_) return *sight_;
  if (!stage_->scene.simple)
    return sight_.emplace(Sight::Viewer{stage_, creature_.get(), &vantage()});
  return revealed_ ? sight_.emplace(*revealed_)
                   : sight_.emplace(CellSet::whole(stage_->scene.size));
}

std::vector<Square> Watcher::look_again(const std::vector<Square>& relit) {
  if (!sight_) return sight().squares(stage_->scene.size);
  if (stage_->scene.simple) return {};
  return sight_->look_again({stage_, creature_.get(), &vantage()}, relit);
}

bool Watcher::sees(Point point) const {
  if (!stage_->scene.simple) return vantage().sees(point);
  return !revealed_ || revealed_->contains(point);
}

bool Watcher::sees(const Wall& wall) const {
  bool seen = false;
  for_each_square_along(wall.segment(), stage_->scene.size, [&](Square square) {
    if (seen || sight().at(square).shade == Shade::unseen) return;
    const auto stroke = stroke_in(square, wall);
    seen = stroke &&
           parts_seen(square, *stroke, all_parts, [&](Point point) { return sees(point); }) != 0;
  });
  return seen;
}

bool Watcher::hears(const Space& source, Volume volume) const {
  return volume != Volume::silent &&
         hears_within(source, reach_of(hearing_range(*stage_, *creature_, volume).range));
}

bool Watcher::hears_words(const Space& source, Volume volume) const {
  return volume != Volume::silent &&
         hears_within(source, reach_of_words(hearing_range(*stage_, *creature_, volume).range));
}

bool Watcher::hears_within(const Space& source, int reach) const {
  if (creature_->object || stage_->rules->is(Effect::deaf, *creature_) || is_under_fog(source))
    return false;
  if (reach <= sound_.reach()) return sound_.carries(source, reach);
  return SoundField{stage_->walls, &stage_->areas, creature_->space(), reach}.carries_once(source);
}

bool Watcher::smells(const Space& source) const {
  if (!nose_.range) return false;
  const Wind wind = stage_->scene.wind;
  return scent_.carries(source, scent_.reach()) ||
         (wind != Wind::calm &&
          runs_within(upwind(wind), {creature_->space().centre(), source.centre()}) &&
          scent_.straight_from(source) <= reach_of(nose_.upwind));
}

}  // namespace earshot
