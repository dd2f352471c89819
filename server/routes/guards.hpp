#pragma once

// The limits on how often, and how many at once. docs/limits.md states them for users.

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "server/hosting/allowance.hpp"
#include "server/routes/transfers.hpp"

namespace earshot::routes {

/// An allowance for each of many askers. Any thread may use it.
class Throttle {
 public:
  Throttle(std::chrono::milliseconds interval, int burst) : fresh_{interval, burst} {}

  bool admits(const std::string& asker);

 private:
  hosting::Allowance fresh_;
  std::mutex mutex_;
  std::map<std::string, hosting::Allowance> askers_;
  std::size_t tidy_at_ = 0;
};

struct Guards {
  Transfers imports{4};  ///< Each may be held whole in memory.
  Transfers exports{8};
  Throttle wrong_links{std::chrono::seconds{6}, 20};      ///< Of an address.
  Throttle joins{std::chrono::seconds{6}, 40};            ///< Of an address, at one table.
  Throttle rewrites{std::chrono::seconds{2}, 30};         ///< Of a table.
  Throttle requests{std::chrono::milliseconds{50}, 300};  ///< A seat's or a link's.
};

}  // namespace earshot::routes
