#pragma once

#include <string>

#include "protocol/refusal.hpp"

namespace earshot::cli {

/// A whole file, of at most the size that a map may have.
Result<std::string> read_file(const std::string& file);

}  // namespace earshot::cli
