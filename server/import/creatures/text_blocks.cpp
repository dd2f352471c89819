#include "server/import/creatures/text_blocks.hpp"

#include <cstdint>
#include <span>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::import {
namespace {

using namespace prose;
using Lines = std::span<const TextLine>;

/// With each ability, modifier and save on a line of its own, a heading is this long at most.
constexpr std::size_t longest_heading = 80;

/// Only in mixed case do capitals tell a name from the words of a sentence.
enum class Casing : std::uint8_t { mixed, uniform };

Casing casing_of(Lines lines) {
  const auto is_mixed = [](const TextLine& line) { return "(?-i)[A-Z][a-z]"_re.is_in(line.text); };
  return std::ranges::any_of(lines, is_mixed) ? Casing::mixed : Casing::uniform;
}

std::string_view end_of(std::string_view text) {
  return text.substr(text.size() - std::min<std::size_t>(text.size(), 8));
}

/// Puts a line after the last, and mends a word that was broken between them.
void append(std::string& text, const std::string& line) {
  const std::string_view end = end_of(text);
  const Pattern& same_word = "(?-i)[A-Z]{2}-$"_re.is_in(end) ? "^(?!foot|based|level)[a-z]"_re
                                                             : "^(?-i)(?!foot|based|level)[a-z]"_re;
  if (!R"(\w-$)"_re.is_in(end)) {
    if (!text.empty()) text += ' ';
  } else if (R"([a-z]-$)"_re.is_in(end) && !R"(\b(?:non|half|foot)-$)"_re.is_in(end) &&
             same_word.is_in(line)) {
    text.pop_back();
  }
  text += line;
}

std::optional<Section> section_at(const TextLine& line) {
  static const std::map<std::string, Section> sections{
      {"traits", Section::traits},       {"specialtraits", Section::traits},
      {"actions", Section::actions},     {"bonusactions", Section::bonus_actions},
      {"reactions", Section::reactions}, {"legendaryactions", Section::legendary},
      {"lairactions", Section::lair},    {"mythicactions", Section::lair},
      {"regionaleffects", Section::lair}};
  // A PDF may space out a heading's letters.
  const auto found = sections.find(lower("[ :]"_re.replace(line.text.substr(0, 40), "")));
  return found == sections.end() ? std::nullopt : std::optional{found->second};
}

const Pattern& label() {
  return R"(\b(?:armou?r class|AC|initiative|hit points|HP|speed|saving throws|saves|skills|)"
         R"((?:damage )?(?:vulnerabilit(?:y|ies)|resistances?)|(?:damage |condition )?immunit(?:y|ies)|)"
         R"(senses|languages|challenge(?: rating)?|CR|proficiency bonus|gear)\b:?|)"
         R"(\b(?=(?:ability score )?mod save|S ?tr(?:ength)?:? ?(?:\d|dex)))"_re;
}

/// Any few words before a full stop, unless they start as a sentence does.
const Pattern& uncased_name() {
  return R"(^((?:variant: )?(?!(?:the|an?|its?|if|on|in|of|or|and|one|each|this|that|they|s?he|ft|feet)[ .,]))"
         R"([a-z][^\s\d.,:;()]{0,30}(?:,? [^\s\d.,:;()]{1,30}){0,5}(?: ?\([^()]{1,90}\)){0,2}))"
         R"((?:\.(?: |$)|: (?=melee|ranged)))"_re;
}

/// The name that a trait or an action begins with, which may run over into the next line.
std::optional<Match> name_at(Lines lines, Casing casing) {
  const TextLine& line = lines.front();
  if (line.heading > 0) return Match{0, line.text.size(), {"", line.text}};
  if (!line.bold.empty() && line.text.starts_with(line.bold) &&
      !R"(^(?:hit|miss|failure|success|trigger|response|at will|cantrips|\d|legendary action uses))"_re
           .is_in(line.bold)) {
    const auto rest = R"(^(?: ?\([^()]*\))?[.:]? ?)"_re.find(line.text.substr(line.bold.size()));
    const std::size_t end = line.bold.size() + rest->end;
    if (R"([.:] ?$)"_re.is_in(line.text.substr(0, end)) || line.follows_gap)
      return Match{0, end, {"", line.text.substr(0, end)}};
  }
  std::string words = line.text.substr(0, 250);
  // Without capitals, the last words of a list would pass for the start of the next name.
  if (lines.size() > 1 && (casing == Casing::mixed || R"(\([^)]*$)"_re.is_in(words)))
    words += ' ' + lines[1].text.substr(0, 100);
  if (casing == Casing::uniform) return uncased_name().find(words);
  return R"(^((?:variant: )?<name>)(?:\.(?: |$)|: (?=melee|ranged)))"_re.find(words);
}

/// It runs at least to the Challenge, and then up to the first trait or section.
std::size_t end_of_heading(Lines lines, Casing casing) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < std::min(lines.size(), longest_heading) && !section_at(lines[i]);
       ++i) {
    if (at == 0 && R"(^(?:challenge|(?-i:CR|cr))\b(?! [a-z]{5}))"_re.is_in(lines[i].text)) at = i;
  }
  for (++at; at < lines.size() && !section_at(lines[at]); ++at) {
    const auto name = name_at(lines.subspan(at), casing);
    if (!name) continue;
    const auto labelled = label().find((*name)[1] + " 1");
    const bool is_label =
        labelled && labelled->start == 0 &&
        (labelled->end + 2 >= (*name)[1].size() || lines[at].text.size() <= name->end);
    if (!is_label && !R"(^(?:str|dex|con|int|wis|cha)\b)"_re.is_in(lines[at].text)) break;
  }
  return at;
}

