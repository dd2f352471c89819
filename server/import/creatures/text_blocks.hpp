#pragma once

// Stat blocks in Markdown or plain text, in the 2014 or the 2024 layout.

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/content/prose/printed.hpp"

namespace earshot::import {

struct TextLine {
  std::string text;  ///< Without its markup. It is never empty.
  int heading = 0;   ///< A Markdown heading's level.
  std::string bold;  ///< The words in bold that it begins with.
  bool follows_gap = false;
};

struct TextBlock {
  std::string name;
  std::string type;
  std::vector<TextLine> lines;  ///< From its Armor Class up to the next block's name.
};

/// Each has a line for Armor Class, with one for Hit Points close by.
std::vector<TextBlock> blocks_in(std::string_view text);

Result<prose::Printed> printed_from_text(const TextBlock& block);

}  // namespace earshot::import
