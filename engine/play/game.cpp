#include "engine/play/game.hpp"

namespace earshot {

Game::Game(World world, Rulebook rulebook)
    : world_{std::move(world)},
      rulebook_{rulebook},
      rules_{rules_in_force()},
      perception_{world_, rules_} {
  world_.take_changes();
}

Rules Game::rules_in_force() const {
  return rulebook_.rules_of(world_.get<Settings>().rules()).value();
}

void Game::roll_back(const Changes& changes) {
  world_.revert(changes);
  rules_ = rules_in_force();
  perception_ = Perception{world_, rules_};
}

void Game::abandon() {
  roll_back(world_.take_changes());
}

}  // namespace earshot
