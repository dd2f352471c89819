// A failure at each write, truncation and sync that SQLite makes for a story.

#include <doctest/doctest.h>

#include "disk.hpp"
#include "server/store/format.hpp"
#include "server/store/store.hpp"
#include "stories.hpp"
#include "tests/fuzz/surroundings.hpp"

namespace earshot::test {
namespace {

namespace fs = std::filesystem;
using namespace store;

/// Every operation is tried with EARSHOT_LONG. Otherwise, one in so many.
std::size_t stride(std::size_t usually) {
  return seeds(1) > 1 ? 1 : usually;
}

std::vector<std::string> column_of(Database& database, const std::string& sql) {
  std::vector<std::string> values;
  for (auto row = database.query(sql); row.next();) values.push_back(row.text(0));
  return values;
}

/// The layout and every row, but for the server's random id and the times of writing.
std::string contents_of(const fs::path& file) {
  Database database{file};
  std::string all = column_of(database, "PRAGMA user_version").at(0);
  for (const std::string& sql : column_of(database, "SELECT sql FROM sqlite_schema")) all += sql;
  const auto selections = column_of(database, R"(
      SELECT format('SELECT json_array(%s) FROM %s ORDER BY 1',
                    group_concat(format('quote(%s)', part.name)), one.name)
      FROM sqlite_schema AS one, pragma_table_info(one.name) AS part
      WHERE one.type = 'table' AND part.name != 'written'
        AND (one.name, part.name) != ('server', 'id')
      GROUP BY one.name)");
  for (const std::string& selection : selections) {
    for (const std::string& row : column_of(database, selection)) all += row;
  }
  return all;
}

/// The store, on a disk whose history starts with an empty folder.
class Server {
 public:
  Server(Disk& disk, const Story& story, const char* pragmas) : pragmas_{pragmas} {
    disk.mend();
    disk.take_history();
    Database{folder.database}.run_script(story.first_sql.c_str());
  }

  /// It folds its log after the last step's answer, as often as a longer evening would.
  Result<> take(const Commit& step) {
    if (step.empty()) return start();
    store->tidy_up(/*pages_of_short_log=*/60);
    return store->commit(step);
  }

  ScratchFolder folder;
  std::unique_ptr<Store> store;

 private:
  /// As `serve` does.
  Result<> start() {
    store.reset();
    return with_database(folder.database, "read", format_of)
        .and_then([&](int format) {
          return format > 0 && format < format_version ? migrate(folder.database) : Result<>{};
        })
        .and_then([&] {
          return with_database(folder.database, "open", [&](Database& writer) {
            return prepare(writer).map([&] {
              writer.run_script(pragmas_);
              store = std::make_unique<Store>(folder.database, std::move(writer));
            });
          });
        });
  }

  const char* pragmas_;
};

/// A story as it goes when nothing fails, to compare with.
class Trials {
 public:
  explicit Trials(Story story, const char* pragmas = "")
      : story_{std::move(story)}, pragmas_{pragmas} {
    Server server{disk_, story_, pragmas_};
    states_.push_back(contents_of(server.folder.database));
    histories_.push_back(disk_.take_history());
    for (const Commit& step : story_.steps) {
      REQUIRE(reason_of(server.take(step)).value_or("") == "");
      histories_.push_back(disk_.take_history());
      states_.push_back(contents_of(server.folder.database));
    }
    REQUIRE(std::ranges::equal(server.store->rows(story_table), story_.last_rows, {}, &Row::value,
                               &Row::value));
  }

  /// Crashes after each operation, and as each step is acknowledged. Gives what went wrong.
  std::vector<std::string> crash_everywhere(std::size_t stride) {
    std::vector<std::string> losses;
    std::size_t operations = 0;
    std::size_t crashes = 0;
    Platter platter;
    platter.apply(histories_.front());
    const auto crash = [&](Crash kind, std::size_t least, std::size_t most) {
      ++crashes;
      if (const std::string loss = loss_in(platter, kind, least, most); !loss.empty())
        losses.push_back(fmt::format("after operation {}, in step {}, {}", operations, most, loss));
    };
    for (std::size_t step = 1; step < histories_.size(); ++step) {
      for (const Operation& operation : histories_[step]) {
        platter.apply(operation);
        if (++operations % stride != 0) continue;
        for (const Crash kind : {Crash::kill, Crash::power_cut, Crash::tearing})
          crash(kind, step - 1, step);
      }
      crash(Crash::power_cut, step, step);
    }
    MESSAGE(story_.steps.size(), " steps, ", operations, " operations, ", crashes, " crashes");
    return losses;
  }

