#pragma once

// Reads a ruleset with all that it extends. A refusal has a line for each mistake.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "engine/state/seats.hpp"
#include "protocol/refusal.hpp"

namespace earshot::rulesets {

/// It may extend only a shipped ruleset, so that nobody can name a file of the server's.
Result<Ruleset> read_upload(std::string_view toml);

using ReadText = std::function<Result<std::string>(const std::filesystem::path&)>;

/// A shipped ruleset, or else a file. A path starts at `folder`, and one in a file where that is.
Result<Ruleset> load_ruleset(const std::string& name, const std::filesystem::path& folder,
                             const ReadText& read);

/// As `load_ruleset`, even for a file that is named as a shipped ruleset is.
Result<Ruleset> load_file(const std::filesystem::path& path, const ReadText& read);

}  // namespace earshot::rulesets
