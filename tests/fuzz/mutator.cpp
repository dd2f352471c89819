#include "tests/fuzz/mutator.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

using Text = std::string_view;

constexpr Text digits = "0123456789";
constexpr Text letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

constexpr auto edge_numbers = std::to_array<Text>(
    {"0",          "-1",         "50",          "255",         "1000",       "2500",
     "9999",       "65536",      "1000000",     "-1000000",    "9999999",    "1073741824",
     "2147483647", "2147483647", "-2147483647", "-2147483648", "4294967295", "9223372036854775807",
     "0.5",        "1e-320",     "1e308"});
constexpr auto blank_values = std::to_array<Text>({"null", "[]", "{}", R"("")", "true", "false"});

/// The longest runs of these characters.
std::vector<Text> runs_of(Text characters, Text text) {
  std::vector<Text> runs;
  for (auto at = text.find_first_of(characters); at != Text::npos;
       at = text.find_first_of(characters, at + runs.back().size())) {
    runs.push_back(text.substr(at, text.find_first_not_of(characters, at) - at));
  }
  return runs;
}

/// The value at the start, which ends at a comma, bracket or line's end that is not within it.
Text value_at(Text text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '\\') ++at;
    if (next == '"') quoted = !quoted;
    if (quoted) continue;
    if (next == '[' || next == '{') ++depth;
    if (next == ']' || next == '}') --depth;
    if (depth < 0 || (depth == 0 && (next == ',' || next == '\n'))) return text.substr(0, at);
  }
  return text;
}

/// `"key": value` or `key = value`.
struct Member {
  Text key;
  Text value;
  Text whole;
};

std::vector<Member> members_of(Text text) {
  std::vector<Member> members;
  for (const Text key : runs_of(letters, text)) {
    const Text rest = text.substr(key.end() - text.begin());
    const bool is_json = rest.starts_with("\":") && key.begin() != text.begin();
    if (!is_json && !rest.starts_with(" =")) continue;
    const Text value = value_at(rest.substr(2));
    members.push_back({key, value, {key.begin() - (is_json ? 1 : 0), value.end()}});
  }
  return members;
}

/// `part` is empty, or lies within `input`.
void replace(std::string& input, Text part, const std::string& replacement) {
  if (!part.empty()) input.replace(part.data() - input.data(), part.size(), replacement);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-random-generator-seed): each mutation seeds it.
Mutator::Mutator(std::span<const std::string> seeds) {
  std::set<Text> words;
  for (const std::string& seed : seeds) {
    for (const Text word : runs_of(letters, seed)) words.insert(word);
    for (const Text line : split_lines(seed)) lines_.push_back(line);
    const std::vector<Member> members = members_of(seed);
    for (std::size_t i = 0; i < members.size(); ++i) {
      const std::string key{members[i].key};
      values_[key].push_back(members[i].value);
      const auto next = std::find_if(members.begin() + i, members.end(), [&](const Member& later) {
        return later.whole.begin() >= members[i].whole.end();
      });
      if (next != members.end()) neighbours_[key].push_back(next->whole);
    }
  }
  words_.assign(words.begin(), words.end());
}

std::string Mutator::mutated(std::string input, unsigned seed) {
  chance_.seed(seed);
  chance_.discard(2);
  do {
    mutate(input);
  } while (below(3) == 0);
  return input;
}

void Mutator::mutate(std::string& input) {
  switch (below(8)) {
    case 0: return change_word(input);
    case 1: return change_line(input);
    case 2:
    case 3:
    case 4: return change_member(input);
    default: return change_number(input);
  }
}

void Mutator::change_number(std::string& input) {
  replace(input, one_of(runs_of(digits, input)),
          below(3) == 0 ? std::to_string(below(40)) : std::string{one_of(edge_numbers)});
}

void Mutator::change_word(std::string& input) {
  replace(input, one_of(runs_of(letters, input)), std::string{one_of(words_)});
}

void Mutator::change_member(std::string& input) {
  const std::vector<Member> members = members_of(input);
  if (members.empty()) return change_word(input);
  const auto [key, value, whole] = members[below(members.size())];
  const std::string name{key};
  switch (below(4)) {
    case 0: return replace(input, value, std::string{one_of(blank_values)});
    case 1: {
      const char* separator = whole.starts_with('"') ? "," : "\n";
      return replace(input, whole,
                     std::string{whole}.append(separator).append(one_of(neighbours_[name])));
    }
    default: return replace(input, value, std::string{one_of(values_[name])});
  }
}

void Mutator::change_line(std::string& input) {
  const Text line = one_of(split_lines(input));
  if (below(2) == 0) return replace(input, line, "");
  replace(input, line,
          std::string{line}.append("\n").append(below(3) == 0 ? line : one_of(lines_)));
}

}  // namespace earshot::fuzz
