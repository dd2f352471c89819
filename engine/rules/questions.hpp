#pragma once

// What the engine asks a ruleset about rolls, attacks and sheets. Each question holds the engine's
// own answer, which the rules that a table has switched on may change, giving their reason.
// Previews ask them too, so an answer rests only on what `seat`, or else the creature that acts,
// can know.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/rules/rules.hpp"
#include "engine/state/fight_steps.hpp"

namespace earshot {

class Combatant;
class Game;
class Viewpoint;
struct Assault;
struct Chances;
struct Intent;
struct Mark;
struct Means;

/// What is any d20 rolled with?
struct D20Test {
  const Combatant* roller = nullptr;
  const Matters* matters = nullptr;
  const Creature* against = nullptr;  ///< Whose power a save resists.
  Odds odds;
};

/// And an attack?
struct AttackTest {
  const Viewpoint* seat = nullptr;
  const Assault* assault = nullptr;
  const Creature* target = nullptr;  ///< Null for a square, and for what passes for an object.
  Chances* chances = nullptr;
};

/// What does cover add to AC, or to a Dexterity save?
struct CoverBonus {
  Cover cover = Cover::none;
  bool to_save = false;
  int bonus = 0;
  std::string because = "cover";
};

/// What must one of the rolls that the rules themselves call for reach?
struct Difficulty {
  enum class Of : std::uint8_t { death_save, concentration, first_aid };
  Of of = Of::death_save;
  int dc = 10;
  std::vector<std::string> reasons;
};

/// Does a creature die of reaching 0 hit points, with this much damage left over?
struct DropsToZero {
  const Combatant* creature = nullptr;
  int beyond = 0;
  bool dies = false;
  std::vector<std::string> reasons;
};

/// Can one creature push the other, or knock it prone?
struct Forcing {
  const Creature* source = nullptr;
  const Creature* target = nullptr;
  Result<> verdict;
};

/// What can a creature use?
struct MeansOnOffer {
  const Combatant* self = nullptr;
  std::vector<Means>* all = nullptr;
};

/// Has it what this use takes, whatever it aims at?
struct MayUse {
  const Combatant* self = nullptr;
  const Intent* intent = nullptr;
  bool to_ready = false;
  Result<> verdict;
};

/// May it aim there? The mark is within range.
struct MayTarget {
  const Combatant* self = nullptr;
  const Power* power = nullptr;
  const Mark* mark = nullptr;
  Result<> verdict;
};

/// May a player change their creature's sheet to this?
struct MayEditSheet {
  const Combatant* self = nullptr;
  const Statistics* after = nullptr;
  Result<> verdict;
};

/// Who may react to a step that has just been taken?
struct StepProvokes {
  const Game* game = nullptr;
  const Creature* before = nullptr;
  const Creature* moved = nullptr;
  std::vector<Opening> openings;
};

/// Who may react before this use of a power is rolled?
struct UseProvokes {
  const Game* game = nullptr;
  const Use* use = nullptr;
  std::vector<Opening> openings;
};

/// Who may strike back at the same time as these reactions?
struct Counters {
  const Game* game = nullptr;
  const std::vector<Opening>* reactions = nullptr;
  std::vector<Opening> openings;
};

/// Who takes their turn with this creature, and none of their own?
struct Followers {
  const Game* game = nullptr;
  const Creature* leader = nullptr;
  std::vector<CreatureId> followers;
};

/// How many miles do these cover in an hour, and in a day of eight?
struct TravelRate {
  const Game* game = nullptr;
  const std::vector<const Creature*>* walkers = nullptr;
  Pace pace = Pace::normal;
  double hourly = 0;
  double daily = 0;
  std::vector<std::string> reasons;
};

/// What does a creature's sheet show of what the rules keep on it?
struct SheetNotes {
  const Viewpoint* seat = nullptr;
  const Combatant* self = nullptr;
  std::vector<Feature> notes;
};

/// And what is the DM shown of a scene's?
struct SceneNotes {
  const Scene* scene = nullptr;
  std::vector<Feature> notes;
};

}  // namespace earshot
