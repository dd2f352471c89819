#pragma once

#include <algorithm>
#include <chrono>

namespace earshot::hosting {

/// A limit on a rate that lets a burst through.
class Allowance {
 public:
  using Clock = std::chrono::steady_clock;

  Allowance(int each_second, int burst)
      : cost_{Clock::duration{std::chrono::seconds{1}} / each_second}, credit_{cost_ * burst} {}

  /// False if none is left, and then nothing is spent.
  bool spend(Clock::time_point now) {
    const Clock::time_point paid_off = std::max(paid_off_, now) + cost_;
    if (paid_off - now > credit_) return false;
    paid_off_ = paid_off;
    return true;
  }

 private:
  Clock::duration cost_;
  Clock::duration credit_;
  Clock::time_point paid_off_;
};

}  // namespace earshot::hosting
