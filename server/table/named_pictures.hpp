#pragma once

// The stored pictures that rows name. It searches their text, so a table need not load.

#include <array>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/table/table.hpp"

namespace earshot {

/// The kinds of row that can be cleared away once they are old.
extern const std::string_view deed_kind;
extern const std::string_view upload_kind;

extern const std::string_view line_kind;  ///< Of a log.

extern const std::array<std::string_view, 3> kinds_with_pictures;

/// The files that it needs: a scene's map, one that undo can bring back, or an uploaded image.
std::set<std::string> pictures_named_in(const Row& row);
std::set<std::string> pictures_named_in(std::span<const Row> rows);

/// Those of the `uploads` that none of the other `rows` shows.
std::vector<Row> unused_uploads(std::vector<Row> uploads, std::span<const Row> rows);

/// The keys and values are the random parts of names, which are all of one length.
void rename_pictures(Row& row, const std::map<std::string, std::string, std::less<>>& names);

}  // namespace earshot
