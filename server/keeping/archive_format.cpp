#include "server/keeping/archive_format.hpp"

#include "protocol/from_json.hpp"
#include "protocol/to_json.hpp"

namespace earshot::keeping {
namespace {

/// The key and the value are JSON in strings, so that a damaged row can be written too.
struct Line {
  std::string kind;
  std::string key;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(Line, (), (kind, key, value))

}  // namespace

std::string text_of(const Manifest& manifest) {
  return protocol::json_text(manifest);
}

Result<Manifest> manifest_in(std::string_view text) {
  const auto json = protocol::parse_frame(text);
  // The format comes first, since a newer one may have any other keys.
  if (json && json->contains("format") && json->at("format").is_number() &&
      json->at("format").get<double>() > archive_format) {
    return refuse("The archive is from a newer Earshot. Upgrade this server, and import it then.");
  }
  return json.and_then([](const auto& all) { return protocol::from_json<Manifest>(all); })
      .map_error([](const Refusal& mistake) {
        return Refusal{fmt::format("{} cannot be read. {}", manifest_entry, mistake.reason)};
      });
}

std::string lines_of(std::span<const Row> rows) {
  std::string lines;
  for (const auto& [kind, key, value] : rows)
    lines += protocol::json_text(Line{kind, key, value}) + '\n';
  return lines;
}

Result<std::vector<Row>> rows_in(std::string_view lines) {
  if (constexpr std::string_view mark = "\uFEFF"; lines.starts_with(mark))
    lines.remove_prefix(mark.size());
  std::vector<Row> rows;
  for (int number = 1; !lines.empty(); ++number) {
    const std::string_view text = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(text.size() + 1, lines.size()));
    if (text.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    auto line =
        protocol::from_json<Line>(nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false));
    if (!line) return refuse("Line {} is not a record. {}", number, line.error().reason);
    rows.push_back({std::move(line->kind), std::move(line->key), std::move(line->value)});
  }
  return rows;
}

}  // namespace earshot::keeping
