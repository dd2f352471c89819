#pragma once

// What happens on one WebSocket.

#include <memory>
#include <string>

#include "server/hosting/hosted_table.hpp"

namespace earshot::hosting {

inline constexpr int frames_each_second = 100;
inline constexpr int frames_in_burst = 500;

/// Says hello, connects to the table, and passes on each frame that reads as a request.
std::shared_ptr<net::Receiver> seated_tab(HostedTable& table, SeatId seat, std::string build);

/// A browser cannot read why a handshake failed, so this one is accepted and then closed.
std::shared_ptr<net::Receiver> unseated_tab();

}  // namespace earshot::hosting
