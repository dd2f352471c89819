#pragma once

// Heavy, and private to this folder.

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

namespace earshot::net {

/// The threads that run the site. They yield the processor to the tables, and one lane takes only a
/// few of them, so that a table with slow requests holds up no other. For the network's thread.
class Workers {
 public:
  /// Waits for a turn in the lane, and then for `work`, whose exception it passes on.
  boost::asio::awaitable<void> run(std::string lane, std::function<void()> work);

  void join() { threads_.join(); }

 private:
  static constexpr std::size_t most_in_lane = 6;

  struct Lane {
    std::size_t running = 0;
    std::deque<boost::asio::steady_timer*> waiting;
  };

  void leave(const std::string& lane);

  boost::asio::thread_pool threads_{4 * most_in_lane};
  std::map<std::string, Lane> lanes_;
};

}  // namespace earshot::net
