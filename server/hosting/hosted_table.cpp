#include "server/hosting/hosted_table.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include <malloc.h>
#include <spdlog/spdlog.h>

#include "server/hosting/meters.hpp"
#include "server/table/vetting.hpp"

namespace earshot::hosting {

namespace {

using Clock = std::chrono::steady_clock;

bool outdates_table(const store::Change& change) {
  return std::holds_alternative<store::WriteRows>(change) ||
         std::holds_alternative<store::SetDeleted>(change);
}

}  // namespace

Surroundings real_surroundings() {
  return {.now = std::chrono::system_clock::now,
          .die = [](int sides, std::string_view /*stream*/) { return store::roll_die(sides); }};
}

std::string id_of(const protocol::Request& request) {
  return std::visit([](const auto& any) { return any.id; }, request);
}

HostedTable::HostedTable(std::string id, const store::Store& store, store::Committer& committer,
                         Strand strand)
    : id_{std::move(id)}, store_{store}, committer_{committer}, strand_{std::move(strand)} {}

void HostedTable::connect(TabId tab, SeatId seat, const std::shared_ptr<net::Socket>& socket) {
  auto work = [this, tab, seat, socket](Table& table) {
    if (!table.card(seat)) {  // It was revoked while this tab was on its way.
      socket->close(net::CloseCode::not_seated);
      return Work{};
    }
    tabs_.emplace(tab, Tab{seat, socket});
    displace_oldest_tab(seat);
    return Work{table.connect(tab, seat)};
  };
  auto done = [socket](const Result<>& connected) {
    if (connected) return;
    socket->send(protocol::write_message(protocol::Refused{.reason = connected.error().reason}));
    socket->close(net::CloseCode::trouble);
  };
  submit({loaded(std::move(work)), std::move(done)});
}

void HostedTable::receive(TabId tab, protocol::Request request,
                          const std::shared_ptr<net::Socket>& socket) {
  auto done = [socket, id = id_of(request)](const Result<>& result) {
    if (result) return;
    socket->send(protocol::write_message(protocol::Refused{id, result.error().reason}));
  };
  auto work = [this, tab, request = std::move(request)](Table& table) {
    return tabs_.contains(tab) ? Work{table.receive(tab, request)} : Work{};
  };
  submit({loaded(std::move(work)), std::move(done)});
}

void HostedTable::disconnect(TabId tab) {
  auto work = [this, tab] { return tabs_.erase(tab) > 0 ? Work{table_->disconnect(tab)} : Work{}; };
  submit({.work = work, .refusable = false});
}

Allowance::Clock::duration HostedTable::take_in(std::size_t frame_bytes) {
  constexpr std::size_t least_kilobytes = 2;
  const std::size_t kilobytes = std::max(frame_bytes / 1'000, least_kilobytes);
  // So that a step waits only a moment while another seat floods the table.
  const auto own_share = intake_.cost_of(kilobytes * 4 * most_tabs_of_seat);
  return std::min(intake_.overdraw(Clock::now(), kilobytes), own_share);
}

Result<> HostedTable::change(std::function<Result<Work>(Table&)> work) {
  return await({loaded(std::move(work))});
}

Result<> HostedTable::revoke(SeatId seat) {
  bool dropped = false;
  auto work = [&](Table& table) {
    return table.remove_seat(seat).map([&](Outcome outcome) {
      dropped = true;
      return Work{std::move(outcome), {store::Revoke{{store::RightKind::seat, id_, seat}}}};
    });
  };
  // If the commit failed, the tabs come back by themselves.
  auto done = [&](const Result<>& revoked) {
    if (!dropped) return;
    std::erase_if(tabs_, [&](const auto& entry) {
      if (entry.second.seat != seat) return false;
      entry.second.socket->close(revoked ? net::CloseCode::not_seated : net::CloseCode::trouble);
      return true;
    });
  };
  return await({.work = loaded(work), .done = done, .refusable = false});
}

void HostedTable::recall_tabs(SeatId seat) {
  auto work = [this, seat] {
    for (const auto& [id, tab] : tabs_) {
      if (tab.seat == seat) dismiss(id, net::CloseCode::trouble);
    }
    return Work{};
  };
  submit({.work = work, .refusable = false});
}

Result<> HostedTable::rewrite(const std::function<Result<store::Commit>(bool has_tabs)>& plan) {
  bool outdated = false;
  auto work = [&] {
    return plan(!tabs_.empty()).map([&](store::Commit commit) {
      outdated = std::ranges::any_of(commit, outdates_table);
      return Work{.also = std::move(commit)};
    });
  };
  auto done = [&](const Result<>& committed) {
    if (committed && outdated) reload();
  };
  return await({.work = work, .done = done, .refusable = false});
}

std::optional<std::string> HostedTable::trouble() {
  auto work = [this] {
    Result<> sound = load();
    if (sound && has_failed_) sound = try_out(store_.rows(id_), real_surroundings());
    has_failed_ = has_failed_ && !sound;
    return sound.map([] { return Work{}; });
  };
  return reason_of(await({.work = work, .refusable = false}));
}

void HostedTable::rest_if_idle(std::chrono::seconds idle) {
  strand_([this, idle] {
    if (!table_ || !jobs_.empty() || !tabs_.empty() || Clock::now() - last_work_ < idle) return;
    unload();
    malloc_trim(0);  // Or the allocator would keep most of it.
  });
}

std::function<Result<HostedTable::Work>()> HostedTable::loaded(
    std::function<Result<Work>(Table&)> work) {
  return [this, work = std::move(work)]() -> Result<Work> {
    // The cause can name what is hidden.
    if (!load()) return refuse("The table cannot be loaded. Its DM's home page says why.");
    return work(*table_);
  };
}

Result<> HostedTable::await(Job job) {
  const auto promise = std::make_shared<std::promise<Result<>>>();
  job.done = [promise, done = std::move(job.done)](const Result<>& result) {
    done(result);
    promise->set_value(result);
  };
  auto future = promise->get_future();
  submit(std::move(job));
  return future.get();
}

// Jobs are counted here, before the strand, whose own queue has no bound.
void HostedTable::submit(Job job) {
  const bool full = unfinished_.fetch_add(1) >= most_waiting_jobs;
  if (full && job.refusable) {
    --unfinished_;
    job.done(refuse("The table is too busy. Try again in a moment."));
    return;
  }
  strand_([this, job = std::move(job)]() mutable {
    jobs_.push_back(std::move(job));
    if (jobs_.size() == 1) start_job();
  });
}

void HostedTable::start_job() {
  const auto started = Clock::now();
  Result<Work> work = attempt(jobs_.front().work);
  observe_since(started, meters().job_seconds);
  if (!work) {
    finish_job(refusal_of(work));
    return;
  }
  auto& [writes, deliveries, fault] = work->outcome;
  if (fault) {
    meters().faults.Increment();
    spdlog::error("Table {} rolled a command back: {:?}", id_, *fault);
  }
  store::Commit commit = std::move(work->also);
  const bool changed_table = !writes.empty();
  if (changed_table) commit.emplace_back(store::WriteRows{id_, std::move(writes)});
  if (commit.empty()) {
    send(letters_of(deliveries));
    finish_job({});
    return;
  }
  // The committer sends them itself, which spares the tabs the wait for one more thread to wake.
  committer_.submit(
      std::move(commit), [this, changed_table, letters = letters_of(deliveries),
                          submitted = Clock::now()](const Result<>& committed) mutable {
        observe_since(submitted, meters().commit_seconds);
        if (committed) send(std::move(letters));
        strand_([this, changed_table, committed] { end_commit(committed, changed_table); });
      });
}

void HostedTable::end_commit(const Result<>& committed, bool changed_table) {
  if (!committed) {
    meters().failed_commits.Increment();
    spdlog::error("Table {}: {}", id_, committed.error().reason);
    if (changed_table) table_->roll_back();
  }
  finish_job(committed);
}

void HostedTable::finish_job(const Result<>& result) {
  jobs_.front().done(result);
  jobs_.pop_front();
  --unfinished_;
  last_work_ = Clock::now();
  if (!jobs_.empty()) strand_([this] { start_job(); });
}

std::vector<HostedTable::Letter> HostedTable::letters_of(
    const std::vector<Delivery>& deliveries) const {
  std::vector<Letter> letters;
  for (const auto& [tab, message] : deliveries) {
    if (tabs_.contains(tab))
      letters.push_back({tabs_.at(tab).socket, protocol::write_message(message)});
  }
  return letters;
}

void HostedTable::send(std::vector<Letter> letters) {
  for (auto& [socket, text] : letters) socket->send(std::move(text));
}

Result<HostedTable::Work> HostedTable::attempt(const std::function<Result<Work>()>& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    meters().faults.Increment();
    spdlog::error("Table {} failed, and will be loaded again: {:?}", id_,
                  std::string_view{error.what()});
    has_failed_ = true;
    // Its tabs come back by themselves, to the table as it was last committed.
    unload();
    close_tabs(net::CloseCode::trouble);
    return refuse(
        "The table ran into a fault, so nothing changed. The server's log has the cause.");
  }
}

Result<> HostedTable::load() {
  if (table_) return {};
  if (!store_.has_table(id_)) return refuse("The table has been deleted.");
  auto table = Table::load(store_.rows(id_), real_surroundings());
  if (!table) {
    spdlog::error("Table {} cannot be loaded: {:?}", id_, table.error().reason);
    return refusal_of(table);
  }
  table_.emplace(std::move(*table));
  meters().tables_loaded.Increment();
  return {};
}

void HostedTable::unload() {
  if (table_) meters().tables_loaded.Decrement();
  table_.reset();
}

void HostedTable::reload() {
  unload();
  const auto reseated = attempt([this] {
    if (!store_.has_table(id_)) close_tabs(net::CloseCode::not_seated);
    if (tabs_.empty()) return Result<Work>{};
    return load().map([this] {
      for (const auto& [id, tab] : tabs_)
        send(letters_of(table_->connect(id, tab.seat).deliveries));
      return Work{};
    });
  });
  if (!reseated) close_tabs(net::CloseCode::trouble);
}

void HostedTable::close_tabs(net::CloseCode code) {
  for (const auto& [id, tab] : std::exchange(tabs_, {})) tab.socket->close(code);
}

void HostedTable::displace_oldest_tab(SeatId seat) {
  std::vector<TabId> oldest_first;
  for (const auto& [id, tab] : tabs_) {
    if (tab.seat == seat) oldest_first.push_back(id);
  }
  if (oldest_first.size() <= most_tabs_of_seat) return;
  dismiss(oldest_first[oldest_first.size() - most_tabs_of_seat - 1], net::CloseCode::displaced);
}

void HostedTable::dismiss(TabId tab, net::CloseCode code) {
  tabs_.at(tab).socket->close(code);
  disconnect(tab);
}

}  // namespace earshot::hosting
