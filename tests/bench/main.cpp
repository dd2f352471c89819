#include <cstdio>
#include <map>
#include <optional>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "measures.hpp"

namespace earshot::bench {
namespace {

void print_lines(std::span<const Figures::value_type> figures) {
  for (const auto& [key, value] : figures) fmt::print("{:<36} {:.4g}\n", key, value);
  std::fflush(stdout);
}

void print_json(const Figures& figures) {
  std::vector<std::string> members;
  for (const auto& [key, value] : figures)
    members.push_back(fmt::format("\"{}\": {:.4g}", key, value));
  fmt::print("{{{}}}\n", fmt::join(members, ", "));
}

int run(int argc, char** argv) {
  const std::map<std::string, void (*)(const Setting&, Figures&)> measures{
      {"work", measure_work},
      {"latency", measure_latency},
      {"extremes", measure_extremes},
      {"sight", measure_sight},
      {"crowd", measure_crowd}};
  std::vector<std::string> chosen{"work", "latency", "extremes", "sight", "crowd"};
  std::filesystem::path maps = "../shared/maps";
  std::filesystem::path handover;
  std::optional<std::size_t> tables;
  bool quick = false;
  bool as_json = false;

  CLI::App app{"Measures Earshot. docs/performance.md says what each figure means."};
  app.add_option("measure", chosen, "Only these")->check(CLI::IsMember(measures));
  app.add_flag("--quick", quick, "Fewer moves, maps and tables");
  app.add_option("--tables", tables, "How many make the crowd")->check(CLI::PositiveNumber);
  app.add_flag("--json", as_json, "Print the figures as one JSON object");
  app.add_option("--maps", maps, "The published maps. Without them, it generates one")
      ->capture_default_str();
  app.add_option("--hand-over", handover, "Leave the input of the other benchmarks in this folder")
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);

  const Setting setting{Atlas{maps}, quick, tables.value_or(quick ? 10 : 1'000), handover};
  Figures figures;
  for (const std::string& name : chosen) {
    const std::size_t printed = figures.size();
    measures.at(name)(setting, figures);
    if (!as_json) print_lines(std::span{figures}.subspan(printed));
  }
  if (as_json) print_json(figures);
  if (!handover.empty()) hand_over_crawl(setting);
  return 0;
}

}  // namespace
}  // namespace earshot::bench

int main(int argc, char** argv) {
  try {
    return earshot::bench::run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
