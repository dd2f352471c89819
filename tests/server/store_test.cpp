#include <fstream>
#include <future>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "scratch_store.hpp"
#include "server/store/committer.hpp"

namespace earshot::store {
namespace {

using Values = std::vector<std::string>;
using enum Write::Verb;

WriteRows row(const std::string& table, Write::Verb verb, const std::string& key,
              const std::string& value = "") {
  return {table, {{verb, {"note", key, value}}}};
}

Values values(const Store& store, const std::string& table) {
  Values all;
  for (const Row& found : store.rows(table)) all.push_back(found.value);
  return all;
}

TEST_CASE_FIXTURE(ScratchStore, "Rows come back byte for byte, each to its own table") {
  const std::string awkward{"'); DROP TABLE records; \0\xff", 26};
  REQUIRE(store->commit({AddTable{"a"}, AddTable{"b"}, row("a", put, "1", awkward),
                         row("a", put, "2"), row("b", put, "1", "other")}));
  store = Store::open(file).value();
  CHECK(values(*store, "a") == Values{awkward, ""});
  CHECK(store->tables() == Values{"a", "b"});
}

TEST_CASE_FIXTURE(ScratchStore, "A shelved row is kept but not loaded, and an erased one is gone") {
  REQUIRE(store->commit({AddTable{"a"}, row("a", put, "1", "old"), row("a", put, "2", "gone")}));
  REQUIRE(store->commit({row("a", shelve, "1"), row("a", erase, "2")}));
  CHECK(values(*store, "a").empty());
  {
    Database raw{file};
    auto kept = raw.query("SELECT group_concat(value) FROM records");
    REQUIRE(kept.next());
    CHECK(kept.text(0) == "old");
  }
  REQUIRE(store->commit(Commit{row("a", put, "1", "new")}));
  CHECK(values(*store, "a") == Values{"new"});
}

TEST_CASE_FIXTURE(ScratchStore, "A commit that fails half way stores nothing") {
  const Digest browser = digest_of("cookie");
  CHECK_FALSE(store->commit(
      {AddTable{"a"}, Grant{browser, {RightKind::host}}, row("missing", put, "1", "x")}));
  CHECK(store->tables().empty());
  CHECK(store->rights(browser).empty());
  CHECK(store->commit(Commit{AddTable{"a"}}));
}

TEST_CASE_FIXTURE(ScratchStore, "A seat's new link ends its own last link and no other") {
  const Right first{RightKind::seat, "a", SeatId{1}};
  const Right second{RightKind::seat, "a", SeatId{2}};
  const Right elsewhere{RightKind::seat, "b", SeatId{1}};
  REQUIRE(store->commit({AddLink{digest_of("old"), first}, AddLink{digest_of("second"), second},
                         AddLink{digest_of("elsewhere"), elsewhere},
                         AddLink{digest_of("new"), first}}));
  CHECK_FALSE(store->link(digest_of("old")));
  CHECK(store->link(digest_of("new")) == first);
  CHECK(store->link(digest_of("second")) == second);
  CHECK(store->link(digest_of("elsewhere")) == elsewhere);
}

TEST_CASE_FIXTURE(ScratchStore, "A file that is not a database is refused") {
  store.reset();
  std::ofstream{file} << "These are my notes for the next evening, and not a database at all.";
  const auto opened = Store::open(file);
  REQUIRE_FALSE(opened);
  CHECK(opened.error().reason.ends_with("file is not a database."));
}

TEST_CASE_FIXTURE(ScratchStore, "One table's failure does not fail those that shared its commit") {
  std::vector<bool> succeeded;
  const auto note = [&](const Result<>& result) { succeeded.push_back(result.has_value()); };
  std::promise<void> submitted;
  Committer committer{*store};
  // Whatever is submitted while the committer is in a callback is sure to be one batch.
  committer.submit({AddTable{"a"}}, [&](const Result<>& /*result*/) {
    committer.submit({row("a", put, "1", "one")}, note);
    committer.submit({row("missing", put, "1")}, note);
    committer.submit({row("a", put, "2", "two")}, note);
    submitted.set_value();
  });
  submitted.get_future().wait();
  committer.stop();
  committer.submit({row("a", put, "3", "too late")}, note);

  CHECK(succeeded == std::vector{true, false, true, false});
  CHECK(values(*store, "a") == Values{"one", "two"});
}

TEST_CASE_FIXTURE(ScratchStore, "A long log is folded into the database, but after the answer") {
  const std::string value(6'000'000, 'x');
  std::uintmax_t bytes_at_answer = value.size();
  Committer committer{*store};
  committer.submit({AddTable{"a"}, row("a", put, "1", value)}, [&](const Result<>& /*result*/) {
    bytes_at_answer = std::filesystem::file_size(file);
  });
  committer.stop();

  CHECK(bytes_at_answer < value.size());
  CHECK(std::filesystem::file_size(file) > value.size());
}

}  // namespace
}  // namespace earshot::store
