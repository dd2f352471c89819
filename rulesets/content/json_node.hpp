#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace earshot::content {

/// A place in other people's JSON, where anything may be missing or of another type. Asking never
/// fails: what is not there is empty.
class JsonNode {
 public:
  JsonNode() = default;
  explicit JsonNode(std::shared_ptr<const nlohmann::json> value) : value_{std::move(value)} {}

  /// It is missing unless the text is JSON.
  static JsonNode parse(std::string_view text);

  /// Follows keys with full stops between them.
  JsonNode operator[](std::string_view path) const;

  /// Null counts as missing.
  explicit operator bool() const;
  bool is_list() const;
  bool is_object() const;
  bool is_true() const;

  /// A string, or a number written out.
  std::string text() const;
  /// A number of at most six digits, or a string that holds nothing else.
  std::optional<double> number() const;
  /// Rounded down.
  std::optional<int> whole() const;

  std::vector<JsonNode> items() const;
  std::vector<std::pair<std::string, JsonNode>> members() const;
  /// The text of each item, or its own.
  std::vector<std::string> texts() const;

 private:
  JsonNode child(const nlohmann::json& value) const;

  std::shared_ptr<const nlohmann::json> value_;
};

}  // namespace earshot::content
