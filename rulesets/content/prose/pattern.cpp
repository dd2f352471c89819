#include "rulesets/content/prose/pattern.hpp"

#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <boost/regex.hpp>

#include "protocol/text.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr int largest_number = 1'000'000;
constexpr auto flags = boost::regex::perl | boost::regex::icase | boost::regex::no_mod_m;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> vocabulary{{
    {"<ability>", "strength|dexterity|constitution|intelligence|wisdom|charisma"},
    {"<count>", "one|two|three|four|five|six|seven|eight|nine|ten"},
    {"<condition>",
     "blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paraly[sz]ed|petrified|"
     "poisoned|prone|restrained|stunned|unconscious"},
    {"<damage>",
     "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|"
     "thunder"},
    {"<dice>", R"(\b\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?){0,5})"},
    {"<kind>",
     "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|"
     "ooze|plant|undead"},
    // A trait's or an action's, as in "Wall of Ice (Recharge 6)".
    {"<name>",
     R"((?-i)[A-Z][^\s.,:;()]{0,30})"
     R"((?:,? (?:[A-Z][^\s.,:;()]{0,30}|of|the|and|or|in|on|to|an?|with|from|for|&)){0,6})"
     R"((?: ?\([^()]{1,90}\)){0,2})"},
    {"<size>", "tiny|small|medium|large|huge|gargantuan"},
}};

std::string spelled_out(std::string_view source) {
  std::string pattern{source};
  for (const auto& [word, choices] : vocabulary)
    boost::replace_all(pattern, word, "(?:" + std::string{choices} + ')');
  return pattern;
}

Match match_of(const boost::cmatch& found, std::string_view text) {
  Match match{static_cast<std::size_t>(found[0].first - text.data()),
              static_cast<std::size_t>(found[0].second - text.data())};
  for (const auto& group : found) match.groups.push_back(group.str());
  return match;
}

}  // namespace

int Match::number(std::size_t group) const {
  static const std::vector<std::string> words{"one", "two",   "three", "four", "five",
                                              "six", "seven", "eight", "nine", "ten"};
  const std::string& text = groups.at(group);
  if (const auto word = std::ranges::find(words, lower(text)); word != words.end())
    return static_cast<int>(word - words.begin()) + 1;

  int value = 0;
  for (const char digit : text) {
    if (digit >= '0' && digit <= '9') value = std::min(value * 10 + (digit - '0'), largest_number);
  }
  return text.starts_with('-') ? -value : value;
}

struct Pattern::Compiled {
  boost::regex regex;

  /// Boost keeps its own stack, and gives up once a search has taken too many steps.
  std::optional<Match> search(std::string_view text, std::size_t from, boost::cmatch& found) const {
    const char* start = text.data();
    try {
      if (!boost::regex_search(start + from, start + text.size(), found, regex,
                               from == 0 ? boost::match_default : boost::match_prev_avail, start)) {
        return {};
      }
    } catch (const std::runtime_error&) {
      throw TooIntricate{};
    }
    return match_of(found, text);
  }

  template <class Visit>
  void for_each(std::string_view text, Visit visit) const {
    boost::cmatch found;
    for (std::size_t from = 0; from <= text.size();) {
      auto match = search(text, from, found);
      if (!match) return;
      from = std::max(match->end, match->start + 1);
      visit(*std::move(match), found);
    }
  }
};

Pattern::Pattern(std::string_view source)
    : compiled_{std::make_shared<const Compiled>(boost::regex{spelled_out(source), flags})} {}

std::optional<Match> Pattern::find(std::string_view text) const {
  boost::cmatch found;
  return compiled_->search(text, 0, found);
}

std::vector<Match> Pattern::find_all(std::string_view text) const {
  std::vector<Match> matches;
  compiled_->for_each(text, [&](Match match, const auto&) { matches.push_back(std::move(match)); });
  return matches;
}

std::optional<Match> Pattern::take(std::string& text) const {
  auto match = find(text);
  if (match) text.replace(match->start, match->end - match->start, " ");
  return match;
}

std::string Pattern::replace(std::string_view text, const char* replacement) const {
  std::string result;
  std::size_t copied = 0;
  compiled_->for_each(text, [&](const Match& match, const boost::cmatch& found) {
    result += text.substr(copied, match.start - copied);
    result += found.format(replacement);
    copied = match.end;
  });
  return result += text.substr(copied);
}

std::vector<std::string> Pattern::split(std::string_view text) const {
  std::vector<std::string> pieces;
  std::size_t from = 0;
  const auto cut = [&](std::size_t to, std::size_t next) {
    const std::string_view piece = trimmed(text.substr(from, to - from));
    if (!piece.empty()) pieces.emplace_back(piece);
    from = next;
  };
  compiled_->for_each(text, [&](const Match& match, const auto&) { cut(match.start, match.end); });
  cut(text.size(), text.size());
  return pieces;
}

}  // namespace earshot::prose
