#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace earshot::hosting {

/// A limit on a rate that lets a burst through.
class Allowance {
 public:
  using Clock = std::chrono::steady_clock;

  /// One more in each `interval`.
  Allowance(Clock::duration interval, int burst) : cost_{interval}, credit_{interval * burst} {}
  Allowance(int each_second, int burst)
      : Allowance{Clock::duration{std::chrono::seconds{1}} / each_second, burst} {}

  /// False if none is left, and then nothing is spent.
  bool spend(Clock::time_point now) {
    const Clock::time_point paid_off = std::max(paid_off_, now) + cost_;
    if (paid_off - now > credit_) return false;
    paid_off_ = paid_off;
    return true;
  }

  /// Spends whether or not enough is left, and gives how long it takes to be out of debt. A debt
  /// of more than a burst is forgiven.
  Clock::duration overdraw(Clock::time_point now, std::size_t count) {
    paid_off_ = std::min(std::max(paid_off_, now) + cost_of(count), now + (2 * credit_));
    return std::max(paid_off_ - now - credit_, Clock::duration{});
  }

  [[nodiscard]] Clock::duration cost_of(std::size_t count) const {
    return cost_ * static_cast<Clock::rep>(count);
  }
  [[nodiscard]] bool is_full(Clock::time_point now) const { return paid_off_ <= now; }

 private:
  Clock::duration cost_;
  Clock::duration credit_;
  Clock::time_point paid_off_;
};

}  // namespace earshot::hosting
