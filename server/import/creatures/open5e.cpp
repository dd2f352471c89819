#include "server/import/creatures/open5e.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/five_e_bits.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::import {
namespace {

using content::JsonNode;
using prose::Section;

JsonNode unwrapped(const JsonNode& fields, const std::string& key) {
  JsonNode stored = fields[key + "_json"];
  if (!stored) return fields[key];
  if (stored.is_list() || stored.is_object()) return stored;
  return stored.text().size() > 2 * limits::characters_of_sheet ? JsonNode{}
                                                                : JsonNode::parse(stored.text());
}

void add_stored_entries(const JsonNode& fields, const std::string& key, Section section,
                        prose::Printed& printed) {
  const std::string stored = fields[key + "_json"].text();
  const JsonNode list = unwrapped(fields, key);
  if (!fields[key]) content::add_entries(list, section, printed);
  if (!list.is_list() && stored.size() > std::string_view{"null"}.size())
    printed.entries.push_back({Section::lair, key + "_json", stored});
}

}  // namespace

bool is_open5e(const JsonNode& fields) {
  return fields["speed_json"] || fields["actions_json"] || fields["slug"] || fields["cr"] ||
         fields["skills"].is_object();
}

prose::Printed printed_from_open5e(const JsonNode& fields) {
  prose::Printed printed = content::printed_from_5e_bits(fields);
  printed.speed = content::line_from(unwrapped(fields, "speed"));
  if (printed.challenge.empty()) printed.challenge = fields["cr"].text();
  printed.skills = content::line_from(unwrapped(fields, "skills"));
  // Where Perception is not among the skills, some books have the passive score in its own field.
  if (const auto perception = fields["perception"].whole();
      perception && printed.senses.ends_with(fmt::format("erception {}", 10 + *perception))) {
    printed.skills += fmt::format(", perception {}", *perception);
  }
  // Others have no skills, but these two passive scores.
  if (fields["stealth"] && printed.skills.empty()) {
    for (const char* skill : {"perception", "stealth"}) {
      if (const auto passive = fields[skill].whole())
        printed.skills += fmt::format("{} {}, ", skill, *passive - 10);
    }
  }
  for (const auto& [ability, name] : protocol::names_of<Ability>()) {
    if (const JsonNode save = fields[name + "_save"])
      printed.saves += name + ' ' + save.text() + ", ";
  }
  add_stored_entries(fields, "special_abilities", Section::traits, printed);
  add_stored_entries(fields, "actions", Section::actions, printed);
  add_stored_entries(fields, "bonus_actions", Section::bonus_actions, printed);
  add_stored_entries(fields, "reactions", Section::reactions, printed);
  add_stored_entries(fields, "legendary_actions", Section::legendary, printed);
  return printed;
}

}  // namespace earshot::import
