#include "server/import/json_field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/text.hpp"

namespace earshot::import {
namespace {

/// A parsed value takes many times the memory of its text, so a file's size is not limit enough.
constexpr std::ptrdiff_t most_values = 3'000'000;
/// Far beyond any map, and small enough that no later arithmetic overflows.
constexpr double largest_number = 1e9;

nlohmann::json parse(std::string_view text) {
  const auto leads_to_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (std::ranges::count_if(text, leads_to_value) > most_values) {
    throw BadJson{fmt::format("A file may hold at most {} values.", most_values)};
  }

  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    if (error.byte > text.size()) {
      throw BadJson{"The file is cut short. Export or download it again."};
    }
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    throw BadJson{fmt::format("The file is not valid JSON: see line {}, byte {} of the file.", line,
                              error.byte)};
  } catch (const nlohmann::json::out_of_range&) {
    throw BadJson{"The file holds a number that is too large to read."};
  }
}

}  // namespace

JsonField::JsonField(const nlohmann::json& value, std::string path)
    : value_{&value}, path_{std::move(path)} {}

std::optional<JsonField> JsonField::find(std::string_view key) const {
  if (!value_->is_object()) reject("an object");
  const auto member = value_->find(key);
  if (member == value_->end() || member->is_null()) return std::nullopt;
  return JsonField{*member, path_to(key)};
}

JsonField JsonField::at(std::string_view key) const {
  auto member = find(key);
  if (!member) throw BadJson{fmt::format("The map has no {}.", path_to(key))};
  return std::move(*member);
}

std::vector<JsonField> JsonField::items() const {
  if (!value_->is_array()) reject("a list");
  std::vector<JsonField> items;
  items.reserve(value_->size());
  for (const auto& item : *value_) {
    items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
  }
  return items;
}

std::vector<JsonField> JsonField::items_of(std::string_view key) const {
  const auto list = find(key);
  return list ? list->items() : std::vector<JsonField>{};
}

bool JsonField::is_object() const {
  return value_->is_object();
}

bool JsonField::is_list() const {
  return value_->is_array();
}

bool JsonField::is_text() const {
  return value_->is_string();
}

bool JsonField::is_blank() const {
  return value_->is_null() || (is_text() && text().empty());
}

double JsonField::number() const {
  if (!value_->is_number()) reject("a number");
  const auto number = value_->get<double>();
  if (std::abs(number) > largest_number) reject("a number of at most nine digits");
  return number;
}

bool JsonField::boolean() const {
  if (!value_->is_boolean()) reject("true or false");
  return value_->get<bool>();
}

std::string_view JsonField::text() const {
  if (!value_->is_string()) reject("text");
  return value_->get_ref<const std::string&>();
}

double JsonField::loose_number() const {
  if (!is_text()) return number();
  const auto parsed = parse_number<double>(text());
  if (!parsed || std::isnan(*parsed)) reject("a number");
  return JsonField{*parsed, path_}.number();
}

bool JsonField::loose_boolean() const {
  if (*value_ == "true" || *value_ == 1) return true;
  if (*value_ == "false" || *value_ == 0) return false;
  return boolean();
}

void JsonField::reject(std::string_view expectation) const {
  throw BadJson{fmt::format("The map's {} should be {}.", path_, expectation)};
}

std::string JsonField::path_to(std::string_view key) const {
  return path_.empty() ? std::string{key} : fmt::format("{}.{}", path_, key);
}

JsonDocument::JsonDocument(std::string_view text)
    : root_{std::make_shared<const nlohmann::json>(parse(text))} {}

bool starts_like_json_object(std::string_view text) {
  const std::size_t first = text.find_first_not_of("\ufeff \t\r\n");
  return first != std::string_view::npos && text[first] == '{';
}

}  // namespace earshot::import
