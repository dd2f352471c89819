#include <ranges>
#include <span>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/text_blocks.hpp"

namespace earshot::import {
namespace {

using namespace prose;

/// How far apart a block's first lines may be.
constexpr std::size_t nearby = 6;

TextLine line_from(std::string_view raw) {
  std::string text = plain(raw);
  text = R"(^(?:> ?)+|\\$|</?\w[^<>]{0,200}>|^\{\{.*|^\}\}$|^```.*|\{\{\w+ |\}\})"_re.replace(text,
                                                                                              "");
  text = R"(\[\[?([^\[\]]{1,100})\]\]?(?:\([^()]{0,300}\))?)"_re.replace(text, "$1");
  text = R"(\||::|&nbsp;)"_re.replace(text, " ");
  text = R"(\\([+*().-]))"_re.replace(text, "$1");

  TextLine line;
  if (const auto marks = R"(^ *(#{1,6}) ?)"_re.take(text))
    line.heading = static_cast<int>((*marks)[1].size());
  // A bullet, but not the "+ 2)" of dice that were broken between lines.
  R"(^ *(?:[-+*]|•) (?!\d+(?:d\d+)?(?:[ )]|$)))"_re.take(text);
  if (const auto bold = R"(^ *[*_]{2,3}([^*_]{1,150})[*_]{2,3})"_re.find(text))
    line.bold = trimmed((*bold)[1]);
  text = plain(R"([*_]+)"_re.replace(text, ""));
  // Rules, and the foot of the SRD's pages.
  if (!R"(^:$|^[-:=+ ]{3,}$|^(?:\d+ )?System Reference Document 5|^Not for resale\.)"_re.is_in(
          text))
    line.text = std::move(text);
  return line;
}

std::vector<TextLine> lines_in(std::string_view text) {
  // Some PDFs have a carriage return between words, where an old Mac has one between lines.
  const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<TextLine> lines;
  bool gap = false;
  for (const auto raw : std::views::split(text, ending)) {
    const std::string words = cut_to({raw.begin(), raw.end()}, limits::characters_of_sheet + 1);
    gap = gap || words.empty();
    // A copy may run one attack on after another.
    for (const std::string& piece :
         R"((?<=\.) (?=<name>\. (?:melee|ranged) [\w ]{0,20}attack))"_re.split(words)) {
      TextLine line = line_from(piece);
      line.follows_gap = std::exchange(gap, line.text.empty());
      if (!gap) lines.push_back(std::move(line));
    }
  }
  return lines;
}

/// The first few words of the lines from `at`, as a label may be broken between two.
std::string opening(std::span<const TextLine> lines, std::size_t at) {
  return lines[at].text.substr(0, 40) + ' ' +
         (at + 1 < lines.size() ? lines[at + 1].text.substr(0, 20) : "");
}

bool starts_heading(std::span<const TextLine> lines, std::size_t at) {
  if (!R"(^(?:armou?r class|(?-i:AC|ac)):? ?\d)"_re.is_in(opening(lines, at))) return false;
  for (std::size_t near = at; near < std::min(at + nearby, lines.size()); ++near) {
    if (R"((?:^|(?-i)(?=H))(?i:hit points|HP):? ?\w)"_re.is_in(opening(lines, near))) return true;
  }
  return false;
}

/// A badge or a page number, which websites put under a name.
bool is_tag(const TextLine& line) {
  return R"(^(?:legacy|homebrew|[\w':, ]{2,40} p(?:g|age)?\.? ?\d{1,3})$)"_re.is_in(line.text);
}

/// Names the block, and gives the line at which its name stands. Those from `floor` are free.
std::size_t read_title(std::span<const TextLine> lines, std::size_t floor, std::size_t heading,
                       TextBlock& block) {
  for (std::size_t back = 1; back <= std::min(nearby, heading - floor); ++back) {
    const std::size_t at = heading - back;
    const auto type =
        R"((?:^|(?-i)(?=[A-Z]))(?i)<size>(?: or <size>)?,? (?:swarm|<kind>|\w+(?: \(.*\))?,))"_re
            .find(opening(lines, at));
    if (!type || type->start >= lines[at].text.size()) continue;
    block.type = lines[at].text.substr(type->start);
    for (std::size_t more = at + 1; more < heading; ++more) block.type += ' ' + lines[more].text;
    if (type->start > 0 || at == floor) {
      block.name = lines[at].text.substr(0, type->start);
      return at;
    }
    const bool tagged =
        at > floor + 1 && is_tag(lines[at - 1]) && !lines[at - 2].text.ends_with('.');
    const std::size_t title = at - (tagged ? 2 : 1);
    block.name = lines[title].text;
    return title;
  }
  if (heading == floor) return heading;
  block.name = lines[heading - 1].text;
  return heading - 1;
}

}  // namespace

std::vector<TextBlock> blocks_in(std::string_view text) {
  const std::vector<TextLine> lines = lines_in(text);
  std::vector<TextBlock> blocks;
  std::size_t open = 0;
  const auto close = [&](std::size_t end) {
    if (!blocks.empty())
      blocks.back().lines.assign(lines.begin() + static_cast<std::ptrdiff_t>(open),
                                 lines.begin() + static_cast<std::ptrdiff_t>(end));
  };
  for (std::size_t at = 0; at < lines.size() && blocks.size() <= limits::library_entries; ++at) {
    if (!starts_heading(lines, at)) continue;
    TextBlock block;
    close(read_title(lines, blocks.empty() ? 0 : open + 1, at, block));
    blocks.push_back(std::move(block));
    open = at;
  }
  close(lines.size());
  return blocks;
}

}  // namespace earshot::import
