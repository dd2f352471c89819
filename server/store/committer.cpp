#include "server/store/committer.hpp"

#include <utility>

namespace earshot::store {

Committer::Committer(Store& store) : store_{store}, thread_{[this] { run(); }} {}

Committer::~Committer() {
  stop();
}

void Committer::submit(Commit commit, Done done) {
  std::unique_lock lock{mutex_};
  if (stopping_) {
    lock.unlock();
    done(refuse("The server is stopping."));
    return;
  }
  waiting_.commits.push_back(std::move(commit));
  waiting_.done.push_back(std::move(done));
  wake_.notify_one();
}

void Committer::stop() {
  {
    const std::scoped_lock lock{mutex_};
    stopping_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

Committer::Batch Committer::next_batch() {
  std::unique_lock lock{mutex_};
  wake_.wait(lock, [&] { return stopping_ || !waiting_.commits.empty(); });
  return std::exchange(waiting_, {});
}

void Committer::run() {
  for (Batch batch = next_batch(); !batch.commits.empty(); batch = next_batch()) {
    const Result<> together = store_.commit(batch.commits);
    // One table's failure is not another's, so after a shared one each tries alone.
    const bool settled = together || batch.commits.size() == 1;
    for (std::size_t i = 0; i < batch.commits.size(); ++i) {
      batch.done[i](settled ? together : store_.commit(batch.commits[i]));
    }
    store_.tidy_up();
  }
}

}  // namespace earshot::store
