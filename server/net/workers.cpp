#include "server/net/workers.hpp"

#include <exception>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <unistd.h>

namespace earshot::net {
namespace {

namespace asio = boost::asio;

asio::awaitable<std::exception_ptr> run_meekly(const std::function<void()>& work) {
  // On Linux a priority belongs to one thread, and passes to those that it starts.
  [[maybe_unused]] thread_local const int niceness = nice(10);
  try {
    work();
  } catch (...) {
    co_return std::current_exception();
  }
  co_return nullptr;
}

}  // namespace

asio::awaitable<void> Workers::run(std::string lane, std::function<void()> work) {
  if (Lane& queue = lanes_[lane]; queue.running < most_in_lane) {
    ++queue.running;
  } else {
    asio::steady_timer turn{co_await asio::this_coro::executor,
                            asio::steady_timer::time_point::max()};
    queue.waiting.push_back(&turn);
    boost::system::error_code woken;
    co_await turn.async_wait(asio::redirect_error(asio::use_awaitable, woken));
  }
  const std::exception_ptr thrown =
      co_await asio::co_spawn(threads_, run_meekly(work), asio::use_awaitable);
  leave(lane);
  if (thrown) std::rethrow_exception(thrown);
}

void Workers::leave(const std::string& lane) {
  Lane& queue = lanes_.at(lane);
  if (!queue.waiting.empty()) {
    queue.waiting.front()->cancel();
    queue.waiting.pop_front();
  } else if (--queue.running == 0) {
    lanes_.erase(lane);
  }
}

}  // namespace earshot::net
