#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/store/store.hpp"

namespace earshot::store {

/// Commits on a thread of its own. All that arrives during one sync of the disk shares the next.
/// Its queue is as long as there are tables, at most, since each has one commit in flight.
class Committer {
 public:
  using Done = std::function<void(const Result<>&)>;

  explicit Committer(Store& store);
  Committer(const Committer&) = delete;
  Committer& operator=(const Committer&) = delete;
  ~Committer();

  /// `done` is called once, and must not block.
  void submit(Commit commit, Done done);

  /// Finishes what was submitted, and refuses whatever comes later.
  void stop();

 private:
  struct Batch {
    std::vector<Commit> commits;
    std::vector<Done> done;
  };

  /// Empty only after `stop`.
  Batch next_batch();
  void run();

  Store& store_;
  std::mutex mutex_;
  std::condition_variable wake_;
  Batch waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace earshot::store
