#include "server/keeping/chores.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/hosting/meters.hpp"
#include "server/keeping/sweep.hpp"
#include "server/store/snapshot.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Does a chore if its time has come. One that fails is logged, and waits like one that does not.
template <class Chore>
void do_every(Clock::duration interval, Clock::time_point& next, const Chore& chore) {
  if (Clock::now() < next) return;
  try {
    if (const Result<> done = chore(); !done) spdlog::error("{}", done.error().reason);
  } catch (const std::exception& error) {
    spdlog::error("A chore failed: {:?}", std::string_view{error.what()});
  }
  next = Clock::now() + interval;
}

bool has_changed_since(const fs::path& database, std::chrono::sys_seconds time) {
  // Even a reader touches the shared memory.
  return std::ranges::any_of(store::files_of(database), [&](const fs::path& file) {
    return !file.string().ends_with("-shm") && !fs::is_empty(file) &&
           std::chrono::file_clock::to_sys(fs::last_write_time(file)) >= time;
  });
}

void report(const Backup& backup) {
  if (backup.reason == Reason::automatic)
    hosting::meters().last_backup.Set(static_cast<double>(backup.time.time_since_epoch().count()));
}

}  // namespace

Chores::Chores(store::Store& store, hosting::Tables& tables, const store::DataFolder& data,
               const Backups& backups, Routine routine)
    : store_{store},
      tables_{tables},
      data_{data},
      backups_{backups},
      routine_{routine},
      thread_{[this](const std::stop_token& stop) { run(stop); }} {}

void Chores::run(const std::stop_token& stop) {
  [[maybe_unused]] const int niceness = nice(10);  // Of this thread alone.
  const auto tick = std::min<Clock::duration>(routine_.idle, 1min);
  Clock::time_point next_backup;
  Clock::time_point next_sweep;
  std::mutex mutex;
  std::condition_variable_any stopping;
  for (std::unique_lock lock{mutex}; !stop.stop_requested();) {
    do_every(15min, next_backup, [&] { return back_up_if_due(); });
    do_every(24h, next_sweep, [&] { return sweep(store_, tables_, data_, stop); });
    tables_.rest(routine_.idle);
    stopping.wait_for(lock, stop, tick, [] { return false; });
  }
}

Result<> Chores::back_up_if_due() const {
  if (routine_.between_backups == 0h) return {};
  const auto now = std::chrono::system_clock::now();
  std::optional<std::chrono::sys_seconds> last;
  for (const Backup& backup : backups_.all()) {
    report(backup);
    if (rotates(backup.reason) && backup.time <= now + 1min) last = backup.time;
  }
  if (last && (now - *last < routine_.between_backups ||
               !has_changed_since(store::database_in(data_.path()), *last)))
    return {};
  return backups_.make(Reason::automatic).map([](const Backup& backup) {
    report(backup);
    spdlog::info("Backed up to {:?}.", backup.folder.string());
  });
}

}  // namespace earshot::keeping