  void fail_everywhere(Failure failure, std::size_t stride) {
    std::size_t passing = 0;
    for (; fail_after(passing, failure); passing += stride) disk_.mend();
    MESSAGE(fmt::format("{} failures, of which {} refused a step", passing / stride, refusals_));
    CHECK(std::exchange(refusals_, 0) > 0);
  }

 private:
  /// False if the story ends before that many operations.
  bool fail_after(std::size_t passing, Failure failure) {
    CAPTURE(passing);
    Server server{disk_, story_, pragmas_};
    disk_.fail_after(passing, failure);
    std::size_t done = 0;
    Result<> taken;
    // SQLite keeps quiet about a failure that costs nothing, and so may meet a full disk again.
    while (done < story_.steps.size() && (taken = server.take(story_.steps[done]))) ++done;
    if (!disk_.has_failed()) return false;

    Platter platter;
    platter.apply(disk_.take_history());
    if (!taken) {
      ++refusals_;
      INFO(taken.error().reason);
      const char* cause = failure == Failure::full_disk ? "disk is full" : "I/O error";
      REQUIRE(taken.error().reason.find(cause) != std::string::npos);
      // Readers go on, and see nothing of what was refused.
      if (server.store) REQUIRE((contents_of(server.folder.database) == states_[done]));
      disk_.mend();
      REQUIRE(loss_in(platter, Crash::tearing, done, done + 1) == "");
    }
    disk_.mend();
    for (const std::size_t last = std::min(done + 3, story_.steps.size()); done < last; ++done)
      REQUIRE(reason_of(server.take(story_.steps[done])).value_or("") == "");
    platter.apply(disk_.take_history());
    REQUIRE(loss_in(platter, Crash::power_cut, done, done) == "");
    return true;
  }

  /// Empty if the wreck opens whole, as it was after `least` steps or after `most`.
  std::string loss_in(const Platter& platter, Crash crash, std::size_t least, std::size_t most) {
    const ScratchFolder wreck;
    platter.write_wreck(crash, chance_, wreck.path);
    std::string loss;
    try {
      loss = loss_in(wreck.database, states_[least], states_[most]);
    } catch (const SqliteError& error) {
      loss = error.what();
    }
    disk_.take_history();
    return loss;
  }

  std::string loss_in(const fs::path& file, const std::string& least, const std::string& most) {
    Database database{file};
    if (const auto flaws = column_of(database, "PRAGMA integrity_check"); flaws.at(0) != "ok")
      return flaws.at(0);
    const std::string contents = contents_of(file);
    if (contents != least && contents != most) return "the rows are not those acknowledged";
    // The same rows load the same way, and that is the slow part.
    if (!loaded_.insert(contents).second) return "";
    const auto store = migrate(file).and_then([&] { return Store::open(file); });
    if (!store) return store.error().reason;
    for (const std::string& table : (*store)->tables()) {
      const auto loaded = Table::load((*store)->rows(table), fuzz::steady_surroundings());
      if (!loaded) return loaded.error().reason;
    }
    return "";
  }

  Disk disk_;
  Story story_;
  const char* pragmas_;
  Chance chance_{1};
  // The first of each is from before the first step.
  std::vector<std::string> states_;
  std::vector<std::vector<Operation>> histories_;
  std::set<std::string> loaded_;
  int refusals_ = 0;
};

void check_none(const std::vector<std::string>& losses) {
  if (!losses.empty()) FAIL(losses.size(), " losses, the first ", losses.front());
}

TEST_CASE("A crash at any write of an evening keeps exactly what was acknowledged") {
  check_none(Trials{typical_evening()}.crash_everywhere(stride(11)));
}

TEST_CASE("An error or a full disk at any write of an evening refuses a step, and play goes on") {
  Trials trials{typical_evening()};
  trials.fail_everywhere(Failure::error, stride(23));
  trials.fail_everywhere(Failure::full_disk, stride(29));
}

TEST_CASE("An upgrade that fails or crashes at any write is whole or undone") {
  Trials trials{upgrade()};
  check_none(trials.crash_everywhere(stride(3)));
  trials.fail_everywhere(Failure::error, stride(5));
  trials.fail_everywhere(Failure::full_disk, stride(7));
}

TEST_CASE("The crashes do find a store that syncs less") {
  CHECK_FALSE(
      Trials{typical_evening(), "PRAGMA synchronous = NORMAL"}.crash_everywhere(97).empty());
}

}  // namespace
}  // namespace earshot::test
