#pragma once

// Checks of what people type. `what` names the thing in a refusal, as in "A creature's name".

#include <initializer_list>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

/// An id or a key as it starts a sentence: "Sleight of hand".
std::string in_words(std::string id);

/// The text must be UTF-8.
Result<> check_length(std::string_view text, std::size_t most, std::string_view what);

/// The name without the spaces around it.
Result<std::string> checked_name(std::string_view name, std::string_view what);

/// A name in lower case.
Result<std::string> checked_id(std::string_view id, std::string_view what);

Result<> check_within(int value, int least, int most, std::string_view what);
Result<> check_range(Feet range, std::string_view what);
Result<> check_bonus(int bonus, std::string_view what);
Result<> check_dc(int dc);
Result<> check_sturdiness(const Sturdiness& sturdiness);
Result<> check_color(std::string_view text);

/// The first refusal among them.
Result<> check_all(std::initializer_list<Result<>> checks);

}  // namespace earshot
