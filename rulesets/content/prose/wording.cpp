#include "rulesets/content/prose/wording.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "protocol/text.hpp"
#include "rulesets/content/prose/pattern.hpp"

namespace earshot::prose {
namespace {

std::string with_digits(std::string text) {
  for (const Match& slip :
       R"((?-i)(?<=\()[\dlOS]{1,3}d[\dlO]{1,3}\b|(?<=DC )l\d\b)"_re.find_all(text)) {
    for (std::size_t at = slip.start; at < slip.end; ++at) {
      const std::size_t letter = std::string_view{"lOS"}.find(text[at]);
      if (letter != std::string_view::npos) text[at] = "105"[letter];
    }
  }
  return text;
}

}  // namespace

std::string lower(std::string_view text) {
  return boost::to_lower_copy(std::string{text});
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts) {
    if (!whole.empty() && !part.empty()) whole += between;
    whole += part;
  }
  return whole;
}

std::string cut_to(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) --bytes;
  return std::string{trimmed(text.substr(0, bytes))};
}

std::string plain(std::string_view text) {
  std::string even{text};
  if (std::ranges::any_of(even, [](unsigned char byte) { return byte > 0x7f; })) {
    even = "\u00ad|\u200b|\ufeff"_re.replace(even, "");
    even = "-?(?:\u2010|\u2011|\u2012|\u2013|\u2212){1,3}"_re.replace(even, "-");
    even = "\u00a0|\u2002|\u2003|\u2009|\u202f"_re.replace(even, " ");
    even = "\u2018|\u2019"_re.replace(even, "'");
    even = "\ufb01"_re.replace(even, "fi");
    even = "\ufb02"_re.replace(even, "fl");
  }
  even = R"([\x00-\x09\x0b-\x20\x7f]{2,}|[\x00-\x09\x0b-\x1f\x7f])"_re.replace(even, " ");
  return std::string{trimmed(R"( ?\n[ \n]*)"_re.replace(even, "\n"))};
}

std::string tidied(std::string_view text) {
  std::string tidy = with_digits(plain(R"([*_]+)"_re.replace(text, "")));
  tidy = R"((?<=\d) (?=d\d)|(?<=\dd) (?=\d)|(?<=\d-) (?=foot)|(?<=\d) (?=-foot)| (?=[.,]( |$)))"_re
             .replace(tidy, "");
  return R"(\b(an? \d) (\d-foot))"_re.replace(tidy, "$1$2");
}

std::string for_reading(std::string_view text) {
  std::string words =
      R"((?<=\d)[- ]?(?:ft\.?|')(?=[- ](?:cone|line|cube|radius|long line|wide line)))"_re.replace(
          text, "-foot");
  words = R"((?<=\d) ?(?:ft\b|feet\b|'(?!\w))(?:\.(?!\s(?-i)[A-Z]|$))?)"_re.replace(words, " feet");
  words = R"((?<=\d) min\b)"_re.replace(words, " minute");
  return R"(,? and,? if )"_re.replace(words, ". If ");
}

std::vector<std::string> sentences_of(std::string_view text) {
  return R"(\.(?:\s|$)|\n)"_re.split(text);
}

std::string without_brackets(std::string_view text) {
  return std::string{trimmed(R"( ?\([^()]*\))"_re.replace(text, ""))};
}

std::optional<Ability> ability_named(std::string_view name) {
  const std::string start = lower(name);
  for (const auto& [ability, its_name] : protocol::names_of<Ability>()) {
    if (start.size() >= 3 && its_name.starts_with(start)) return ability;
  }
  return {};
}

Ids conditions_in(std::string_view text) {
  Ids conditions;
  for (const Match& condition : R"(\b<condition>\b)"_re.find_all(text))
    conditions.insert("ysed"_re.replace(lower(condition[0]), "yzed"));
  return conditions;
}

}  // namespace earshot::prose