void read_abilities(const std::string& table, Printed& printed) {
  // In 2024, each has its score, its modifier and its save.
  for (const Match& cell :
       R"(\b(s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha)[a-z]*:? ?(\d+)(?: [+-]?\d+ ([+-]\d+))?)"_re
           .find_all(table)) {
    const std::string name = " "_re.replace(cell[1], "");
    printed.abilities[ability_named(name).value()] = cell[2];
    if (cell.has(3) && cell.number(3) != (cell.number(2) / 2) - 5)
      printed.saves += name + ' ' + cell[3] + ", ";
  }
  const auto& abilities = protocol::names_of<Ability>();
  if (printed.abilities.size() == abilities.size()) return;

  printed.abilities.clear();
  const auto scores = R"((?<![\d+-])\d+)"_re.find_all(without_brackets(table));
  const auto names = R"(\b(?:str|dex|con|int|wis|cha))"_re.find_all(table);
  if (scores.size() != abilities.size() || names.size() != abilities.size()) return;
  const auto row = R"(\bsave((?: [+-]\d+){6}))"_re.find(table);
  const auto saves = " "_re.split(row ? (*row)[1] : "");
  for (std::size_t i = 0; i < scores.size(); ++i) {
    printed.abilities[ability_named(names[i][0]).value()] = scores[i][0];
    if (row) printed.saves += names[i][0] + ' ' + saves[i] + ", ";
  }
}

void read_field(const std::string& label, const std::string& value, Printed& printed) {
  static const std::vector<std::pair<std::string_view, std::string Printed::*>> fields{
      {"arm", &Printed::armour_class},    {"ac", &Printed::armour_class},
      {"ini", &Printed::initiative},      {"hit", &Printed::hit_points},
      {"hp", &Printed::hit_points},       {"spe", &Printed::speed},
      {"sav", &Printed::saves},           {"ski", &Printed::skills},
      {"vul", &Printed::vulnerabilities}, {"res", &Printed::resistances},
      {"imm", &Printed::immunities},      {"sen", &Printed::senses},
      {"lan", &Printed::languages},       {"cha", &Printed::challenge},
      {"cr", &Printed::challenge}};
  const std::string word = lower("^(?:damage|condition) "_re.replace(label, ""));
  if (word.empty() && printed.abilities.empty()) read_abilities(value, printed);
  if (word.starts_with("gear")) printed.entries.push_back({Section::lair, "Gear", value});
  for (const auto& [start, field] : fields) {
    if (word.starts_with(start)) printed.*field += (printed.*field).empty() ? value : "; " + value;
  }
}

/// The same words in brackets, or in lower case among capitals, are part of another label's value.
std::vector<Match> labels_in(const std::string& heading) {
  const auto is_capital = [&](std::size_t at) { return heading[at] >= 'A' && heading[at] <= 'Z'; };
  std::vector<Match> labels;
  for (Match& found : label().find_all(heading)) {
    const bool in_brackets =
        R"(^[^(]{0,80}\))"_re.is_in(std::string_view{heading}.substr(found.start, 81));
    // The table of abilities has no label, and its own words begin no second one.
    const bool in_table =
        !found.has(0) && !labels.empty() && "^(?:$|sav)"_re.is_in(labels.back()[0]);
    if (!in_brackets && !in_table && (is_capital(found.start) || !is_capital(0)))
      labels.push_back(std::move(found));
  }
  return labels;
}

