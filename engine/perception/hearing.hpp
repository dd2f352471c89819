#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/rules/senses.hpp"
#include "engine/scene/stage.hpp"

namespace earshot {

/// The noise that a creature makes just by being there.
Volume volume_of(const Rules& rules, const Creature& creature);

/// For an ordinary listener, where the rules roll nothing.
Feet usual_range(const Rules& rules, Volume volume);

HearingRange hearing_range(const Stage& stage, const Creature& listener, Volume volume);

/// Words are understood within half the range of the voice.
constexpr int reach_of_words(Feet range) {
  return reach_of(range) - (units(range) / 2);
}

/// How far a sound or a scent must travel to reach one place, round corners and through doors.
/// Every length is in units.
class SoundField {
 public:
  /// Without `areas`, silence does not stop it. It is good until something within `reach` changes.
  SoundField(const WallIndex& walls, const Areas* areas, const Space& listener, int reach);

  [[nodiscard]] int reach() const { return reach_; }

  /// The length of the shortest way from `source`. Beyond the field's reach it may be too long.
  [[nodiscard]] double way_from(const Space& source) const;

  /// Whether that is within `reach`, which is at most the field's own. Often quicker to tell.
  [[nodiscard]] bool carries(const Space& source, int reach) const;
  /// The same at the field's own reach, for a field that is asked nothing else. It searches only
  /// toward the source.
  [[nodiscard]] bool carries_once(const Space& source) const;

  /// The corners of the shortest way, from the listener to a source that is within reach.
  [[nodiscard]] std::vector<Point> way_to(const Space& source) const;
  /// The length of the straight way, at any distance.
  [[nodiscard]] double straight_from(const Space& source) const;

 private:
  /// The length of the shortest chain of squares to each square of the region.
  using Chains = std::vector<float>;

  [[nodiscard]] bool is_silenced(const Line& line) const;
  /// A chain runs at the height of the lower of the two.
  [[nodiscard]] Feet level_toward(const Space& source) const;
  [[nodiscard]] double chain_from(const Space& source) const;
  [[nodiscard]] double chain_from(const Space& source, const Chains& chains) const;
  /// The length of one link of a chain, with what walls add to it.
  [[nodiscard]] float link_between(Square from, Square to, Feet level) const;
  [[nodiscard]] std::size_t slot_of(Square square) const;
  /// With a goal, they are good only for whether that is within reach.
  [[nodiscard]] Chains chains_at(Feet level, const std::optional<Space>& goal = {}) const;

  const WallIndex* walls_;
  const Areas* areas_;
  Space listener_;
  int reach_;
  Squares region_;
  mutable std::map<Feet, Chains> chains_;  ///< For each level, when first needed.
};

}  // namespace earshot
