#pragma once

#include "engine/perception/perception.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// A world, with the rules in force and all that is derived from the two.
class Game {
 public:
  /// The rulebook must accept the world's settings.
  Game(World world, Rulebook rulebook);
  Game(const Game&) = delete;
  Game(Game&&) = delete;
  Game& operator=(const Game&) = delete;
  Game& operator=(Game&&) = delete;
  ~Game() = default;

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Rulebook& rulebook() const { return rulebook_; }
  [[nodiscard]] const Perception& perception() const { return perception_; }

  /// Puts the world back as it was before a transaction.
  void roll_back(const Changes& changes);

  /// Puts it back as it was before the open one.
  void abandon();

 private:
  friend class Play;  // Only a Play writes.

  [[nodiscard]] Rules rules_in_force() const;

  World world_;
  Rulebook rulebook_;
  Rules rules_;
  Perception perception_;
};

}  // namespace earshot
