#include "engine/dice/cursor.hpp"

#include <algorithm>
#include <charconv>

namespace earshot::dice {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view no_break_space = "\u00a0";
constexpr int largest_number = 1'000'000;

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

Cursor::Cursor(std::string_view text) : text_{text} {
  advance(0);
}

bool Cursor::take(std::initializer_list<std::string_view> spellings) {
  const auto* const found = std::ranges::find_if(spellings, [&](std::string_view spelling) {
    return std::ranges::equal(rest().substr(0, spelling.size()), spelling, {}, lower_case);
  });
  if (found == spellings.end()) return false;
  advance(found->size());
  return true;
}

bool Cursor::at_number() const {
  return !rest().empty() && rest().front() >= '0' && rest().front() <= '9';
}

Result<int> Cursor::take_number(std::string_view purpose) {
  if (!at_number()) return expected(purpose);

  const std::string_view digits = rest().substr(0, rest().find_first_not_of("0123456789"));
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || number > largest_number) {
    return refuse("{} is too large: a number may be at most {}.", digits, largest_number);
  }
  advance(digits.size());
  return number;
}

std::optional<std::string_view> Cursor::take_until(char closer) {
  const std::size_t length = rest().find(closer);
  if (length == std::string_view::npos) return std::nullopt;
  const std::string_view inside = trim_end(rest().substr(0, length));
  advance(length + 1);
  return inside;
}

std::string_view Cursor::rest() const {
  return trim_end(text_.substr(offset_));
}

std::string_view Cursor::since(const Cursor& earlier) const {
  return trim_end(text_.substr(earlier.offset_, offset_ - earlier.offset_));
}

tl::unexpected<Refusal> Cursor::expected(std::string_view what) const {
  const std::string_view before = since(Cursor{text_});
  const std::string place = before.empty() ? "at the start" : fmt::format("after \"{}\"", before);
  if (rest().empty()) return refuse("Expected {} {}, but the formula ends there.", what, place);

  const std::string_view word = rest().substr(0, rest().find_first_of(spaces));
  return refuse("Expected {} {}, but found \"{}\".", what, place, word);
}

void Cursor::advance(std::size_t bytes) {
  offset_ += bytes;
  while (offset_ < text_.size()) {
    if (text_.substr(offset_).starts_with(no_break_space)) {
      offset_ += no_break_space.size();
    } else if (spaces.find(text_[offset_]) != std::string_view::npos) {
      ++offset_;
    } else {
      return;
    }
  }
}

}  // namespace earshot::dice
