#include "server/hosting/hosted_table.hpp"

#include <future>
#include <utility>

#include <spdlog/spdlog.h>

namespace earshot::hosting {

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
  submit({std::move(work), std::move(done)});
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
  submit({std::move(work), std::move(done)});
}

void HostedTable::disconnect(TabId tab) {
  auto work = [this, tab](Table& table) {
    return tabs_.erase(tab) > 0 ? Work{table.disconnect(tab)} : Work{};
  };
  submit({.work = work, .done = [](const Result<>& /*result*/) {}, .refusable = false});
}

Result<> HostedTable::change(std::function<Result<Work>(Table&)> work) {
  return await({.work = std::move(work), .done = [](const Result<>& /*result*/) {}});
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
  return await({.work = work, .done = done, .refusable = false});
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
  Result<Work> work = attempt(jobs_.front());
  if (!work) {
    finish_job(refusal_of(work));
    return;
  }
  auto& [writes, deliveries, fault] = work->outcome;
  if (fault) spdlog::error("Table {} rolled a command back: {:?}", id_, *fault);
  held_back_ = std::move(deliveries);

  store::Commit commit = std::move(work->also);
  if (!writes.empty()) commit.emplace_back(store::WriteRows{id_, std::move(writes)});
  if (commit.empty()) {
    finish_job({});
    return;
  }
  committer_.submit(std::move(commit), [this](const Result<>& committed) {
    strand_([this, committed] {
      if (!committed) {
        spdlog::error("Table {}: {}", id_, committed.error().reason);
        table_->roll_back();
      }
      finish_job(committed);
    });
  });
}

void HostedTable::finish_job(const Result<>& result) {
  const std::vector<Delivery> deliveries = std::exchange(held_back_, {});
  for (const auto& [tab, message] : deliveries) {
    if (result && tabs_.contains(tab)) tabs_.at(tab).socket->send(protocol::write_message(message));
  }
  jobs_.front().done(result);
  jobs_.pop_front();
  --unfinished_;
  if (!jobs_.empty()) strand_([this] { start_job(); });
}

Result<HostedTable::Work> HostedTable::attempt(const Job& job) {
  try {
    return load().and_then([&] { return job.work(*table_); });
  } catch (const std::exception& error) {
    spdlog::error("Table {} failed, and will be loaded again: {:?}", id_,
                  std::string_view{error.what()});
    unload();
    return refuse(
        "The table ran into a fault, so nothing changed. The server's log has the cause.");
  }
}

Result<> HostedTable::load() {
  if (table_) return {};
  auto loaded = Table::load(store_.rows(id_), real_surroundings());
  if (!loaded) {
    spdlog::error("Table {} cannot be loaded: {:?}", id_, loaded.error().reason);
    return refuse("The table cannot be loaded. The server's log has the cause.");
  }
  table_.emplace(std::move(*loaded));
  return {};
}

/// Its tabs come back by themselves, to the table as it was last committed.
void HostedTable::unload() {
  table_.reset();
  for (const auto& [id, tab] : std::exchange(tabs_, {})) tab.socket->close(net::CloseCode::trouble);
}

void HostedTable::displace_oldest_tab(SeatId seat) {
  std::vector<TabId> oldest_first;
  for (const auto& [id, tab] : tabs_) {
    if (tab.seat == seat) oldest_first.push_back(id);
  }
  if (oldest_first.size() <= most_tabs_of_seat) return;
  const TabId displaced = oldest_first[oldest_first.size() - most_tabs_of_seat - 1];
  tabs_.at(displaced).socket->close(net::CloseCode::displaced);
  disconnect(displaced);
}

}  // namespace earshot::hosting
