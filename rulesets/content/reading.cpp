#include "rulesets/content/reading.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "protocol/from_json.hpp"

namespace earshot::content {

Json from_toml(std::string_view toml) {
  std::stringstream json;
  json << toml::json_formatter{toml::parse(toml)};
  return Json::parse(json);
}

Json patched(Json base, const Json& changes) {
  base.merge_patch(changes);
  return base;
}

template <class Entry>
Entry read(const Json& json) {
  auto entry = protocol::from_json<Entry>(json, protocol::Missing::defaulted);
  if (!entry)
    throw std::logic_error{fmt::format("{}: {}", json.value("name", ""), entry.error().reason)};
  return *std::move(entry);
}

template Spell read(const Json&);
template Item read(const Json&);
template CharacterClass read(const Json&);
template StatBlock read(const Json&);

std::string paragraphs(const Json& entry, const char* key) {
  return fmt::to_string(fmt::join(entry.value(key, std::vector<std::string>{}), "\n\n"));
}

void name_influences(Power& power, const std::string& name) {
  for (auto* impact : {&power.impact, &power.on_failure, &power.on_user}) {
    if (*impact && (*impact)->influence && (*impact)->influence->name.empty())
      (*impact)->influence->name = name;
  }
}

}  // namespace earshot::content
