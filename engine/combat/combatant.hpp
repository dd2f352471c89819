#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/play/game.hpp"

namespace earshot {

inline constexpr const char* dead = "dead";
inline constexpr const char* unconscious = "unconscious";
inline constexpr const char* prone = "prone";

/// A condition, trait or influence that modifies a creature.
struct Cause {
  std::string_view name;
  const Modifiers* modifiers = nullptr;
  bool shows = false;
  std::optional<CreatureId> source;
  int level = 0;
  bool is_house_rule = false;
};

/// A creature with its sheet and all that is in force on it, as they are at one moment.
class Combatant {
 public:
  Combatant(const Game& game, const Creature& creature);
  Combatant(const Game& game, CreatureId id) : Combatant{game, game.world().get<Creature>(id)} {}

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const Creature& creature() const { return *creature_; }
  [[nodiscard]] const Statistics& statistics() const { return *statistics_; }
  [[nodiscard]] const CharacterClass* its_class() const { return class_; }
  [[nodiscard]] const Derived& derived() const { return derived_; }

  /// Without those that a stronger or later one of the same name suppresses.
  [[nodiscard]] std::span<const Influenced* const> influences() const { return influences_; }
  [[nodiscard]] std::span<const Cause> causes() const { return causes_; }
  [[nodiscard]] std::span<const Trait* const> traits() const { return traits_; }

  [[nodiscard]] const Cause* cause_of(Effect effect) const;
  [[nodiscard]] bool is(Effect effect) const { return cause_of(effect) != nullptr; }
  [[nodiscard]] bool is_by(Effect effect, CreatureId source) const;
  [[nodiscard]] bool has_trait(std::string_view id) const;

  /// The better of walking and flying, or else whatever it has.
  [[nodiscard]] Feet speed() const;
  /// What its AC would lose if it were caught flat-footed.
  [[nodiscard]] int nimbleness() const;

 private:
  void gather_traits();
  void gather_causes();
  void modify_numbers();

  const Game* game_;
  const Creature* creature_;
  const Statistics* statistics_;
  const CharacterClass* class_;
  Derived derived_;
  std::vector<const Influenced*> influences_;
  std::vector<const Trait*> traits_;
  std::vector<Cause> causes_;
};

/// Whether it is a condition that an earlier one of the causes has brought already.
bool repeats(std::span<const Cause> causes, const Cause& cause);

const Statistics& statistics_of(const World& world, CreatureId creature);

/// Null without one.
const CharacterClass* class_of(const Rules& rules, const Statistics& statistics);

Life life_of(const Creature& creature);

bool sees(const Game& game, const Creature& viewer, const Creature& target);

/// The side that a creature takes another to be on. A player's goes by appearances.
Side apparent_side(const Creature& creature, const Creature& other);
bool takes_for_foe(const Creature& creature, const Creature& other);
bool takes_for_ally(const Creature& creature, const Creature& other);

/// For whatever befalls them in turn, so that its order tells nothing of when they were placed.
void sort_west_to_east(std::vector<const Creature*>& creatures);

/// Counted in squares, as for a weapon's range.
Feet range_between(const Rules& rules, const Space& a, const Space& b);

/// Refuses, naming the cause, if the creature has this effect.
Result<> check_free_of(Effect effect, const Combatant& self, std::string_view to_do);

}  // namespace earshot