void read_heading(Lines lines, Printed& printed) {
  std::string text;
  for (const TextLine& line : lines) append(text, line.text);
  const std::vector<Match> labels = labels_in(text);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::size_t end = i + 1 < labels.size() ? labels[i + 1].start : text.size();
    const std::string value{trimmed(text.substr(labels[i].end, end - labels[i].end))};
    read_field(labels[i][0], value, printed);
  }
}

bool ends_in_spells(const Entry& entry) {
  const std::size_t mark = entry.text.find_last_of(".:");
  return mark != std::string::npos && entry.text[mark] == ':' &&
         "spellcasting"_re.is_in(entry.name);
}

/// A name in the middle of a sentence is only where a line happened to break. Yet an entry may end
/// without a full stop, as a list of spells does.
bool may_start_entry(const TextLine& line, const std::string& after_name, const Entry& last,
                     Casing casing) {
  const std::string_view end = end_of(last.text);
  if (line.heading > 0 || !line.bold.empty() || end.empty() || "[.!]$"_re.is_in(end)) return true;
  if (R"(^(?:melee|ranged|<ability> saving))"_re.is_in(after_name)) return true;
  if (casing == Casing::uniform) return !after_name.empty() && ends_in_spells(last);
  if (end.ends_with(':')) return true;
  return !R"((?:,|\b(?:its|is|the|an?|of|or|and|uses?|casts?|with|to|has|by))$)"_re.is_in(end) &&
         (line.follows_gap || R"(^(?:the|while|when|if|as|an?)\b)"_re.is_in(after_name));
}

/// Such as one of a dragon's breaths.
bool is_option_of(const Entry& last, const std::string& name) {
  return "following breath|detailed below"_re.is_in(last.text.substr(0, 300)) &&
         R"(breath\W*$|^(?:first|second|third) )"_re.is_in(name);
}

void read_body(Lines lines, Casing casing, Printed& printed) {
  Section section = Section::traits;
  Entry preamble;
  Entry* last = &preamble;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const TextLine& line = lines[at];
    if (const auto next = section_at(line)) {
      section = *next;
      printed.entries.push_back({section, section == Section::lair ? line.text : "", ""});
      last = &printed.entries.back();
      continue;
    }
    if (R"(^(?:description|habitat:.*)$)"_re.is_in(line.text)) section = Section::lair;
    const auto name = name_at(lines.subspan(at), casing);
    const bool runs_over = name && name->end > line.text.size() + 1;
    const std::string words = runs_over ? line.text + ' ' + lines[at + 1].text : line.text;
    const std::string rest = name ? words.substr(std::min(name->end, words.size())) : "";
    const bool starts = name && may_start_entry(line, rest, *last, casing);
    if (starts && !is_option_of(*last, (*name)[1])) {
      printed.entries.push_back({section, (*name)[1], rest});
      last = &printed.entries.back();
      if (runs_over) ++at;
    } else if (starts || (line.follows_gap && last->text.ends_with('.'))) {
      last->text += '\n' + line.text;
    } else {
      append(last->text, line.text);
    }
  }
  if (!preamble.text.empty()) printed.entries.push_back(preamble);
}

}  // namespace

Result<Printed> printed_from_text(const TextBlock& block) {
  // The rest of a chapter may follow its last stat block.
  Lines lines = block.lines;
  const auto title = std::ranges::find_if(lines, [](const TextLine& line) {
    return line.heading > 0 && line.heading <= 2 && !section_at(line);
  });
  lines = {lines.begin(), title};
  std::size_t length = 0;
  for (const TextLine& line : lines) length += line.text.size();
  if (length > limits::characters_of_sheet)
    return refuse("Its text is over {} characters long.", limits::characters_of_sheet);

  Printed printed{.name = block.name, .type = block.type};
  const Casing casing = casing_of(lines);
  const std::size_t body = std::min(end_of_heading(lines, casing), lines.size());
  read_heading(lines.first(body), printed);
  read_body(lines.subspan(body), casing, printed);
  return printed;
}

}  // namespace earshot::import
