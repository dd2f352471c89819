#include <fmt/format.h>

#include "rulesets/loading.hpp"
#include "rulesets/reference.hpp"
#include "rulesets/rulebook.hpp"
#include "rulesets/ruleset_file.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/read_file.hpp"

namespace earshot::cli {

Result<> check_ruleset(const std::string& file) {
  return rulesets::load_file(file, read_file).map([&](const Ruleset& ruleset) {
    const Supplement& own = ruleset.own;
    const std::size_t entries = own.conditions.size() + own.traits.size() + own.lights.size() +
                                own.items.size() + own.tables.size();
    fmt::print("{} is sound. It extends {}. Options set: {}. Entries added: {}.\n", file,
               ruleset.extends, ruleset.options.size(), entries);
  });
}

Result<> show_ruleset(const std::string& name) {
  return rulesets::load_ruleset(name, {}, read_file).map([](Ruleset ruleset) {
    ruleset.options = rulesets::options_of(ruleset).value();
    fmt::print("{}", rulesets::write_ruleset(ruleset));
  });
}

void print_options_reference() {
  fmt::print("{}", rulesets::options_reference());
}

}  // namespace earshot::cli
