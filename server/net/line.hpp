#pragma once

// Heavy, and private to this folder.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <boost/asio/ip/tcp.hpp>

#include "server/net/http.hpp"
#include "server/net/watchdog.hpp"

namespace earshot::net {

/// A connection's socket, whose reading or writing is cut short if it stalls or is interrupted. For
/// the network's thread.
class Line {
 public:
  enum class Doing : std::uint8_t { reading, working, writing };

  Line(boost::asio::ip::tcp::socket socket, Watchdog::Clock::duration patience);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() = default;

  boost::asio::ip::tcp::socket& socket() { return socket_; }

  /// Only reading and writing are timed.
  void begin(Doing doing);
  void note_progress(std::size_t bytes) { watchdog_.feed(bytes); }

  /// A read ends, so that `reason` can be sent, and a write fails. An answer that is being worked
  /// out still goes out.
  void interrupt(Response reason);
  [[nodiscard]] const std::optional<Response>& interruption() const { return interruption_; }
  void forget_interruption() { interruption_.reset(); }

 private:
  void time_out();

  boost::asio::ip::tcp::socket socket_;
  Watchdog watchdog_;
  Doing doing_ = Doing::reading;
  std::optional<Response> interruption_;
};

}  // namespace earshot::net
