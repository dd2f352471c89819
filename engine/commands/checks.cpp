#include "engine/commands/checks.hpp"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/case_conv.hpp>

#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace earshot {

std::string in_words(std::string id) {
  std::ranges::replace_if(id, [](char c) { return c == '-' || c == '_'; }, ' ');
  if (!id.empty())
    id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
  return id;
}

Result<> check_length(std::string_view text, std::size_t most, std::string_view what) {
  if (characters_in(text) > most) return refuse("{} can have at most {} characters.", what, most);
  return {};
}

Result<std::string> checked_name(std::string_view name, std::string_view what) {
  name = trimmed(name);
  if (name.empty()) return refuse("{} cannot be empty.", what);
  if (std::ranges::any_of(name, [](unsigned char c) { return std::iscntrl(c) != 0; })) {
    return refuse("{} must be one line of plain text.", what);
  }
  return check_length(name, limits::name_characters, what).map([&] { return std::string{name}; });
}

Result<std::string> checked_id(std::string_view id, std::string_view what) {
  return checked_name(id, what).map(
      [](const std::string& name) { return boost::to_lower_copy(name); });
}

Result<> check_within(int value, int least, int most, std::string_view what) {
  if (value < least || value > most) return refuse("{} must be from {} to {}.", what, least, most);
  return {};
}

Result<> check_range(Feet range, std::string_view what) {
  if (range < 0_ft || count(range) > limits::range_feet) {
    return refuse("{} must be from 0 to {} ft.", what, limits::range_feet);
  }
  return {};
}

Result<> check_bonus(int bonus, std::string_view what) {
  if (bonus < -limits::bonus || bonus > limits::bonus) {
    return refuse("{0} must be from -{1} to +{1}.", what, limits::bonus);
  }
  return {};
}

Result<> check_dc(int dc) {
  return check_within(dc, 0, 2 * limits::bonus, "A DC");
}

Result<> check_sturdiness(const Sturdiness& sturdiness) {
  return check_all({check_within(sturdiness.armour_class, 0, limits::bonus, "Its AC"),
                    check_within(sturdiness.hit_points, 1, limits::hit_points, "Its hit points"),
                    check_dc(sturdiness.pick_dc.value_or(0)),
                    check_dc(sturdiness.force_dc.value_or(0))});
}

Result<> check_color(std::string_view text) {
  const auto is_digit = [](unsigned char c) { return std::isxdigit(c) != 0; };
  if (text.size() == 7 && text.front() == '#' && std::ranges::all_of(text.substr(1), is_digit))
    return {};
  return refuse("A colour is written like #ffb060.");
}

Result<> check_all(std::initializer_list<Result<>> checks) {
  for (const Result<>& check : checks) {
    if (!check) return check;
  }
  return {};
}

}  // namespace earshot
