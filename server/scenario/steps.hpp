#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "server/scenario/session.hpp"

namespace earshot::scenario {

struct Step {
  std::string label;  ///< Such as "step 3 (look)".
  std::optional<std::string> who;
  std::vector<int> dice;
  Ids react;  ///< Those who take the reactions that they are offered.
  std::vector<std::string> answers;
  bool by_player = false;  ///< The player who holds `who` sends it.
  std::optional<nlohmann::json> expect;
  /// It needs a player who has held `who` from the start, since only those are left markers.
  bool needs_seat = false;
  bool only_views = false;
  std::function<Result<nlohmann::json>(Session&)> perform;
};

std::vector<Step> read_steps(const nlohmann::json& list);

/// What the step reports, which is `refused` alone if the rules refuse it.
nlohmann::json take(const Step& step, Session& session);

}  // namespace earshot::scenario
