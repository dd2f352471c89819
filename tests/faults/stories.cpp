#include "stories.hpp"

#include "server/keeping/checkpoints.hpp"
#include "server/table/checkpoint.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace store;

std::vector<Write> changes_between(const std::vector<Row>& before, const std::vector<Row>& after) {
  std::map<std::pair<std::string, std::string>, std::string> old;
  for (const auto& [kind, key, value] : before) old[{kind, key}] = value;
  std::vector<Write> writes;
  for (const Row& row : after) {
    const auto same = old.extract({row.kind, row.key});
    if (!same || same.mapped() != row.value) writes.push_back({Write::Verb::put, row});
  }
  for (const auto& [name, value] : old)
    writes.push_back({Write::Verb::erase, {name.first, name.second}});
  return writes;
}

/// Ends a step, with all that the evening has stored since the last.
void add_step(Story& story, const Evening& evening, Commit also = {}) {
  also.emplace_back(WriteRows{story_table, changes_between(story.last_rows, evening.rows())});
  story.steps.push_back(std::move(also));
  story.last_rows = evening.rows();
}

Commit link_to(const Right& right, const std::string& secret) {
  return {AddLink{digest_of(secret), right}, store::Grant{digest_of("browser " + secret), right}};
}

}  // namespace

Story typical_evening() {
  Story story{.steps = {{}, link_to({RightKind::host}, "host"), {SetUrl{"http://localhost"}}}};
  Skirmish evening{two_rooms(Brightness::dim)};
  const auto then = [&](Commit also = {}) { add_step(story, evening, std::move(also)); };
  then({AddTable{story_table}});
  then(link_to({RightKind::seat, story_table, founding_seat}, "dm"));
  then(link_to({RightKind::invitation, story_table}, "invitation"));
  evening.enlist("Orc", {12, 5}, adept());
  then();
  Tab& ann = evening.recruit("Ann", {2, 5});
  const Right anns_seat{RightKind::seat, story_table, ann.seat};
  then(link_to(anns_seat, "ann"));
  for (const Square to : {Square{5, 2}, Square{9, 5}}) {
    evening.walk(ann, "Ann", to);
    then();
  }
  evening.run(ann, protocol::Chat{"Is anyone there?"});
  then();

  const std::vector<Row> at_the_door = checkpoint_of(evening.rows());
  then({keeping::adding_checkpoint(story_table, {"door", "At the door"}, at_the_door)});
  story.steps.emplace_back();

  evening.lift("Orc", {8, 5});
  then();
  evening.fight({{"Ann"}, {"Orc"}});
  then();
  for (int round = 0; round < 2; ++round) {
    evening.act(ann, "Ann", "dodge");
    then();
    evening.hurt("Orc", 3);
    then();
    evening.end_turn(ann, "Ann");
    then();
    evening.end_turn(evening.dm(), "Orc");
    then();
  }
  evening.undo();
  then();
  then(link_to(anns_seat, "ann's new link"));

  const auto writes =
      return_to("At the door", at_the_door, evening.rows(), fuzz::steady_surroundings());
  const auto present =
      keeping::adding_checkpoint(story_table, {"present", "Before"}, checkpoint_of(evening.rows()));
  evening.carry_out({writes.value()});
  then({present});
  then({RemoveCheckpoint{story_table, "door"}, Revoke{anns_seat}});
  story.steps.emplace_back();
  return story;
}

Story upgrade() {
  Story story{
      "PRAGMA journal_mode = WAL;" + fuzz::contents_of("tests/server/samples/format-1/earshot.sql"),
      {{}}};
  add_step(story, Evening{field()}, {AddTable{story_table}});
  story.steps.emplace_back();
  return story;
}

}  // namespace earshot::test
