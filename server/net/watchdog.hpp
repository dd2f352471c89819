#pragma once

// Heavy, and private to this folder.

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include <boost/asio/steady_timer.hpp>

namespace earshot::net {

/// Barks when bytes stall, or fall behind 8,000 a second, by more than its patience. For the
/// network's thread.
class Watchdog {
 public:
  using Clock = std::chrono::steady_clock;

  Watchdog(const boost::asio::any_io_executor& executor, Clock::duration patience,
           std::function<void()> bark)
      : timer_{executor},
        patience_{patience},
        bark_{std::make_shared<std::function<void()>>(std::move(bark))} {}

  void start() {
    due_ = Clock::now() + patience_;
    watch();
  }

  void stop() {
    due_ = Clock::time_point::max();
    timer_.cancel();
  }

  void feed(std::size_t bytes) {
    constexpr std::chrono::microseconds time_for_byte{125};
    due_ =
        std::min(due_ + (time_for_byte * static_cast<Clock::rep>(bytes)), Clock::now() + patience_);
  }

 private:
  void watch() {
    timer_.expires_at(due_);
    // A wait that has just ended can no longer be cancelled, and may outlive this.
    timer_.async_wait([this, alive = std::weak_ptr{bark_}](boost::system::error_code cancelled) {
      if (cancelled || alive.expired()) return;
      if (Clock::now() < due_) return watch();
      (*bark_)();
    });
  }

  boost::asio::steady_timer timer_;
  Clock::duration patience_;
  Clock::time_point due_;
  std::shared_ptr<std::function<void()>> bark_;
};

}  // namespace earshot::net
