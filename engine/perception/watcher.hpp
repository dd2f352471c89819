#pragma once

#include <optional>

#include "engine/perception/hearing.hpp"
#include "engine/perception/sight.hpp"
#include "engine/perception/vantage.hpp"
#include "engine/rules/senses.hpp"

namespace earshot {

/// A creature on a stage, with what has been worked out from where it stands. Each part is worked
/// out when it is first asked for.
class Watcher {
 public:
  /// `revealed` is for a creature that explores a simple scene. Any other has no fog.
  Watcher(const Stage& stage, Version<Creature> creature, std::optional<CellSet> revealed = {});

  [[nodiscard]] const Stage& stage() const { return *stage_; }
  [[nodiscard]] const Creature& creature() const { return *creature_; }
  [[nodiscard]] const Vantage& vantage() const;
  [[nodiscard]] const Sight& sight() const;

  [[nodiscard]] bool is_under_fog(const Space& space) const {
    return revealed_ && !revealed_->touches(space);
  }

  /// Whether it would see this point of the ground, given light.
  [[nodiscard]] bool sees(Point point) const;
  /// Whether it sees any part of a wall or door.
  [[nodiscard]] bool sees(const Wall& wall) const;
  [[nodiscard]] bool hears(const Space& source, Volume volume) const;
  /// Whether it would hear a sound that carries this many units.
  [[nodiscard]] bool hears_within(const Space& source, int reach) const;
  /// Whether it would make out words, in a language that it knows.
  [[nodiscard]] bool hears_words(const Space& source, Volume volume) const;
  /// The way of a sound that it hears from a creature, starting at its own end.
  [[nodiscard]] std::vector<Point> way_to(const Space& source) const {
    return sound_.way_to(source);
  }
  [[nodiscard]] bool smells(const Space& source) const;

  /// The creature's own, for a quick test of many.
  [[nodiscard]] const Box& box() const { return box_; }
  /// Beyond this box it notices creatures by sight alone.
  [[nodiscard]] const Box& surroundings() const { return surroundings_; }

  /// The sight that it has worked out so far, which is then the caller's.
  std::optional<Sight> take_sight() { return std::exchange(sight_, std::nullopt); }

  /// Returns the squares that look different now that these have other light.
  std::vector<Square> look_again(const std::vector<Square>& relit);

 private:
  const Stage* stage_;
  Version<Creature> creature_;
  Box box_;
  std::optional<CellSet> revealed_;
  ScentRange nose_;
  SoundField sound_;  ///< For the noise that creatures make by being there.
  SoundField scent_;
  Box surroundings_;
  mutable std::optional<Vantage> vantage_;
  mutable std::optional<Sight> sight_;
};

}  // namespace earshot
