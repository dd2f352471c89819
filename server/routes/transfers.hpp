#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "protocol/api.hpp"

namespace earshot::routes {

struct Transfer {
  protocol::SeatAddress seat;
  std::string ticket;  ///< An uploader's own name for it.
  std::atomic<std::optional<int>> percent_cut;
};

/// The large files that are on their way in, or out. Any thread may use it.
class Transfers {
 public:
  static constexpr std::size_t most_at_table = 2;

  explicit Transfers(std::size_t most_at_once) : most_at_once_{most_at_once} {}

  /// Null if there are too many. It is under way until the last copy goes.
  std::shared_ptr<Transfer> begin(const protocol::SeatAddress& seat,
                                  const std::string& ticket = "");

  std::optional<protocol::ImportProgress> progress(const protocol::SeatAddress& seat,
                                                   const std::string& ticket);

 private:
  std::size_t most_at_once_;
  std::mutex mutex_;
  std::vector<std::weak_ptr<Transfer>> under_way_;
};

}  // namespace earshot::routes
