#pragma once

#include <span>
#include <string>
#include <string_view>

namespace earshot::rulesets {

/// " Did you mean "x"?" for the nearest of the names, or nothing if none is near.
std::string suggestion_for(std::string_view typed, std::span<const std::string> names);

}  // namespace earshot::rulesets
