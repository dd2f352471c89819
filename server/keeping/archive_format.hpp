#pragma once

// What the entries of a table's archive hold. docs/backups.md describes it for other programs.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/keeping.hpp"
#include "server/table/table.hpp"

namespace earshot::keeping {

inline constexpr int archive_format = 1;

inline constexpr std::string_view manifest_entry = "earshot.json";
inline constexpr std::string_view records_entry = "records.jsonl";
inline constexpr std::string_view log_entry = "log.jsonl";  ///< The shelved rows.
inline constexpr std::string_view checkpoints_folder = "checkpoints";
inline constexpr std::string_view pictures_folder = "pictures";

/// Within its folder.
inline std::string entry_of(const protocol::Checkpoint& checkpoint) {
  return checkpoint.id + ".jsonl";
}

struct Manifest {
  int format = archive_format;
  std::vector<protocol::Checkpoint> checkpoints;  ///< The newest first.
};
BOOST_DESCRIBE_STRUCT(Manifest, (), (format, checkpoints))

std::string text_of(const Manifest& manifest);
/// A newer format is refused.
Result<Manifest> manifest_in(std::string_view text);

/// A line of JSON for each. A checkpoint is stored in this form too.
std::string lines_of(std::span<const Row> rows);
Result<std::vector<Row>> rows_in(std::string_view lines);
/// Adds the number of lines that are not rows to `illegible`.
std::vector<Row> legible_rows_in(std::string_view lines, int& illegible);

}  // namespace earshot::keeping
