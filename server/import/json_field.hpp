#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace earshot::import {

/// Thrown so that a reader can say what it wants in straight lines. It is turned into
/// a refusal, so its text is a sentence for the DM.
class BadJson : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A value in a JsonDocument. It knows its own path, and so a mistake can be named.
class JsonField {
 public:
  JsonField(const nlohmann::json& value, std::string path);

  /// A member that is null counts as missing.
  [[nodiscard]] std::optional<JsonField> find(std::string_view key) const;
  [[nodiscard]] JsonField at(std::string_view key) const;
  [[nodiscard]] std::vector<JsonField> items() const;
  /// The items of a list that may be missing.
  [[nodiscard]] std::vector<JsonField> items_of(std::string_view key) const;

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_text() const;
  /// Null or "".
  [[nodiscard]] bool is_blank() const;

  [[nodiscard]] double number() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string_view text() const;
  /// It may also be written as text, as in "1.5".
  [[nodiscard]] double loose_number() const;
  /// It may also be written as text, or as 0 or 1.
  [[nodiscard]] bool loose_boolean() const;

  /// Throws a BadJson that says what this field should be.
  [[noreturn]] void reject(std::string_view expectation) const;

 private:
  [[nodiscard]] std::string path_to(std::string_view key) const;

  const nlohmann::json* value_;
  std::string path_;
};

class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text);

  [[nodiscard]] JsonField root() const { return {*root_, ""}; }
  [[nodiscard]] std::shared_ptr<const nlohmann::json> value() const { return root_; }

 private:
  std::shared_ptr<const nlohmann::json> root_;
};

bool starts_like_json_object(std::string_view text);

}  // namespace earshot::import
