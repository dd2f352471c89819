#include "engine/perception/hearing.hpp"

#include <cmath>
#include <limits>
#include <numbers>
#include <queue>

#include <boost/container/small_vector.hpp>

#include "engine/scene/lines.hpp"

namespace earshot {
namespace {

constexpr float barred = std::numeric_limits<float>::infinity();
constexpr Feet muffling = 20_ft;

float open_link(Square direction) {
  return units_per_square * (is_diagonal(direction) ? std::numbers::sqrt2_v<float> : 1);
}

/// What a wall adds to the length of a line of sound, drawn from the listener.
float toll_of(const Wall& wall, const Line& line) {
  if (wall.properties.sound == WallSound::passes || !meeting(line, wall)) return 0;
  return wall.properties.sound == WallSound::stops ? barred : static_cast<float>(units(muffling));
}

double tolls_along(const Line& line, const WallIndex& walls) {
  boost::container::small_vector<const Wall*, 8> met;
  double sum = 0;
  for_each_square_along(line.segment(), walls.size(), [&](Square square) {
    for (const Wall* wall : walls.at(square)) {
      if (sum == barred || std::ranges::count(met, wall) > 0) continue;
      const float toll = toll_of(*wall, line);
      if (toll > 0) met.push_back(wall);
      sum += toll;
    }
  });
  return sum;
}

/// A little less than the shortest chain between the two could be, whatever rounding does.
float least_chain(Square from, const Space& to) {
  const Square gap = to.nearest_to(from) - from;
  const auto [diagonals, steps] = std::minmax({std::abs(gap.x), std::abs(gap.y)});
  return 0.999F * ((static_cast<float>(diagonals) * open_link({1, 1})) +
                   (static_cast<float>(steps - diagonals) * open_link({1, 0})));
}

}  // namespace

Volume volume_of(const Rules& rules, const Creature& creature) {
  if (creature.veiled || creature.silent || creature.appearance().object ||
      rules.is(Effect::silent, creature))
    return Volume::silent;
  return creature.is_hiding() ? Volume::quiet : Volume::normal;
}

Feet usual_range(const Rules& rules, Volume volume) {
  return rules.hearing_ranges.at(static_cast<std::size_t>(volume));
}

HearingRange hearing_range(const Stage& stage, const Creature& listener, Volume volume) {
  return stage.rules->ask(
      HearingRange{&stage.scene, &listener, volume, usual_range(*stage.rules, volume)});
}

SoundField::SoundField(const WallIndex& walls, const Areas* areas, const Space& listener, int reach)
    : walls_{&walls},
      areas_{areas},
      listener_{listener},
      reach_{reach},
      region_{squares_touching(listener.squares().box().grown(reach - (units_per_square / 2)),
                               walls.size())} {}

double SoundField::way_from(const Space& source) const {
  return std::min(straight_from(source), chain_from(source));
}

bool SoundField::carries(const Space& source, int reach) const {
  if (distance_between(listener_, source) > reach) return false;
  if (!chains_.empty() && chain_from(source) <= reach) return true;
  return straight_from(source) <= reach || chain_from(source) <= reach;
}

bool SoundField::carries_once(const Space& source) const {
  return distance_between(listener_, source) <= reach_ &&
         (straight_from(source) <= reach_ ||
          chain_from(source, chains_at(level_toward(source), source)) <= reach_);
}

std::vector<Point> SoundField::way_to(const Space& source) const {
  if (straight_from(source) <= chain_from(source)) return {listener_.centre(), source.centre()};

  const Feet level = level_toward(source);
  const auto length_to = [&, &chains = chains_.at(level)](Square square) {
    return region_.contains(square) ? chains[slot_of(square)] : barred;
  };
  Square square = std::ranges::min(source.squares(), {}, length_to);
  std::vector<Point> way{centre_of(square)};
  while (length_to(square) > 0) {
    square = square + std::ranges::min(directions, {}, [&](Square direction) {
               const Square before = square + direction;
               return length_to(before) < length_to(square)
                          ? length_to(before) + link_between(before, square, level)
                          : barred;
             });
    way.push_back(centre_of(square));
  }
  std::ranges::reverse(way);
  return way;
}

bool SoundField::is_silenced(const Line& line) const {
  return areas_ != nullptr && areas_->stop_sound(line);
}

double SoundField::straight_from(const Space& source) const {
  double shortest = barred;
  for (const Square ear : listener_.squares()) {
    for (const Square square : source.squares()) {
      const Line line{centre_of(ear), centre_of(square), listener_.elevation, source.elevation};
      const double length = line.length();
      if (length >= shortest || is_silenced(line) || is_silenced(spot(ear, listener_.elevation)) ||
          is_silenced(spot(square, source.elevation))) {
        continue;
      }
      shortest = std::min(shortest, length + tolls_along(line, *walls_));
    }
  }
  return shortest;
}

Feet SoundField::level_toward(const Space& source) const {
  return std::min(source.elevation, listener_.elevation);
}

double SoundField::chain_from(const Space& source) const {
  const Feet level = level_toward(source);
  if (!chains_.contains(level)) chains_[level] = chains_at(level);
  return chain_from(source, chains_[level]);
}

double SoundField::chain_from(const Space& source, const Chains& chains) const {
  float shortest = barred;
  for (const Square square : source.squares()) {
    if (region_.contains(square) && !is_silenced(spot(square, source.elevation)))
      shortest = std::min(shortest, chains[slot_of(square)]);
  }
  return std::hypot(shortest, units(source.elevation) - units(listener_.elevation));
}

float SoundField::link_between(Square from, Square to, Feet level) const {
  const Line line{centre_of(from), centre_of(to), level, level};
  if (is_silenced(line)) return barred;
  float length = open_link(to - from);
  walls_->for_each_between(from, to, [&](const Wall& wall) { length += toll_of(wall, line); });
  return length;
}

std::size_t SoundField::slot_of(Square square) const {
  const Square within = square - region_.first;
  return (static_cast<std::size_t>(within.y) * (region_.last.x - region_.first.x + 1)) + within.x;
}

SoundField::Chains SoundField::chains_at(Feet level, const std::optional<Space>& goal) const {
  struct Reached {
    float estimate;
    float length;
    Square square;
    bool operator<(const Reached& other) const { return estimate > other.estimate; }
  };
  const auto still_to_go = [&](Square square) { return goal ? least_chain(square, *goal) : 0; };
  Chains chains(slot_of(region_.last) + 1, barred);
  std::priority_queue<Reached> frontier;
  const auto reach = [&](Square square, float length) {
    chains[slot_of(square)] = length;
    frontier.push({length + still_to_go(square), length, square});
  };
  const auto improves = [&](Square square, float length) {
    return length < chains[slot_of(square)] &&
           length + still_to_go(square) <= static_cast<float>(reach_);
  };

  for (const Square ear : listener_.squares()) {
    if (region_.contains(ear) && !is_silenced(spot(ear, level))) reach(ear, 0);
  }
  while (!frontier.empty()) {
    const Reached from = frontier.top();
    frontier.pop();
    if (from.length > chains[slot_of(from.square)]) continue;
    if (goal && from.estimate == from.length && chain_from(*goal, chains) <= reach_) break;
    for (const Square direction : directions) {
      const Square next = from.square + direction;
      if (!region_.contains(next) || !improves(next, from.length + open_link(direction))) continue;
      const float length = from.length + link_between(from.square, next, level);
      if (improves(next, length)) reach(next, length);
    }
  }
  return chains;
}

}  // namespace earshot
