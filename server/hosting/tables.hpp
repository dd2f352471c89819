#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "server/hosting/hosted_table.hpp"

namespace earshot::hosting {

/// Every table of a server: each on its own strand, all on one pool of threads and one committer.
class Tables {
 public:
  explicit Tables(store::Store& store);
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;
  /// Waits for the work under way.
  ~Tables();

  /// The id must be one of the store's.
  HostedTable& at(const std::string& id);

  /// Frees the memory of those that have had no tab and no work for that long.
  void rest(std::chrono::seconds idle);

 private:
  struct Pool;  ///< Keeps Asio out of this header.

  store::Store& store_;
  store::Committer committer_;
  std::unique_ptr<Pool> pool_;
  std::mutex mutex_;
  std::map<std::string, HostedTable> hosted_;
};

/// What stores a table that was just founded, under a new id.
store::Commit founding(const std::string& id, Made<Table> founded);

}  // namespace earshot::hosting
