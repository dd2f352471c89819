#pragma once

// A seat's whole log, read from storage. It needs no table, so a long search holds up no game.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/api.hpp"

namespace earshot {

/// The value of one of a table's rows, shelved or not.
using FetchRow =
    std::function<std::optional<std::string>(std::string_view kind, const std::string& key)>;

/// `matches` is given all the words of a line.
protocol::LogPage read_log(const FetchRow& fetch, SeatId seat, protocol::LineNumber before,
                           const std::function<bool(const std::string&)>& matches);

}  // namespace earshot
