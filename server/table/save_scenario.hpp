#pragma once

#include <string>

#include "engine/play/game.hpp"

namespace earshot {

/// A scene as it stands, as a file that `earshot scenario` plays back to the same facts.
std::string scenario_of(const Game& game, SceneId scene);

}  // namespace earshot
