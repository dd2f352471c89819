#include "server/table/log_pages.hpp"

#include "engine/view/table_view.hpp"
#include "protocol/visit_all.hpp"
#include "server/table/rows.hpp"

namespace earshot {
namespace {

constexpr std::size_t lines_in_page = 50;
constexpr int lines_searched_for_page = 2'000;

std::string words_of(const protocol::Event& event) {
  std::string words;
  protocol::visit_all<std::string>(event, [&](const std::string& text) { words += text + ' '; });
  return words;
}

}  // namespace

protocol::LogPage read_log(const FetchRow& fetch, SeatId seat, protocol::LineNumber before,
                           const std::function<bool(const std::string&)>& matches) {
  protocol::LogPage page;
  auto number = static_cast<std::uint32_t>(before);
  for (int left = lines_searched_for_page;
       number > 1 && left > 0 && page.lines.size() < lines_in_page; --left) {
    const auto stored = fetch(Told::stored_as, stored_key({seat, --number}));
    if (!stored) continue;
    protocol::LogLine line = log_line_of(told_in(*stored));
    if (matches(words_of(line.event)))
      page.lines.emplace(protocol::LineNumber{number}, std::move(line));
  }
  if (number > 1) page.before = protocol::LineNumber{number};
  return page;
}

}  // namespace earshot
