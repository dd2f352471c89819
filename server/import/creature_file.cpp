#include "server/import/creature_file.hpp"

#include <functional>

#include <glib.h>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"
#include "rulesets/content/five_e_bits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_actor.hpp"
#include "server/import/creatures/improved_initiative.hpp"
#include "server/import/creatures/open5e.hpp"
#include "server/import/creatures/text_blocks.hpp"
#include "server/import/json_field.hpp"

namespace earshot::import {
namespace {

using content::JsonNode;
using protocol::ImportedCreature;
using namespace prose;

/// One that is yet to be read.
struct Candidate {
  std::string name;
  std::function<Result<ImportedCreature>()> read;
};

Result<ImportedCreature> read_json_creature(const JsonNode& node) {
  if (node["system.abilities"]) return read_foundry_actor(node);
  if (node["HP"] || node["Abilities"]) return read_printed(printed_from_improved_initiative(node));
  const JsonNode fields = node["fields"] ? node["fields"] : node;
  if (is_open5e(fields)) return read_printed(printed_from_open5e(fields));
  if (node["hit_points"] || node["armor_class"]) {
    if (node["ability_scores"]) return refuse("Only version 1 of Open5e's format is supported.");
    return read_printed(content::printed_from_5e_bits(node));
  }
  return refuse("It is not a creature of 5e-bits, Open5e, Improved Initiative or Foundry.");
}

std::vector<Candidate> candidates_in_json(std::string_view text) {
  const JsonNode root{JsonDocument{text}.value()};
  const JsonNode list = root["results"].is_list() ? root["results"] : root;
  std::vector<Candidate> candidates;
  for (const JsonNode& node : list.is_list() ? list.items() : std::vector{root}) {
    candidates.push_back({node["name"].text() + node["Name"].text() + node["fields.name"].text(),
                          [node] { return read_json_creature(node); }});
    if (candidates.size() > limits::library_entries) break;
  }
  return candidates;
}

Result<std::vector<Candidate>> candidates_in(std::string_view text) {
  // JSON that was copied from Markdown may still have its fence.
  if (constexpr std::string_view fence = "```json"; text.starts_with(fence)) {
    text.remove_prefix(fence.size());
    text = text.substr(0, text.rfind("```"));
  }
  // Markdown may begin with a link's bracket, or with Homebrewery's two braces.
  if (R"(^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]"\d]|\[\W|null|$)))"_re.is_in(text.substr(0, 1'000)))
    return candidates_in_json(text);
  if (text.size() > creature_text_bytes)
    return refuse("Stat blocks in text may be at most {} MB.", creature_text_bytes / 1'000'000);

  std::vector<Candidate> candidates;
  for (TextBlock& block : blocks_in(text)) {
    candidates.push_back({block.name, [lines = std::move(block)] {
                            return printed_from_text(lines).and_then(read_printed);
                          }});
  }
  if (candidates.empty()) {
    return refuse(
        "There is no stat block here. One has a name, and then lines for Armor Class and Hit "
        "Points.");
  }
  return candidates;
}

Result<ImportedCreature> read_one(const Candidate& candidate) {
  try {
    return candidate.read();
  } catch (const TooIntricate& trouble) {
    return refuse("{}", trouble.what());
  }
}

Result<std::vector<ImportedCreature>> read_all(const std::vector<Candidate>& candidates) {
  if (candidates.empty()) return refuse("The file's list of creatures is empty.");
  if (candidates.size() > limits::library_entries)
    return refuse("A file may hold at most {} creatures.", limits::library_entries);

  std::vector<ImportedCreature> creatures;
  std::vector<std::string> left_out;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    auto creature = read_one(candidates[i]);
    if (creature) {
      creatures.push_back(*std::move(creature));
      continue;
    }
    const std::string name = plain(cut_to(candidates[i].name, limits::name_characters));
    left_out.push_back(fmt::format("{} cannot be imported. {}",
                                   name.empty() ? fmt::format("Entry {}", i + 1) : "“" + name + "”",
                                   creature.error().reason));
  }
  if (creatures.empty()) return refuse("{}", left_out.front());
  auto& warnings = creatures.front().warnings;
  warnings.insert(warnings.begin(), left_out.begin(), left_out.end());
  return creatures;
}

}  // namespace

Result<std::vector<ImportedCreature>> read_creatures(std::string_view bytes) {
  if (bytes.size() > creature_file_bytes)
    return refuse("A file of creatures may be at most {} MB.", creature_file_bytes / 1'000'000);
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  if (trimmed(bytes).empty()) return refuse("The file is empty.");
  if (g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) == 0)
    return refuse("This is not text in UTF-8. Save it as that, or paste its text.");
  try {
    return candidates_in(bytes).and_then(read_all);
  } catch (const BadJson& mistake) {
    return refuse("{}", mistake.what());
  } catch (const TooIntricate& trouble) {
    return refuse("{}", trouble.what());
  }
}

}  // namespace earshot::import
