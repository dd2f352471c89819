#include "server/import/file_name.hpp"

#include <algorithm>
#include <memory>

#include <glib.h>

namespace earshot::import {
namespace {

using Regex = std::unique_ptr<GRegex, decltype(&g_regex_unref)>;

constexpr const char* size_pattern =
    R"([\[(]?(?<![0-9])([1-9][0-9]{0,4}) ?[xX×] ?([1-9][0-9]{0,4})(?![0-9])[\])]?)";

Regex compile(const char* pattern) {
  return {g_regex_new(pattern, GRegexCompileFlags{}, GRegexMatchFlags{}, nullptr), g_regex_unref};
}

/// Copies and frees a string that GLib made.
std::string adopt(char* text) {
  const std::unique_ptr<char, decltype(&g_free)> owned{text, g_free};
  return owned.get();
}

std::string replaced(const std::string& text, const char* pattern, const char* replacement) {
  return adopt(g_regex_replace_literal(compile(pattern).get(), text.c_str(), -1, 0, replacement,
                                       GRegexMatchFlags{}, nullptr));
}

/// The name without its folders and extension, as valid UTF-8.
std::string stem_of(std::string_view file_name) {
  const std::string base{file_name.substr(file_name.find_last_of("/\\") + 1)};
  return replaced(adopt(g_utf8_make_valid(base.c_str(), -1)), R"(\.[A-Za-z][A-Za-z0-9]{0,6}$)", "");
}

}  // namespace

std::string usable_name(std::string_view text, std::size_t characters) {
  std::string name{text};
  std::ranges::replace(name, '\0', ' ');  // GLib would stop there.
  name = replaced(replaced(name, R"([\p{Z}\p{Cc}]+)", " "), "^ ", "");
  const auto most = static_cast<glong>(characters);
  if (g_utf8_strlen(name.c_str(), -1) > most) name = adopt(g_utf8_substring(name.c_str(), 0, most));
  return replaced(name, " $", "");
}

std::string scene_name_from(std::string_view file_name) {
  const std::string words = replaced(replaced(stem_of(file_name), size_pattern, " "), "[-_]", " ");
  std::string name = usable_name(words);
  if (name.empty()) return "Map";
  name.front() = g_ascii_toupper(name.front());
  return name;
}

std::vector<MapSize> sizes_named_in(std::string_view file_name) {
  const std::string stem = stem_of(file_name);
  GMatchInfo* match = nullptr;
  g_regex_match(compile(size_pattern).get(), stem.c_str(), GRegexMatchFlags{}, &match);
  const std::unique_ptr<GMatchInfo, decltype(&g_match_info_free)> owned{match, g_match_info_free};

  const auto number = [&](int group) { return std::stoi(adopt(g_match_info_fetch(match, group))); };
  std::vector<MapSize> sizes;
  for (; g_match_info_matches(match) != FALSE; g_match_info_next(match, nullptr)) {
    sizes.push_back({number(1), number(2)});
  }
  return sizes;
}

}  // namespace earshot::import
