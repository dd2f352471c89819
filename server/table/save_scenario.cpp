#include "server/table/save_scenario.hpp"

#include <stdexcept>

namespace earshot {

std::string scenario_of(const Game& /*game*/, SceneId /*scene*/) {
  throw std::logic_error{"Not written yet."};
}

}  // namespace earshot
