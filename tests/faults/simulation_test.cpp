// Random seats at a hosted table, while connections, the disk and the server itself come and go.

#include <list>

#include <doctest/doctest.h>
#include <spdlog/spdlog.h>

#include "../property/from_nothing.hpp"
#include "client.hpp"
#include "server/hosting/meters.hpp"
#include "server/keeping/checkpoints.hpp"
#include "server/table/vetting.hpp"
#include "simulated_server.hpp"
#include "tests/fuzz/stages.hpp"

namespace earshot::test {
namespace {

using hosting::HostedTable;
using Tally = std::map<std::string, int>;

const std::string& table_id = SimulatedServer::table_id;

/// A command's receipt is stored with it, so this notes each time that one takes effect.
constexpr const char* audit = R"sql(
  CREATE TABLE applied (request TEXT);
  CREATE TRIGGER on_receipt BEFORE INSERT ON records WHEN new.kind = 'receipt'
  BEGIN INSERT INTO applied VALUES (new.value ->> 'request'); END
)sql";

class Simulation {
 public:
  Simulation(unsigned seed, Tally& tally)
      : chance_{seed}, gambler_{fuzz::gambler(seed)}, tally_{tally} {
    SimulatedServer::seed_dice(seed);
    server_.emplace(folder_.database);
    store::WriteRows rows{table_id};
    for (const Row& row : fuzz::stage(seed)) rows.writes.push_back({Write::Verb::put, row});
    REQUIRE(store().commit(store::Commit{store::AddTable{table_id}, rows}));
    store::Database{folder_.database}.run_script(audit);
    for (const std::size_t place : {0, 0, 1, 2}) clients_.emplace_back(fuzz::seat_at(place));
    lull();
  }

  void move() {
    Client& client = *std::next(clients_.begin(), chance_.between(0, last_client()));
    if (chance_.one_in(6)) return mishap(client);
    if (!client.is_connected() && chance_.one_in(2)) connect(client);
    client.send(table(), {std::to_string(++commands_), command_for(client.tab)});
    for (int steps = chance_.between(0, 4); steps > 0; --steps) server_->step();
    for (Client& any : clients_) any.read(table(), chance_.between(0, 3));
    if (chance_.one_in(3)) disk_.mend();
  }

  /// Everyone comes back, and hears all that there is to hear.
  void lull() {
    disk_.mend();
    disk_.take_history();
    do {
      for (Client& client : clients_) connect(client);
      server_->settle();
      for (Client& client : clients_) client.read(table(), SIZE_MAX);
    } while (!std::ranges::all_of(clients_, &Client::is_connected));
  }

  void check_views_and_rows() {
    const std::vector<Row> rows = store().rows(table_id);
    Evening stored{rows};
    for (const Client& client : clients_) {
      REQUIRE(client.unanswered.empty());
      stored.tabs().push_back(client.tab);
    }
    check_patched_views_equal_fresh_ones(stored, /*with_deeds=*/true);
    check_every_pair_is_judged(without_deeds(rows));
    tally_["views compared"] += last_client() + 1;

    const auto imported = vetted(rows).and_then(
        [](const auto& anew) { return try_out(anew, hosting::real_surroundings()); });
    REQUIRE(reason_of(imported).value_or("") == "");
  }

  /// Those that did not take effect once if they were accepted, and never if they were refused.
  int miscounted_commands() {
    const Tally times = times_applied();
    int miscounted = 0;
    for (const Client& client : clients_) {
      for (const auto& [id, accepted] : client.accepted) {
        ++tally_[accepted ? "commands accepted" : "commands refused"];
        if ((times.contains(id) ? times.at(id) : 0) != (accepted ? 1 : 0)) ++miscounted;
      }
    }
    return miscounted;
  }

  /// It is run on the database at each restart.
  const char* sabotage = "";

 private:
  HostedTable& table() { return server_->table(); }
  store::Store& store() { return server_->store(); }
  int last_client() const { return static_cast<int>(clients_.size()) - 1; }

  Tally times_applied() const {
    store::Database database{folder_.database};
    Tally times;
    for (auto row = database.query("SELECT request FROM applied"); row.next();)
      ++times[row.text(0)];
    return times;
  }

  protocol::Command command_for(const Tab& tab) {
    if (!tab.view.prompts.empty() && chance_.one_in(2)) return gambler_.answer(tab);
    const auto rank = std::ranges::find_if(tab.view.order.ranks, &protocol::Rank::current);
    if (rank == tab.view.order.ranks.end() || rank->creatures.empty() || !chance_.one_in(3) ||
        !tab.view.tokens.contains(rank->creatures.front()))
      return gambler_.command(tab);
    return gambler_.move_in_fight(tab, rank->creatures.front());
  }

