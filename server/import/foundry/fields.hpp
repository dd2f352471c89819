#pragma once

// Foundry has moved its fields from version to version, and takes a number that is written as text.
// So each of these tries several dotted paths, the newest first. Null and "" count as missing.

#include <initializer_list>
#include <optional>
#include <string_view>

#include "server/import/json_field.hpp"

namespace earshot::import::foundry {

using Paths = std::initializer_list<std::string_view>;

std::optional<JsonField> field_at(const JsonField& object, Paths paths);
std::optional<double> number_at(const JsonField& object, Paths paths);
std::optional<bool> flag_at(const JsonField& object, Paths paths);
/// Empty for anything but text.
std::string_view text_at(const JsonField& object, Paths paths);

}  // namespace earshot::import::foundry
