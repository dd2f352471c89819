#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/hosting/allowance.hpp"
#include "server/net/socket.hpp"
#include "server/store/committer.hpp"
#include "server/table/table.hpp"

namespace earshot::hosting {

/// Runs tasks one at a time, in the order given.
using Strand = std::function<void(std::function<void()>)>;

/// The real clock and real dice.
Surroundings real_surroundings();

/// A table joined to its storage and its sockets. Any thread may use it. The work is done on the
/// table's strand, in order of arrival, and waits while a commit is in flight.
class HostedTable {
 public:
  static constexpr std::size_t most_waiting_jobs = 2'000;
  static constexpr std::size_t most_tabs_of_seat = 8;
  static constexpr int kilobytes_each_second = 2'000;
  static constexpr int kilobytes_in_burst = 4'000;

  /// A table's outcome, and whatever else must be in the same commit.
  struct Work {
    Outcome outcome;
    store::Commit also;
  };

  /// The table is loaded when it is first needed.
  HostedTable(std::string id, const store::Store& store, store::Committer& committer,
              Strand strand);

  /// A newer tab has a greater id.
  void connect(TabId tab, SeatId seat, const std::shared_ptr<net::Socket>& socket);
  void receive(TabId tab, protocol::Request request, const std::shared_ptr<net::Socket>& socket);
  void disconnect(TabId tab);

  /// Counts a frame against what all of the table's tabs may send together, and gives how long its
  /// own tab must now wait. Only for the network's thread.
  Allowance::Clock::duration take_in(std::size_t frame_bytes);

  /// Blocks until the work is committed and delivered, so it is not for a strand to call.
  Result<> change(std::function<Result<Work>(Table&)> work);

  /// Removes a seat with its link, and closes its tabs. It blocks like `change`.
  Result<> revoke(SeatId seat);

  /// Has a seat's tabs connect anew, which only those can whose browsers still hold it.
  void recall_tabs(SeatId seat);

  /// Commits what `plan` gives, between two commands and without loading the table. If that changes
  /// its rows it is loaded anew, and each tab gets a fresh view. `plan` is told whether there are
  /// any tabs. It blocks like `change`.
  Result<> rewrite(const std::function<Result<store::Commit>(bool has_tabs)>& plan);

  /// Why it does not load, in words that are only for its DM. It blocks like `change`.
  std::optional<std::string> trouble();

  /// Frees its memory if it has had no tab and no work for that long.
  void rest_if_idle(std::chrono::seconds idle);

  /// Blocks like `change`.
  template <class Ask>
  auto read(const Ask& ask) {
    decltype(ask(std::declval<const Table&>())) answer;
    return change([&](const Table& table) {
             answer = ask(table);
             return Work{};
           })
        .map([&] { return std::move(answer); });
  }

 private:
  struct Job {
    std::function<Result<Work>()> work;
    /// On the strand, unless it is turned away.
    std::function<void(const Result<>&)> done = [](const Result<>& /*result*/) {};
    bool refusable = true;  ///< Whether a full queue may turn it away.
  };

  struct Tab {
    SeatId seat{};
    std::shared_ptr<net::Socket> socket;
  };

  struct Letter {
    std::shared_ptr<net::Socket> socket;
    std::string text;
  };

  /// Work that needs the table in memory.
  std::function<Result<Work>()> loaded(std::function<Result<Work>(Table&)> work);

  /// Blocks until the job is done.
  Result<> await(Job job);
  void submit(Job job);
  void start_job();
  void end_commit(const Result<>& committed, bool changed_table);
  void finish_job(const Result<>& result);
  Result<Work> attempt(const std::function<Result<Work>()>& work);
  Result<> load();
  void unload();
  void reload();
  void close_tabs(net::CloseCode code);
  [[nodiscard]] std::vector<Letter> letters_of(const std::vector<Delivery>& deliveries) const;
  static void send(std::vector<Letter> letters);
  void displace_oldest_tab(SeatId seat);
  void dismiss(TabId tab, net::CloseCode code);

  std::string id_;
  const store::Store& store_;
  store::Committer& committer_;
  Strand strand_;
  std::atomic<std::size_t> unfinished_ = 0;
  Allowance intake_{kilobytes_each_second, kilobytes_in_burst};

  // Only the strand touches these.
  std::optional<Table> table_;
  std::deque<Job> jobs_;  ///< The first is under way.
  std::map<TabId, Tab> tabs_;
  std::chrono::steady_clock::time_point last_work_;
  bool has_failed_ = false;  ///< It may load, and yet be unable to make a view.
};

std::string id_of(const protocol::Request& request);

}  // namespace earshot::hosting
