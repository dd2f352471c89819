#pragma once

#include <condition_variable>
#include <deque>
#include <future>

#include "disk.hpp"
#include "server/hosting/hosted_table.hpp"

namespace earshot::test {

/// A real hosted table, committer and store, whose strand runs only when it is told to. Its dice
/// are seeded, so a simulation repeats. Destroying it is a kill: what is on the strand is lost.
class SimulatedServer {
 public:
  static inline const std::string table_id = "simulated";

  explicit SimulatedServer(const std::filesystem::path& database);
  SimulatedServer(const SimulatedServer&) = delete;
  SimulatedServer& operator=(const SimulatedServer&) = delete;
  ~SimulatedServer();

  /// For all servers from now on.
  static void seed_dice(unsigned seed);

  store::Store& store() { return *store_; }
  hosting::HostedTable& table() { return table_; }

  /// Runs one task, if there is any. What it commits is then stored, and nobody has been told.
  bool step();
  void settle();

  /// Makes a call that blocks, behind all that is waiting, as a route would.
  Result<> call(const std::function<Result<>()>& blocking);

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> tasks_;
  std::unique_ptr<store::Store> store_;
  store::Committer committer_{*store_};
  hosting::HostedTable table_;
};

}  // namespace earshot::test
