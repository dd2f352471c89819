#include <algorithm>

#include <fmt/format.h>

#include "protocol/to_json.hpp"
#include "server/scenario/scenario.hpp"

namespace earshot::scenario {

std::string summary_of(std::span<const Playthrough> played) {
  std::string summary;
  for (const Playthrough& one : played) {
    if (one.error) summary += *one.error + '\n';
    for (const std::string& failure : one.failures) summary += failure + '\n';
  }
  const auto passed = std::ranges::count_if(played, &Playthrough::passed);
  return summary + fmt::format("{} passed, {} failed", passed, std::ssize(played) - passed);
}

std::string json_of(std::span<const Playthrough> played) {
  std::vector<std::string> entries;
  for (const Playthrough& one : played) {
    const std::string outcome =
        one.error ? "\"error\": " + protocol::json_text(*one.error)
                  : fmt::format("\"results\": [\n    {}\n  ]", fmt::join(one.reports, ",\n    "));
    entries.push_back(fmt::format("{{\"name\": {}, {}}}", protocol::json_text(one.name), outcome));
  }
  return fmt::format("[\n  {}\n]", fmt::join(entries, ",\n  "));
}

}  // namespace earshot::scenario
