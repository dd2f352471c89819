#pragma once

#include <string>

#include "protocol/refusal.hpp"

namespace earshot::cli {

/// Refuses root, if the data folder is another user's: its server could not use what root wrote.
Result<> check_user(const std::string& data);

/// Also refuses a folder that no server has used.
Result<> check_in_use(const std::string& data);

}  // namespace earshot::cli
