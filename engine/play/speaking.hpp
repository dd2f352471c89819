#pragma once

// Deliberate sounds: words, and the DM's noises.

#include <optional>
#include <string>

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

struct Words {
  std::string text;
  Volume volume = Volume::normal;
  std::optional<std::string> language;  ///< Absent, nobody understands them.
};

/// Common if the creature knows it, or else its first.
std::optional<std::string> usual_language(const Creature& speaker);

/// Gives the speaker away to those who hear it, and tells each seat what its creatures made out.
/// Returns those who understood.
std::vector<CreatureId> speak(Play& play, const Creature& speaker, const Words& words);

/// Gives a creature away to those who hear a sound that it makes, and to these others.
void make_heard(Play& play, CreatureId source, Volume volume, std::set<Pair> found = {});

/// Those who understand the speaker get a marker on the target's square.
Result<> point_out(Play& play, const Creature& speaker, const protocol::Act& act);

/// Those who hear it get a marker, in place of the one for the last noise.
void make_noise(Play& play, SceneId scene, Square at, Volume volume, const std::string& what);

}  // namespace earshot
