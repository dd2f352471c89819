#include "engine/perception/watcher.hpp"

#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

Box surroundings_of(const Creature& creature, Feet hearing) {
  Feet farthest = std::max(hearing, square_side);
  for (const Sense sense : {Sense::blindsight, Sense::tremorsense}) {
    if (creature.senses.contains(sense)) farthest = std::max(farthest, creature.senses.at(sense));
  }
  return creature.space().squares().box().grown(reach_of(farthest));
}

}  // namespace

Watcher::Watcher(const Stage& stage, Version<Creature> creature)
    : stage_{&stage},
      creature_{std::move(creature)},
      everyday_hearing_{std::max(hearing_range(stage, *creature_, Volume::quiet).range,
                                 hearing_range(stage, *creature_, Volume::normal).range)},
      surroundings_{surroundings_of(*creature_, everyday_hearing_)},
      sound_{stage, creature_->space(), everyday_hearing_} {}

const Vantage& Watcher::vantage() const {
  return vantage_ ? *vantage_ : vantage_.emplace(*creature_, stage_->walls);
}

const Sight& Watcher::sight() const {
  return sight_ ? *sight_ : sight_.emplace(Sight::Viewer{stage_, creature_.get(), &vantage()});
}

std::vector<Square> Watcher::look_again(const std::vector<Square>& relit) {
  if (!sight_) return sight().squares(stage_->scene.size);
  return sight_->look_again({stage_, creature_.get(), &vantage()}, relit);
}

bool Watcher::sees(const Wall& wall) const {
  bool seen = false;
  for_each_square_along(wall.segment(), stage_->scene.size, [&](Square square) {
    if (seen || sight().at(square).shade == Shade::unseen) return;
    const auto stroke = stroke_in(square, wall);
    seen = stroke && parts_seen(square, *stroke, all_parts,
                                [&](Point point) { return vantage().sees(point); }) != 0;
  });
  return seen;
}

bool Watcher::hears(const Space& source, Volume volume) const {
  if (volume == Volume::silent) return false;
  const Feet range = hearing_range(*stage_, *creature_, volume).range;
  if (range <= everyday_hearing_) return sound_.carries(source, range);
  return SoundField{*stage_, creature_->space(), range}.carries(source, range);
}

}  // namespace earshot
