#include "rulesets/shipped.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "protocol/shapes.hpp"
#include "rulesets/ruleset_file.hpp"

namespace earshot::rulesets {
namespace {

RulesetFile parsed(std::span<const ShippedFile> files, std::string_view id) {
  const auto found = std::ranges::find(files, id, &ShippedFile::id);
  if (found == files.end()) throw std::logic_error{fmt::format("{} is not shipped.", id)};
  RulesetFile file = parse_ruleset(found->toml);
  if (file.mistakes.empty()) return file;
  throw std::logic_error{
      fmt::format("{}, line {}: {}", id, file.mistakes.front().line, file.mistakes.front().text)};
}

Ruleset resolved(std::string_view id) {
  const RulesetFile file = parsed(shipped_files(), id);
  Ruleset ruleset = file.extends ? resolved(*file.extends) : Ruleset{};
  ruleset.extends = id;
  for (const auto& [name, value] : file.options) ruleset.options[name] = value;
  lay_over(ruleset.own, file.own);
  return ruleset;
}

template <class Read>
auto read_all(std::span<const ShippedFile> files, Read read) {
  std::map<std::string_view, decltype(read(""))> all;
  for (const ShippedFile& file : files) all.emplace(file.id, read(file.id));
  return all;
}

}  // namespace

std::vector<std::string> shipped_names() {
  std::vector<std::string> names;
  for (const ShippedFile& file : shipped_files()) names.emplace_back(file.id);
  return names;
}

const Ruleset* shipped_ruleset(std::string_view id) {
  static const auto all = read_all(shipped_files(), resolved);
  const auto found = all.find(id);
  return found == all.end() ? nullptr : &found->second;
}

const Supplement& shipped_data(std::string_view id) {
  static const auto all =
      read_all(data_files(), [](std::string_view file) { return parsed(data_files(), file).own; });
  return all.at(id);
}

void lay_over(Supplement& supplement, const Supplement& later) {
  protocol::for_each_member<Supplement>(
      [&]<class Member>(const char* /*key*/, Member Supplement::* member) {
        if constexpr (protocol::List<Member>) {
          lay_over(supplement.*member, later.*member);
        } else if (later.*member) {
          supplement.*member = later.*member;
        }
      });
}

}  // namespace earshot::rulesets
