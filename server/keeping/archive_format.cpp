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

/// With their numbers, from 1.
std::vector<std::pair<int, std::string_view>> filled_lines_of(std::string_view text) {
  if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark))
    text.remove_prefix(mark.size());
  std::vector<std::pair<int, std::string_view>> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.find_first_not_of(" \t\r") != std::string_view::npos) lines.emplace_back(number, line);
  }
  return lines;
}

Result<Row> row_in(std::string_view text) {
  return protocol::from_json<Line>(nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false))
      .map([](Line line) {
        return Row{std::move(line.kind), std::move(line.key), std::move(line.value)};
      });
}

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
  std::vector<Row> rows;
  for (const auto& [number, text] : filled_lines_of(lines)) {
    auto row = row_in(text);
    if (!row) return refuse("Line {} is not a record. {}", number, row.error().reason);
    rows.push_back(*std::move(row));
  }
  return rows;
}

std::vector<Row> legible_rows_in(std::string_view lines, int& illegible) {
  std::vector<Row> rows;
  for (const auto& [number, text] : filled_lines_of(lines)) {
    if (auto row = row_in(text)) {
      rows.push_back(*std::move(row));
    } else {
      ++illegible;
    }
  }
  return rows;
}

}  // namespace earshot::keeping
