#include "server/hosting/tables.hpp"

#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

namespace earshot::hosting {

namespace asio = boost::asio;

// A table takes one thread at most. There are more than cores, so that a few with slow work do not
// make the others queue.
struct Tables::Pool {
  asio::thread_pool threads{std::thread::hardware_concurrency() + 4};
};

Tables::Tables(store::Store& store)
    : store_{store}, committer_{store}, pool_{std::make_unique<Pool>()} {}

// In this order, because a finished commit posts to the pool.
Tables::~Tables() {
  committer_.stop();
  pool_->threads.join();
}

HostedTable& Tables::at(const std::string& id) {
  const std::scoped_lock lock{mutex_};
  if (hosted_.contains(id)) return hosted_.at(id);
  Strand strand = [strand = asio::make_strand(pool_->threads)](std::function<void()> task) {
    asio::post(strand, std::move(task));
  };
  return hosted_.try_emplace(id, id, store_, committer_, std::move(strand)).first->second;
}

void Tables::rest(std::chrono::seconds idle) {
  const std::scoped_lock lock{mutex_};
  for (auto& [id, table] : hosted_) table.rest_if_idle(idle);
}

store::Commit founding(const std::string& id, Made<Table> founded) {
  return {store::AddTable{id}, store::WriteRows{id, std::move(founded.outcome.writes)}};
}

}  // namespace earshot::hosting
