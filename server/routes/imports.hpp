#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "protocol/api.hpp"

namespace earshot::routes {

/// The uploads under way. Any thread may use it.
class Imports {
 public:
  /// Each is held whole in memory.
  static constexpr std::size_t most_at_once = 4;

  struct Import {
    protocol::SeatAddress seat;
    std::string ticket;  ///< The uploader's own name for it.
    std::atomic<std::optional<int>> percent_cut;
  };

  /// Null if there are too many. It is under way until the last copy goes.
  std::shared_ptr<Import> begin(const protocol::SeatAddress& seat, const std::string& ticket);

  std::optional<protocol::ImportProgress> progress(const protocol::SeatAddress& seat,
                                                   const std::string& ticket);

 private:
  std::mutex mutex_;
  std::vector<std::weak_ptr<Import>> under_way_;
};

}  // namespace earshot::routes
