#pragma once

// What happens in a fight, and how much of it each seat perceives. A happening holds the whole
// truth, and is good only until the game next changes.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/view/viewpoint.hpp"

namespace earshot {

/// The DM is in each. `friends` is everyone if the subject is with the party, and else its holder.
/// `onlookers` is its holder and those who see it; with a roll, its friends too.
enum class Audience : std::uint8_t { dm, holder, friends, onlookers };

/// A sentence: the subject, the predicate, perhaps the link and the object, and the outcome.
struct Doing {
  const Creature* subject = nullptr;
  std::string predicate;
  std::optional<std::string> plain_predicate;  ///< For those who are no friends of the subject.
  const Creature* object = nullptr;
  std::string_view link = " ";
  std::string_view outcome;
  Audience audience = Audience::onlookers;
  bool is_felt = false;  ///< Whoever holds or sees the object is told too.
  std::optional<protocol::RollResult> roll;
  std::vector<std::string> reasons;
  std::optional<int> dc;
};

struct Attacking {
  const Creature* attacker = nullptr;
  const Creature* target = nullptr;  ///< Null for an empty square.
  const Power* power = nullptr;
  const Blow* blow = nullptr;
  std::optional<int> armour_class;
};

/// A roll of damage or healing. Its comment says which.
struct Dealing {
  const Creature* dealer = nullptr;  ///< Null for the DM.
  const Creature* target = nullptr;  ///< If it was rolled only because this one was hit.
  protocol::RollResult roll;
};

struct Wounding {
  const Creature* victim = nullptr;
  int dealt = 0;
  int taken = 0;  ///< After its defences.
  DamageTypes types;
  std::vector<std::string> reasons;
};

struct Healing {
  const Creature* patient = nullptr;
  int given = 0;
  int regained = 0;
};

using Happening = std::variant<Doing, Attacking, Dealing, Wounding, Healing>;

/// Nothing if the seat perceives none of it.
std::optional<protocol::Fact> fact_of(const Viewpoint& seat, const Happening& happening);

/// Whether the seat may know the creature's AC, hit points and defences.
bool knows_numbers_of(const Viewpoint& seat, const Creature& creature);

/// What whoever answers for `knower` calls the other, at the start of a sentence.
std::string name_known_to(const Game& game, const Creature& knower, const Creature& other);

/// A power's name without what follows it in brackets, which may tell what its user is.
std::string plain_name(const std::string& name);

}  // namespace earshot
