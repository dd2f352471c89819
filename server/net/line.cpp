#include "server/net/line.hpp"

#include <boost/beast/core/stream_traits.hpp>

namespace earshot::net {

Line::Line(boost::asio::ip::tcp::socket socket, Watchdog::Clock::duration patience)
    : socket_{std::move(socket)},
      watchdog_{socket_.get_executor(), patience, [this] { time_out(); }} {}

void Line::begin(Doing doing) {
  doing_ = doing;
  if (doing == Doing::working) return watchdog_.stop();
  watchdog_.start();
}

void Line::interrupt(Response reason) {
  interruption_ = std::move(reason);
  boost::system::error_code gone;
  if (doing_ == Doing::reading)
    gone = socket_.shutdown(boost::asio::socket_base::shutdown_receive, gone);
  if (doing_ == Doing::writing) boost::beast::close_socket(socket_);
}

void Line::time_out() {
  interrupt(failure(Status::too_slow, "The request came too slowly, or stalled."));
}

}  // namespace earshot::net
