#include "rulesets/content/prose/aim.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr Feet beside = 5_ft;

/// A swarm's reach of 0 ft becomes 5 ft, as no two creatures share a square.
Feet distance(const Match& match, std::size_t group, int most = limits::range_feet) {
  return Feet{std::clamp(match.number(group), count(beside), most)};
}

Feet extent(const Match& match, std::size_t group) {
  return distance(match, group, limits::area_feet);
}

std::optional<Template> line_in(std::string_view text) {
  auto length = R"((\d+)[- ]foot(?:[- ]long)?,? (?:\d+[- ]foot[- ]wide )?line)"_re.find(text);
  if (!length && R"(\bline\b|feet wide)"_re.is_in(text))
    length = R"((\d+) feet long)"_re.find(text);
  if (!length) return {};
  Template line{Figure::line, extent(*length, 1)};
  if (const auto width = R"((\d+)(?: feet |[- ]foot[- ])wide)"_re.find(text))
    line.width = extent(*width, 1);
  return line;
}

std::optional<Template> area_in(std::string_view text) {
  if (const auto shape = R"((\d+)[- ](?:foot|feet) (cone|cube))"_re.find(text))
    return Template{named<Figure>((*shape)[2]).value(), extent(*shape, 1)};
  if (const auto line = line_in(text)) return line;
  if (const auto round = R"((\d+)[- ]foot[- ](?:radius|emanation|sphere))"_re.find(text)) {
    const auto height = R"((\d+)-foot[- ](?:tall|high) cylinder)"_re.find(text);
    if (height) return Template{Figure::cylinder, extent(*round, 1), extent(*height, 1)};
    return Template{Figure::sphere, extent(*round, 1)};
  }
  if (const auto around = R"(\b(?:each(?! of which)|every|all|any|one or more|(?-i:Creatures)) )"
                          R"([^.]{0,80}?within (\d+) feet)"_re.find(text)) {
    return Template{Figure::sphere, extent(*around, 1)};
  }
  return {};
}

void read_chosen(std::string_view text, Power& power) {
  if (const auto size = "(<size>) or smaller"_re.find(text))
    power.largest = named<Size>((*size)[1]);
  for (const Match& spared : R"((?:non-?|isn't an? |other than an? )(<kind>))"_re.find_all(text))
    power.spared_kinds.insert(lower(spared[1]));
  if ("living creature"_re.is_in(text)) power.spared_kinds.insert({"construct", "undead"});
  if (const auto only = R"(\b(?:one|each|every) (<kind>)(?: (?:or|and) (<kind>))?\b)"
                        R"((?! or (?:\w+ )?creature))"_re.find(text)) {
    power.only_kinds.insert(lower((*only)[1]));
    if (only->has(2)) power.only_kinds.insert(lower((*only)[2]));
  }
}

}  // namespace

bool read_reach(std::string_view text, Power& power) {
  std::string words{text};
  if (const auto size = "one (<size>) or smaller"_re.find(text))
    power.largest = named<Size>((*size)[1]);
  if (const auto ranges = R"((\d+)(?: feet)? ?/ ?(\d+))"_re.take(words)) {
    power.range = distance(*ranges, 1);
    power.long_range = std::max(*power.range, distance(*ranges, 2));
  } else if (const auto range = R"(\branged?:? (\d+))"_re.take(words)) {
    power.range = distance(*range, 1);
  }
  auto reach = R"(\breach:? (\d+))"_re.find(words);
  if (!reach) reach = R"((?:,|to hit) (\d+) feet)"_re.find(words);
  if (reach) {
    const bool only_ranged = !power.range && R"(^\W*ranged)"_re.is_in(text);
    (only_ranged ? power.range : power.reach) = distance(*reach, 1);
  }
  if (power.reach || power.range) return true;
  power.reach = beside;
  return false;
}

bool read_aim(std::string_view text, Power& power) {
  read_chosen(text, power);
  std::string words{text};
  const auto point = R"(\b(?:point|surface)\b[^.]{0,60}?within (\d+) feet)"_re.take(words);
  if (point) power.range = distance(*point, 1);
  power.area = area_in(words);
  if (power.area) {
    if (R"(\bchoice\b|one or more|each enemy|hostile)"_re.is_in(text)) power.only = Chosen::others;
    return true;
  }

  if (const auto several = R"(\b(<count>) (?:creatures|targets|(bolts|rays)))"_re.find(text)) {
    power.targets = several->number(1);
    power.darts = several->has(2);
  }
  if (const auto range = R"(within (\d+) feet)"_re.find(text)) {
    power.range = distance(*range, 1);
    power.needs_sight = R"((?<!that )(?<!target )can see)"_re.is_in(text);
    return !point;
  }
  power.reach = R"(grappl)"_re.is_in(text) ? 10_ft : beside;
  return false;
}

}  // namespace earshot::prose
