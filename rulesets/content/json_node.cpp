#include "rulesets/content/json_node.hpp"

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/text.hpp"

namespace earshot::content {

JsonNode JsonNode::parse(std::string_view text) {
  auto value = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  return value->is_discarded() ? JsonNode{} : JsonNode{std::move(value)};
}

JsonNode JsonNode::operator[](std::string_view path) const {
  if (!is_object()) return {};
  const std::size_t stop = path.find('.');
  const auto member = value_->find(path.substr(0, stop));
  if (member == value_->end()) return {};
  return stop == std::string_view::npos ? child(*member) : child(*member)[path.substr(stop + 1)];
}

JsonNode::operator bool() const {
  return value_ && !value_->is_null();
}

bool JsonNode::is_list() const {
  return value_ && value_->is_array();
}

bool JsonNode::is_object() const {
  return value_ && value_->is_object();
}

bool JsonNode::is_true() const {
  return value_ && value_->is_boolean() && value_->get<bool>();
}

std::string JsonNode::text() const {
  if (value_ && value_->is_string()) return value_->get<std::string>();
  return value_ && value_->is_number() ? fmt::format("{}", value_->get<double>()) : "";
}

std::optional<double> JsonNode::number() const {
  const std::string digits = text();
  const auto value = parse_number<double>(digits.substr(digits.starts_with('+') ? 1 : 0));
  return value && std::abs(*value) < 1e6 ? value : std::nullopt;
}

std::optional<int> JsonNode::whole() const {
  const auto value = number();
  return value ? std::optional{static_cast<int>(std::floor(*value))} : std::nullopt;
}

std::vector<JsonNode> JsonNode::items() const {
  std::vector<JsonNode> items;
  if (!is_list()) return items;
  for (const auto& item : *value_) items.push_back(child(item));
  return items;
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
  std::vector<std::pair<std::string, JsonNode>> members;
  if (!is_object()) return members;
  for (const auto& [key, value] : value_->items()) members.emplace_back(key, child(value));
  return members;
}

std::vector<std::string> JsonNode::texts() const {
  if (!is_list()) return {text()};
  std::vector<std::string> texts;
  for (const JsonNode& item : items()) texts.push_back(item.text());
  return texts;
}

JsonNode JsonNode::child(const nlohmann::json& value) const {
  return JsonNode{{value_, &value}};
}

}  // namespace earshot::content
