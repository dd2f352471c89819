#include "server/table/named_pictures.hpp"

#include <algorithm>

#include "engine/state/world.hpp"

namespace earshot {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// The JSON string that starts after its opening quote.
std::string string_at(std::string_view json, std::size_t start) {
  json.remove_prefix(std::min(start, json.size()));
  return std::string{json.substr(0, json.find('"'))};
}

/// Calls `visit` with each whole run of hex digits, and its place.
template <class Visit>
void for_each_hex_run(std::string_view text, const Visit& visit) {
  constexpr std::string_view digits = "0123456789abcdef";
  for (std::size_t start = text.find_first_of(digits); start != npos;) {
    const std::size_t end = text.find_first_not_of(digits, start);
    visit(text.substr(start, end - start), start);
    start = text.find_first_of(digits, end);
  }
}

}  // namespace

constexpr std::string_view line_kind = Told::stored_as;
constexpr std::string_view deed_kind = Deed::stored_as;
constexpr std::string_view upload_kind = Upload::stored_as;
constexpr std::array<std::string_view, 3> kinds_with_pictures{Scene::stored_as, deed_kind,
                                                              upload_kind};

std::set<std::string> pictures_named_in(const Row& row) {
  if (row.kind == upload_kind) return {string_at(row.key, 1)};
  if (std::ranges::count(kinds_with_pictures, row.kind) == 0) return {};
  // Nobody's text can pass for this, since its quotes would be escaped.
  constexpr std::string_view member = R"("picture":")";
  std::set<std::string> names;
  for (std::size_t at = row.value.find(member); at != npos; at = row.value.find(member, at + 1))
    names.insert(string_at(row.value, at + member.size()));
  return names;
}

std::set<std::string> pictures_named_in(std::span<const Row> rows) {
  std::set<std::string> names;
  for (const Row& row : rows) names.merge(pictures_named_in(row));
  return names;
}

std::vector<Row> unused_uploads(std::vector<Row> uploads, std::span<const Row> rows) {
  std::set<std::string, std::less<>> unused;
  const auto stem_of = [](const Row& upload) {
    const std::string name = string_at(upload.key, 1);
    return name.substr(0, name.find('.'));
  };
  for (const Row& upload : uploads) unused.insert(stem_of(upload));
  for (const Row& row : rows) {
    if (row.kind == upload_kind) continue;
    for_each_hex_run(row.value, [&](std::string_view run, std::size_t /*place*/) {
      if (const auto found = unused.find(run); found != unused.end()) unused.erase(found);
    });
  }
  std::erase_if(uploads, [&](const Row& upload) { return !unused.contains(stem_of(upload)); });
  return uploads;
}

void rename_pictures(Row& row, const std::map<std::string, std::string, std::less<>>& names) {
  for (std::string* text : {&row.key, &row.value}) {
    for_each_hex_run(*text, [&](std::string_view run, std::size_t place) {
      if (const auto found = names.find(run); found != names.end())
        found->second.copy(&(*text)[place], run.size());
    });
  }
}

}  // namespace earshot
