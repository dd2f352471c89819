// A spell's facts and text come from the package, and what it does from data/spells.

#include <algorithm>
#include <stdexcept>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "engine/sheet/derived.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/data.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/reading.hpp"
#include "rulesets/content/srd.hpp"

namespace earshot::content {
namespace {

constexpr int feet_in_mile = 5280;

std::string text_of(const Json& entry) {
  std::string text = paragraphs(entry, "desc");
  if (entry.contains("higher_level"))
    text += "\n\nAt higher levels: " + paragraphs(entry, "higher_level");
  // The package was scanned from print.
  boost::replace_all(text, "1dlO", "1d10");
  boost::replace_all(text, "4 d10", "4d10");
  boost::replace_all(text, " o f ", " of ");
  boost::replace_all(text, "&amp;", "&");
  return text;
}

std::string summary_of(const Json& entry) {
  const auto components = entry.at("components").get<std::vector<std::string>>();
  std::string material = entry.value("material", "");
  if (material.ends_with('.')) material.pop_back();
  std::string duration = entry.at("duration");
  if (entry.at("concentration")) duration = "Concentration, " + boost::to_lower_copy(duration);
  return fmt::format("{} · {} · {}{} · {}", entry.value("casting_time", ""),
                     entry.value("range", ""), fmt::join(components, ", "),
                     material.empty() ? "" : " (" + material + ")", duration);
}

/// Of a duration such as "Up to 10 minutes". Null if it names no length.
Json rounds_of(const std::string& duration) {
  for (const auto& [unit, rounds] :
       {std::pair{"round", 1}, {"minute", 10}, {"hour", 600}, {"day", 14'400}}) {
    if (duration.find(unit) != std::string::npos)
      return rounds * std::stoi(duration.substr(duration.find_first_of("123456789")));
  }
  return nullptr;
}

/// The first price that its materials name. Null if they name none.
Json costly_of(const Json& entry) {
  using prose::operator""_re;
  const std::string material = boost::erase_all_copy(entry.value("material", ""), ",");
  const auto price = R"((\d+) ?gp)"_re.find(material);
  return price ? Json{{"gold", price->number(1)}, {"consumed", "consume"_re.is_in(material)}}
               : Json{};
}

Json facts_of(const Json& entry) {
  const std::string name = entry.at("name");
  const auto components = entry.at("components").get<Ids>();
  Json facts{{"id", id_from(name)},
             {"name", name},
             {"level", entry.at("level")},
             {"school", entry.at("school").at("name")},
             {"summary", summary_of(entry)},
             {"text", text_of(entry)},
             {"verbal", components.contains("V")},
             {"somatic", components.contains("S")},
             {"costly", costly_of(entry)},
             {"ritual", entry.at("ritual")},
             {"concentration", entry.at("concentration")},
             {"lasts", entry.at("duration") != "Instantaneous"},
             {"rounds", rounds_of(entry.at("duration"))},
             {"powers", Json::array({Json::object()})}};
  for (const Json& its_class : entry.at("classes"))
    facts["classes"].push_back(id_from(its_class.value("name", "")));
  return facts;
}

const char* cost_of(const std::string& casting_time) {
  if (casting_time == "1 action") return "action";
  if (casting_time == "1 bonus action") return "bonus-action";
  return casting_time == "1 reaction" ? "reaction" : "time";
}

/// A range beyond any map, like that of sending, leaves nothing to aim at.
Json reach_or_range(const std::string& range) {
  if (range == "Touch") return {{"reach", 5}};
  if (range == "1 mile" || range == "Sight") return {{"range", feet_in_mile}};
  if (range.ends_with(" feet")) return {{"range", std::stoi(range)}};
  return Json::object();
}

/// A power starts from the one before it if it `extends` that, and else from the package's casting
/// time and range.
void complete_powers(Json& powers, const Json& entry) {
  Json previous;
  for (Json& power : powers) {
    const bool aims_itself = power.contains("reach") || power.contains("range");
    Json base = aims_itself ? Json::object() : reach_or_range(entry.at("range"));
    base["cost"] = cost_of(entry.at("casting_time"));
    const bool extends = power.erase("extends") > 0;
    previous = power = patched(extends ? previous : base, power);
    if (power.value("range", -1) == 0) power.erase("range");
  }
}

/// The way "deafen" becomes "Blindness/Deafness (deafen)", with the id "blindness-deafness/deafen".
void name_powers(Spell& spell) {
  for (Power& power : spell.powers) {
    const bool first = &power == &spell.powers.front();
    power.id = first ? spell.id : spell.id + '/' + id_from(power.name);
    power.name = power.name.empty() ? spell.name : fmt::format("{} ({})", spell.name, power.name);
    name_influences(power, power.follows_up ? spell.name : power.name);
  }
}

bool takes_effect(const Power& power) {
  return power.impact || power.on_failure || power.on_user || power.zone || power.teleports ||
         power.summons || power.transforms;
}

/// The dead say for themselves whether they return, and a save is for those who are not willing.
void note_willingness(Spell& spell) {
  using prose::operator""_re;
  if (!R"(\bwilling (creature|beast|target))"_re.is_in(spell.text)) return;
  for (Power& power : spell.powers)
    power.needs_willing =
        takes_effect(power) && !power.save && !(power.impact && power.impact->revives);
}

ById<Spell> read_spells() {
  const Json ours = patched(from_toml(data::spells()), from_toml(data::corrections()));
  ById<Spell> all;
  for (const Json& entry : Json::parse(srd::spells())) {
    Json json = facts_of(entry);
    json.merge_patch(ours.value(json.value("id", ""), Json::object()));
    complete_powers(json.at("powers"), entry);
    auto spell = read<Spell>(json);
    name_powers(spell);
    note_willingness(spell);
    spell.automated = std::ranges::any_of(spell.powers, takes_effect);
    all.emplace(spell.id, spell);
  }
  for (const auto& entry : ours.items()) {
    if (!all.contains(entry.key())) throw std::logic_error{"The SRD has no " + entry.key()};
  }
  return all;
}

}  // namespace

const ById<Spell>& spells() {
  static const auto all = read_spells();
  return all;
}

}  // namespace earshot::content
