#pragma once

#include <optional>
#include <vector>

#include "engine/scene/stage.hpp"

namespace earshot {

/// The noise that a creature makes just by being there.
Volume volume_of(const Creature& creature);

HearingRange hearing_range(const Stage& stage, const Creature& listener, Volume volume);

/// How far sound must travel to reach one listener, round corners and through doors.
class SoundField {
 public:
  /// It is good until the listener moves or a wall within `range` of it changes.
  SoundField(const Stage& stage, const Space& listener, Feet range);

  /// The length of the shortest way from `source`, in units, if `range` reaches that far.
  /// `range` is at most the field's own.
  [[nodiscard]] std::optional<double> way_from(const Space& source, Feet range) const;

  /// Whether there is such a way, which is often quicker to tell.
  [[nodiscard]] bool carries(const Space& source, Feet range) const;

 private:
  [[nodiscard]] double straight_from(const Space& source) const;
  [[nodiscard]] double chain_from(const Space& source) const;
  [[nodiscard]] std::size_t slot_of(Square square) const;
  void spread() const;

  const Stage* stage_;
  Space listener_;
  int reach_;
  Squares region_;
  mutable std::vector<float> chains_;  ///< Filled in when first needed.
};

}  // namespace earshot
