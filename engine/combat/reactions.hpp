#pragma once

// Chances to act out of turn, and the cards on which they are offered.

#include <functional>
#include <optional>
#include <vector>

#include "engine/combat/using.hpp"
#include "engine/play/steps.hpp"

namespace earshot {

/// Takes in the answer to the last card, and those who answer by habit. Gives the next card, with
/// all that one seat has to decide, or nothing when all is settled.
std::optional<Question> settle(Play& play, Offering& offering, Choice choice);

/// Adds an opening for each of the creature's powers that has this trigger, is affordable and
/// `suits`. `like` gives what they have in common, and its text says what has happened.
void add_openings(std::vector<Opening>& openings, const Game& game, const Opening& like,
                  Occurrence trigger, const std::function<bool(const Power&)>& suits);

/// The intent behind an opening, if it can still be afforded.
std::optional<Intent> intent_of(const Game& game, const Opening& opening);

/// An opportunity attack for each enemy that watches the mover, with each melee attack of its
/// that reaches the mover and `suits`. `deed` is what the mover does, as in "leaves its reach".
std::vector<Opening> opportunities_against(
    const Game& game, const Creature& mover, std::string_view deed,
    const std::function<bool(const Creature& foe, const Power& power)>& suits);

bool reaches(const Game& game, const Creature& from, const Power& power, const Space& space);
bool is_disengaged(const Game& game, const Creature& mover);

/// The opportunity attacks that a step to this space would provoke.
std::vector<Opening> provoked_by(const Game& game, const Creature& mover, const Space& next);

/// The readied actions that have the creature as a target now.
std::vector<Opening> readied_against(const Game& game, const Creature& creature);

/// Those among them that did not have it as one `before`.
std::vector<Opening> newly_readied_against(const Game& game, const Creature& creature,
                                           const std::vector<Opening>& before);

/// A creature's reactions, with what it does about each.
std::vector<protocol::Habit> habits_of(const Combatant& self);

}  // namespace earshot
