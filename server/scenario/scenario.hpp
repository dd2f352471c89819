#pragma once

// Plays scenario files through a real table. docs/scenarios.md describes them.

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"

namespace earshot::scenario {

/// Gives the bytes of a scenario file, or of a map or a ruleset that one names.
using ReadFile = std::function<Result<std::string>(const std::filesystem::path&)>;

/// What came of one scenario. Its error and its failures name the file and the scenario.
struct Playthrough {
  std::string name;
  std::optional<std::string> error;   ///< Why it could not be played. Then it has nothing else.
  std::vector<std::string> reports;   ///< What each step reported, as a JSON object.
  std::vector<std::string> failures;  ///< A sentence for each expectation that did not hold.
  std::vector<std::string> frames;    ///< What the player was sent, if it was played as one.

  [[nodiscard]] bool passed() const { return !error && failures.empty(); }
};

/// Plays each of a file's scenarios at a table of its own. Refuses a file that is not JSON.
/// With `as`, a player holds the creature of that id and takes its steps.
Result<std::vector<Playthrough>> play_file(const std::filesystem::path& file, const ReadFile& read,
                                           const std::optional<std::string>& as = {});

/// A line for each error and failure, and then how many scenarios passed.
std::string summary_of(std::span<const Playthrough> played);

/// An array with each scenario's `name`, and its `results` or its `error`.
std::string json_of(std::span<const Playthrough> played);

}  // namespace earshot::scenario
