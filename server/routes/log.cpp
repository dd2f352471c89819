#include "server/routes/log.hpp"

#include <glib.h>

#include "server/routes/answers.hpp"
#include "server/table/log_pages.hpp"

namespace earshot::routes {

net::Response log_page(const Services& services, const protocol::SeatAddress& seat,
                       std::optional<protocol::LineNumber> before, const std::string& search) {
  if (!before) return refused({"\"before\" must be the number of a line."});
  const auto length = static_cast<gssize>(search.size());
  if (g_utf8_validate(search.data(), length, nullptr) == 0 ||
      std::cmp_greater(g_utf8_strlen(search.data(), length), limits::search_characters))
    return refused(
        {fmt::format("A search is text of at most {} characters.", limits::search_characters)});

  const auto fetch = [&](std::string_view kind, const std::string& key) {
    return services.store.row(seat.table, kind, key);
  };
  const auto matches = [&](const std::string& words) {
    return search.empty() ||
           g_str_match_string(search.c_str(), words.c_str(), /*accept_alternates=*/TRUE) != 0;
  };
  return success(read_log(fetch, seat.seat, *before, matches));
}

}  // namespace earshot::routes
