#pragma once

// Evens out the ways in which stat blocks are typed, and names the things that they speak of.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/sheet/derived.hpp"
#include "protocol/shapes.hpp"

namespace earshot::prose {

std::string lower(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view between);

/// Its first `bytes` at most, without splitting a character.
std::string cut_to(std::string_view text, std::size_t bytes);

/// With plain spaces, hyphens and quotes, and one newline between paragraphs.
std::string plain(std::string_view text);

/// Plain, without Markdown's emphasis, and with a scanner's slips such as "l6d8" put right.
std::string tidied(std::string_view text);

/// Tidy text as the readers want it: "ft." is "feet", so that a full stop ends a sentence.
std::string for_reading(std::string_view text);

std::vector<std::string> sentences_of(std::string_view text);

/// "Bite (Wolf Form Only)" becomes "Bite".
std::string without_brackets(std::string_view text);

/// Reads "Dex" and "Dexterity" alike.
std::optional<Ability> ability_named(std::string_view name);

/// The ids of all the conditions that the text names.
Ids conditions_in(std::string_view text);

template <protocol::NamedEnum T>
std::optional<T> named(std::string_view name) {
  const std::string id = id_from(name);
  for (const auto& [value, its_name] : protocol::names_of<T>()) {
    if (its_name == id) return value;
  }
  return {};
}

}  // namespace earshot::prose
