// A ruleset is read, written and read again, and a table is founded with it.

#include "rulesets/loading.hpp"
#include "rulesets/ruleset_file.hpp"
#include "rulesets/shipped.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

/// A few entries at a time, since a long file is slow to check.
void add_pieces(std::string_view toml, std::vector<std::string>& seeds) {
  constexpr std::size_t least_bytes = 500;
  seeds.emplace_back();
  for (const std::string_view line : split_lines(toml)) {
    const bool starts_entry = line.starts_with("[[") && line.find('.') == std::string_view::npos;
    if (starts_entry && seeds.back().size() > least_bytes) seeds.emplace_back();
    seeds.back().append(line).append("\n");
  }
}

}  // namespace

std::vector<std::string> own_seeds() {
  std::vector<std::string> seeds;
  for (const auto& file : rulesets::shipped_files()) add_pieces(file.toml, seeds);
  for (const auto& file : rulesets::data_files()) add_pieces(file.toml, seeds);
  add_pieces(contents_of("rulesets/content/data/gear.toml"), seeds);
  return seeds;
}

void try_input(std::string_view input) {
  const auto ruleset = rulesets::read_upload(input);
  if (!ruleset) return;

  const std::string exported = rulesets::write_ruleset(*ruleset);
  auto founded = Table::found({.name = "Table", .file = exported}, steady_surroundings());
  require(founded.has_value(), "An export cannot be read: " + reason_of(founded).value_or(""));
  deliver(founded->value.connect(TabId{1}, founding_seat));
}

}  // namespace earshot::fuzz