  void connect(Client& client) {
    if (client.is_connected()) return;
    const Tally times = times_applied();
    for (const protocol::Do& request : client.unanswered) {
      if (times.contains(request.id)) ++tally_["commands resent after they took effect"];
    }
    client.connect(table(), TabId{++tabs_});
  }

  void mishap(Client& client) {
    switch (chance_.between(1, 16)) {
      case 1:
      case 2: return restart();
      case 3: return rest();
      case 4: return name_checkpoint();
      case 5:
      case 6: return return_to_checkpoint();
      case 7:
        return client.tab.seat == founding_seat || chance_.one_in(2) ? join() : revoke(client);
      case 8:
      case 9: return disk_.fail_after(chance_.between(0, 20), Failure::full_disk);
      default: tally_["disconnects"] += client.is_connected(); client.disconnect(table());
    }
  }

  void restart() {
    for (Client& client : clients_) client.disconnect(table());
    server_.reset();
    disk_.mend();
    store::Database{folder_.database}.run_script(sabotage);
    server_.emplace(folder_.database);
    ++tally_["restarts"];
  }

  void rest() {
    for (Client& client : clients_) client.disconnect(table());
    server_->settle();
    const double loaded = hosting::meters().tables_loaded.Value();
    table().rest_if_idle({});
    server_->settle();
    tally_["idle unloadings"] += hosting::meters().tables_loaded.Value() < loaded;
  }

  /// Only the disk may refuse it.
  bool succeeds(const std::function<Result<>()>& blocking) {
    const Result<> result = server_->call(blocking);
    if (!result && !result.error().reason.ends_with("disk is full.")) FAIL(result.error().reason);
    return result.has_value();
  }

  void name_checkpoint() {
    const auto plan = [&](bool) { return keeping::naming_checkpoint(store(), table_id, "Here"); };
    succeeds([&] { return table().rewrite(plan); });
  }

  void return_to_checkpoint() {
    const std::string id = chance_.pick(store().checkpoints(table_id)).id;
    if (id.empty()) return name_checkpoint();
    const auto plan = [&](bool) { return keeping::returning_to_checkpoint(store(), table_id, id); };
    tally_["returns to a checkpoint"] += succeeds([&] { return table().rewrite(plan); });
  }

  void join() {
    SeatId seat{};
    const auto seat_player = [&](Table& table) {
      return table.seat_player(fmt::format("Player {}", ++commands_), {}).map([&](auto seated) {
        seat = seated.value;
        return HostedTable::Work{std::move(seated.outcome)};
      });
    };
    if (!succeeds([&] { return table().change(seat_player); })) return;
    ++tally_["joins"];
    connect(clients_.emplace_back(seat));
    lull();
  }

  void revoke(const Client& client) {
    if (!succeeds([&] { return table().revoke(client.tab.seat); })) return;
    ++tally_["revocations"];
    clients_.remove_if([&](const Client& other) { return &other == &client; });
  }

  Chance chance_;
  Gambler gambler_;
  Tally& tally_;
  Disk disk_;
  ScratchFolder folder_;
  std::optional<SimulatedServer> server_;
  std::list<Client> clients_;
  std::uint64_t tabs_ = 0;
  int commands_ = 0;
};

TEST_CASE("After any mishaps every patched view equals a fresh one, and no command happens twice") {
  spdlog::set_level(spdlog::level::off);  // Each failed commit is an error there.
  Tally tally;
  for (unsigned seed = 1; seed <= seeds(4); ++seed) {
    CAPTURE(seed);
    Simulation simulation{seed, tally};
    for (int move = 1; move <= 400; ++move) {
      CAPTURE(move);
      simulation.move();
      if (move % 100 != 0) continue;
      simulation.lull();
      simulation.check_views_and_rows();
    }
    REQUIRE(simulation.miscounted_commands() == 0);
    REQUIRE(hosting::meters().faults.Value() == 0);
  }
  tally["failed commits"] = static_cast<int>(hosting::meters().failed_commits.Value());
  for (const auto& [what, count] : tally) MESSAGE(what, ": ", count);
  for (const std::string what :
       {"commands accepted", "commands resent after they took effect", "restarts",
        "idle unloadings", "returns to a checkpoint", "failed commits"})
    CHECK_MESSAGE(tally[what] > 0, what);
}

TEST_CASE("The simulation does find a server that forgets its answers when it restarts") {
  spdlog::set_level(spdlog::level::off);
  Tally tally;
  int miscounted = 0;
  for (unsigned seed = 1; seed <= 10 && miscounted == 0; ++seed) {
    Simulation simulation{seed, tally};
    simulation.sabotage = "DELETE FROM records WHERE kind = 'receipt'";
    for (int move = 1; move <= 200; ++move) simulation.move();
    simulation.lull();
    miscounted = simulation.miscounted_commands();
  }
  CHECK(miscounted > 0);
}

}  // namespace
}  // namespace earshot::test
