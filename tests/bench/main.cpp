#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "crawl.hpp"
#include "halls.hpp"
#include "server/import/map_file.hpp"

namespace earshot::bench {
namespace {

using Figures = std::vector<std::pair<std::string_view, double>>;

double percentile(int percent, std::vector<Step> steps, double Step::* cost) {
  std::ranges::sort(steps, {}, cost);
  return steps.at(steps.size() * percent / 100).*cost;
}

Figures figures_of(const std::vector<Step>& steps) {
  std::vector<Step> by_party;
  std::vector<Step> by_enemies;
  for (const Step& step : steps) (step.by_party ? by_party : by_enemies).push_back(step);
  double total = 0;
  for (const Step& step : steps) total += step.ruling_ms;
  return {{"steps", steps.size()},
          {"step_ms_mean", total / static_cast<double>(steps.size())},
          {"step_ms_p50", percentile(50, steps, &Step::ruling_ms)},
          {"step_ms_p99", percentile(99, steps, &Step::ruling_ms)},
          {"party_step_ms_p50", percentile(50, by_party, &Step::ruling_ms)},
          {"enemy_step_ms_p50", percentile(50, by_enemies, &Step::ruling_ms)},
          {"json_ms_p50", percentile(50, steps, &Step::wording_ms)},
          {"patch_bytes_p50", percentile(50, by_party, &Step::patch_bytes)}};
}

void print(const Figures& figures, bool as_json) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : figures) {
    lines.push_back(as_json ? fmt::format("\"{}\": {:.4g}", key, value)
                            : fmt::format("{:<20} {:.4g}", key, value));
  }
  if (as_json) return fmt::print("{{{}}}\n", fmt::join(lines, ", "));
  fmt::print("{}\n", fmt::join(lines, "\n"));
}

Result<protocol::SceneDraft> darkened_map(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  auto map = import::read_map_file(bytes.str(), path.filename().string());
  if (!map) return refusal_of(map);
  if (map->scene.lights.empty())
    return refuse("The crawl finds the floor by a light, and there is none.");
  map->scene.ambient = Brightness::dark;
  return std::move(map->scene);
}

}  // namespace
}  // namespace earshot::bench

int main(int argc, char** argv) {
  using namespace earshot::bench;
  bool quick = false;
  bool as_json = false;
  std::string map_file;
  CLI::App app{"Measures what a step costs at a table of seven, among forty enemies."};
  app.add_flag("--quick", quick, "Take 400 steps, not 2,000");
  app.add_flag("--json", as_json, "Print the figures as one JSON object");
  app.add_option("--map", map_file, "Play on this map")->check(CLI::ExistingFile);
  CLI11_PARSE(app, argc, argv);

  const auto map = map_file.empty() ? generated_halls() : darkened_map(map_file);
  if (!map) {
    fmt::print(stderr, "{}: {}\n", map_file, map.error().reason);
    return 1;
  }
  print(figures_of(crawl(*map, quick ? 400 : 2000)), as_json);
}
