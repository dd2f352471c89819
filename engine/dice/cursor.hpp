#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "protocol/refusal.hpp"

namespace earshot::dice {

/// A place in a formula's text. It sees neither spacing nor letter case.
class Cursor {
 public:
  explicit Cursor(std::string_view text);

  /// Moves past the first of these lower-case spellings that comes next, if one does.
  bool take(std::initializer_list<std::string_view> spellings);
  bool take(std::string_view spelling) { return take({spelling}); }

  [[nodiscard]] bool at_number() const;
  /// `purpose` says what the number is, for a refusal.
  Result<int> take_number(std::string_view purpose);

  /// Moves past the next `closer`, and gives the text before it.
  std::optional<std::string_view> take_until(char closer);

  [[nodiscard]] std::string_view rest() const;
  /// The text taken since the cursor stood at `earlier`.
  [[nodiscard]] std::string_view since(const Cursor& earlier) const;

  /// A refusal that says what belongs here, and what is here instead.
  [[nodiscard]] tl::unexpected<Refusal> expected(std::string_view what) const;

 private:
  void advance(std::size_t bytes);

  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace earshot::dice
