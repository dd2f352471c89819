#include <algorithm>
#include <iterator>

#include "server/cli/commands.hpp"
#include "server/cli/read_file.hpp"
#include "server/scenario/scenario.hpp"

namespace earshot::cli {

Result<bool> play_scenarios(const std::vector<std::string>& files, bool as_json) {
  std::vector<scenario::Playthrough> all;
  for (const std::string& file : files) {
    auto played = scenario::play_file(file, read_file);
    if (!played) return refusal_of(played);
    std::ranges::move(*played, std::back_inserter(all));
  }
  fmt::print("{}\n", as_json ? scenario::json_of(all) : scenario::summary_of(all));
  return as_json || std::ranges::all_of(all, &scenario::Playthrough::passed);
}

}  // namespace earshot::cli
