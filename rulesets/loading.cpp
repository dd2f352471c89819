#include "rulesets/loading.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "protocol/limits.hpp"
#include "rulesets/checks.hpp"
#include "rulesets/rulebook.hpp"
#include "rulesets/shipped.hpp"
#include "rulesets/spelling.hpp"

namespace earshot::rulesets {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_mistakes = 20;

using FindBase = std::function<Result<Ruleset>(const std::string& name)>;

/// Its name may be in any letter case.
std::optional<Ruleset> shipped_called(const std::string& name) {
  const std::string id = boost::to_lower_copy(name);
  return shipped_ruleset(id) != nullptr ? std::optional{Ruleset{id}} : std::nullopt;
}

/// `file` starts each line, unless it is empty.
tl::unexpected<Refusal> refusal_for(std::vector<Mistake> mistakes, const std::string& file) {
  std::ranges::stable_sort(mistakes, {}, &Mistake::line);
  std::vector<std::string> lines;
  for (const auto& [line, text] : mistakes) {
    if (lines.size() == most_mistakes) {
      lines.push_back(fmt::format("There are {} more mistakes.", mistakes.size() - most_mistakes));
      break;
    }
    lines.push_back(file.empty() ? fmt::format("Line {}: {}", line, text)
                                 : fmt::format("{}, line {}: {}", file, line, text));
  }
  return refuse("{}", fmt::join(lines, "\n"));
}

/// Lays the file's sound options over the ruleset's, and notes the others.
void take_options(Ruleset& ruleset, RulesetFile& file) {
  const auto line_of = [&](const std::string& option) {
    return recorded(file.lines, "options." + option);
  };
  const Options inherited = ruleset.options;
  for (const auto& [name, value] : file.options) {
    if (auto valid = checked_option(name, value)) {
      ruleset.options[name] = *std::move(valid);
    } else {
      file.mistakes.push_back({line_of(name), valid.error().reason});
    }
  }
  for (const auto& [first, second, reason] : conflicts_in(options_of(ruleset).value())) {
    file.mistakes.push_back({std::max(line_of(first), line_of(second)), reason});
    ruleset.options = inherited;  // So that the rest can still be checked.
  }
}

/// A file may name the conditions of an option that is off, as a table may turn one off at any
/// time.
Rules with_every_condition(Rules rules) {
  for (const ShippedFile& file : data_files())
    lay_over(rules.conditions, shipped_data(file.id).conditions);
  return rules;
}

Result<Ruleset> read(std::string_view toml, const std::string& name, const FindBase& find_base) {
  const std::string lead = name.empty() ? "" : name + ": ";
  if (toml.size() > limits::ruleset_bytes)
    return refuse("{}A ruleset can have at most {} bytes.", lead, limits::ruleset_bytes);
  RulesetFile file = parse_ruleset(toml);
  if (file.lines.empty() && file.mistakes.empty()) return refuse("{}The ruleset is empty.", lead);
  auto base = find_base(file.extends.value_or(standard));
  if (!base) file.mistakes.push_back({recorded(file.lines, "extends"), base.error().reason});

  Ruleset ruleset = base.value_or(Ruleset{standard});
  take_options(ruleset, file);
  lay_over(ruleset.own, file.own);
  if (base)
    std::ranges::move(check_additions(file, with_every_condition(rules_of(ruleset).value())),
                      std::back_inserter(file.mistakes));
  if (!file.mistakes.empty()) return refusal_for(std::move(file.mistakes), name);
  if (write_ruleset(ruleset).size() > limits::ruleset_bytes)
    return refuse("{}Written out in full, it would have more than {} bytes.", lead,
                  limits::ruleset_bytes);
  return ruleset;
}

/// Follows `extends` from file to file.
class Chain {
 public:
  explicit Chain(const ReadText& read) : read_{&read} {}

  Result<Ruleset> named(const std::string& name, const fs::path& folder) {
    if (const auto shipped = shipped_called(name)) return *shipped;
    const fs::path path = (folder / name).lexically_normal();
    if (std::ranges::count(files_, path.string()) > 0)
      return refuse("\"extends\" leads in a cycle: {}, and {} again.", fmt::join(files_, ", "),
                    path.string());
    if (files_.size() == limits::ruleset_files)
      return refuse("\"extends\" leads through more than {} files, or in a cycle.",
                    limits::ruleset_files);
    const auto toml = (*read_)(path);
    if (toml) return from(path, *toml);
    return refuse("\"{}\" is neither a shipped ruleset ({}) nor a file.{} {}", name,
                  fmt::join(shipped_names(), ", "), suggestion_for(name, shipped_names()),
                  toml.error().reason);
  }

  Result<Ruleset> from(const fs::path& path, std::string_view toml) {
    files_.push_back(path.lexically_normal().string());
    return read(toml, path.string(),
                [&](const std::string& base) { return named(base, path.parent_path()); });
  }

 private:
  const ReadText* read_;
  std::vector<std::string> files_;
};

}  // namespace

Result<Ruleset> read_upload(std::string_view toml) {
  return read(toml, "", [](const std::string& name) -> Result<Ruleset> {
    if (const auto shipped = shipped_called(name)) return *shipped;
    return refuse("A table's ruleset can extend only a shipped one: {}.{}",
                  fmt::join(shipped_names(), ", "), suggestion_for(name, shipped_names()));
  });
}

Result<Ruleset> load_ruleset(const std::string& name, const fs::path& folder,
                             const ReadText& read) {
  return Chain{read}.named(name, folder);
}

Result<Ruleset> load_file(const fs::path& path, const ReadText& read) {
  return read(path).and_then([&](const std::string& toml) { return Chain{read}.from(path, toml); });
}

}  // namespace earshot::rulesets
