#include <deque>
#include <latch>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "scratch_store.hpp"
#include "server/hosting/allowance.hpp"
#include "server/hosting/tables.hpp"

namespace earshot::hosting {
namespace {

using namespace std::chrono_literals;

struct RecordingSocket : net::Socket {
  void send(std::string text) override { received += text; }
  void close(net::CloseCode code) override { closed = code; }
  [[nodiscard]] bool got(const char* text) const {
    return received.find(text) != std::string::npos;
  }

  std::string received;
  std::optional<net::CloseCode> closed;
};

/// The demo, on a strand that the test runs by hand.
struct Hosted : store::ScratchStore {
  Hosted() { REQUIRE(store->commit(founding("demo", Table::found_demo(real_surroundings())))); }

  Strand strand() {
    return [this](std::function<void()> task) {
      const std::scoped_lock lock{mutex};
      tasks.push_back(std::move(task));
    };
  }

  /// Runs what is on the strand now, and nothing that arrives meanwhile.
  void step() {
    std::unique_lock lock{mutex};
    const auto due = std::exchange(tasks, {});
    lock.unlock();
    for (const auto& task : due) task();
  }

  std::mutex mutex;
  std::deque<std::function<void()>> tasks;
  store::Committer committer{*store};
  HostedTable table{"demo", *store, committer, strand()};
  std::shared_ptr<RecordingSocket> first = std::make_shared<RecordingSocket>();
  std::shared_ptr<RecordingSocket> second = std::make_shared<RecordingSocket>();
};

TEST_CASE_FIXTURE(Hosted, "Nobody hears of a command, and nobody connects, before its commit") {
  table.connect(TabId{1}, founding_seat, first);
  step();
  std::latch slow_disk{1};
  committer.submit({}, [&](const Result<>& /*committed*/) { slow_disk.wait(); });
  table.receive(TabId{1}, protocol::Do{"1", protocol::Chat{"Listen!"}}, first);
  table.connect(TabId{2}, founding_seat, second);
  step();
  CHECK_FALSE(first->got("Listen!"));
  CHECK(second->received.empty());

  slow_disk.count_down();
  committer.stop();
  step();
  CHECK(first->got("Listen!"));
  step();
  CHECK(second->got("Listen!"));
}

TEST_CASE_FIXTURE(Hosted, "A table with a full queue turns work away at once") {
  for (std::size_t i = 0; i < HostedTable::most_waiting_jobs; ++i) {
    table.receive(TabId{1}, protocol::Ask{"waits"}, first);
  }
  CHECK(first->received.empty());
  table.receive(TabId{1}, protocol::Ask{"one too many"}, first);
  CHECK(first->got("one too many"));
  CHECK(first->got("too busy"));

  step();
  table.connect(TabId{2}, founding_seat, second);
  step();
  CHECK(second->got(R"("type":"view")"));
}

TEST_CASE_FIXTURE(Hosted, "A table that cannot be loaded says so") {
  store::Database{file}.run("UPDATE records SET value = 'torn'");
  table.connect(TabId{1}, founding_seat, first);
  step();
  CHECK(first->got("cannot be loaded"));
  CHECK(first->closed == net::CloseCode::trouble);
}

TEST_CASE("An allowance lets a burst through, then its rate, and saves up no more than a burst") {
  Allowance allowance{10, 3};
  const auto spend_all = [&](std::chrono::milliseconds at) {
    int spent = 0;
    while (allowance.spend(Allowance::Clock::time_point{at})) ++spent;
    return spent;
  };
  CHECK(spend_all(0ms) == 3);
  CHECK(spend_all(99ms) == 0);
  CHECK(spend_all(200ms) == 2);
  CHECK(spend_all(1h) == 3);
}

TEST_CASE("An overdrawn allowance says how long its debt takes, which is never more than a burst") {
  Allowance allowance{10, 3};
  const Allowance::Clock::time_point start{};
  CHECK(allowance.overdraw(start, 3) == 0ms);
  CHECK(allowance.overdraw(start, 2) == 200ms);
  CHECK(allowance.overdraw(start + 200ms, 1) == 100ms);
  CHECK_FALSE(allowance.is_full(start + 599ms));
  CHECK(allowance.is_full(start + 600ms));
  CHECK(allowance.overdraw(start + 1s, 1'000) == 300ms);
}

}  // namespace
}  // namespace earshot::hosting
