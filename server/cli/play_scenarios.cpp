#include <algorithm>
#include <iterator>

#include "server/cli/commands.hpp"
#include "server/cli/read_file.hpp"
#include "server/scenario/scenario.hpp"

namespace earshot::cli {
namespace {

using Played = std::vector<scenario::Playthrough>;

Result<Played> play_files(const std::vector<std::string>& files,
                          const std::optional<std::string>& as) {
  Played all;
  for (const std::string& file : files) {
    auto played = scenario::play_file(file, read_file, as);
    if (!played) return refusal_of(played);
    std::ranges::move(*played, std::back_inserter(all));
  }
  return all;
}

}  // namespace

Result<bool> play_scenarios(const std::vector<std::string>& files, bool as_json) {
  return play_files(files, std::nullopt).map([&](const Played& all) {
    fmt::print("{}\n", as_json ? scenario::json_of(all) : scenario::summary_of(all));
    return as_json || std::ranges::all_of(all, &scenario::Playthrough::passed);
  });
}

Result<bool> play_scenarios_as(const std::vector<std::string>& files, const std::string& creature) {
  return play_files(files, creature).map([](const Played& all) {
    for (const scenario::Playthrough& one : all) {
      if (one.error) fmt::print(stderr, "earshot: {}\n", *one.error);
      for (const std::string& frame : one.frames) fmt::print("{}\n", frame);
    }
    return std::ranges::none_of(all, [](const auto& one) { return one.error.has_value(); });
  });
}

}  // namespace earshot::cli
