#pragma once

#include <chrono>
#include <stop_token>
#include <thread>

#include "server/hosting/tables.hpp"
#include "server/keeping/backups.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::keeping {

struct Routine {
  std::chrono::hours between_backups{};  ///< 0 for none.
  std::chrono::seconds idle{};           ///< After which a table without tabs leaves memory.
};

/// Backs up, sweeps and puts idle tables to rest, on a thread of its own, for as long as it exists.
class Chores {
 public:
  Chores(store::Store& store, hosting::Tables& tables, const store::DataFolder& data,
         const Backups& backups, Routine routine);

 private:
  void run(const std::stop_token& stop);
  Result<> back_up_if_due() const;

  store::Store& store_;
  hosting::Tables& tables_;
  const store::DataFolder& data_;
  const Backups& backups_;
  Routine routine_;
  std::jthread thread_;
};

}  // namespace earshot::keeping
