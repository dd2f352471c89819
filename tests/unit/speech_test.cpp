#include <ranges>

#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

std::optional<Speech> last_speech(const Tab& tab) {
  for (const auto& [number, line] : tab.view.log | std::views::reverse) {
    if (const auto* speech = std::get_if<Speech>(&line.event)) return *speech;
  }
  return {};
}

char earshot_at(Evening& evening, Tab& tab, Volume volume, Square square) {
  const auto done = evening.ask(tab, FindEarshot{tab.handle("Ann"), volume}).value();
  const auto& chunks = std::get<Earshot>(done.finding.value()).chunks;
  const auto chunk = chunks.find(key_of(chunk_of(square)));
  return chunk == chunks.end() ? '.' : chunk->second.at(index_in_chunk(square));
}

TEST_CASE("a whisper gives its words to the near, its sound to the farther, and no more") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& near = evening.hero("Bo", {5, 5});
  Tab& farther = evening.hero("Cy", {8, 5});
  Tab& beyond = evening.hero("Di", {9, 5});
  evening.run(ann, Chat{"/whisper The key is under the mat"});

  CHECK(last_speech(near) == Speech{"Ann", Volume::quiet, "The key is under the mat", "common"});
  CHECK(last_speech(farther) == Speech{"Ann", Volume::quiet});
  CHECK_FALSE(last_speech(beyond));
  CHECK(last_speech(evening.dm())->understood_by == std::vector{evening.dm().handle("Bo")});
}

TEST_CASE("an unseen speaker of an unknown tongue is only someone who speaks") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  Tab& bo = evening.hero("Bo", {9, 4}, {.languages = Ids{"common", "goblin"}});
  const Handle goblin = evening.place("Goblin", {10, 5}, {.languages = Ids{"goblin"}});
  evening.run(evening.dm(), Chat{"/shout Run!", goblin});

  CHECK(last_speech(ann) == Speech{std::nullopt, Volume::loud});
  CHECK(last_speech(bo) == Speech{std::nullopt, Volume::loud, "Run!", "goblin"});
}

TEST_CASE("a hider that shouts from beyond earshot leaves a last-known marker") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  const Handle goblin = evening.place("Goblin", {30, 5}, {.hiding = 25});
  evening.run(evening.dm(), Chat{"/shout Ha!", goblin});
  CHECK(ann.markers(MarkerKind::last_known) == std::vector<Square>{{30, 5}});
}

TEST_CASE("speech that cannot be is refused with the cause") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  CHECK(evening.refusal(ann, Chat{"/say"}) == "Add what Ann says.");
  CHECK(evening.refusal(ann, Chat{"/say Hi", {}, "Elvish"}) == "Ann does not speak elvish.");
  CHECK(evening.refusal(evening.dm(), Chat{"/say Hi"}) == "Select the creature that speaks.");
  evening.edit("Ann", {.conditions = Ids{"unconscious"}});
  CHECK(evening.refusal(ann, Chat{"/say Hi"}) == "Ann is unconscious, and cannot speak.");
}

TEST_CASE("the DM's noise marks its square for those who hear it, in place of the last") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& bo = evening.hero("Bo", {30, 5});
  const auto clatter = [&](Square at) {
    evening.run(evening.dm(), MakeNoise{{}, *evening.dm().scene, at, Volume::normal, "a clatter"});
  };
  clatter({10, 5});
  clatter({12, 5});
  CHECK(ann.last_line() == "You hear: a clatter");
  CHECK(ann.markers(MarkerKind::noise) == std::vector<Square>{{12, 5}});
  CHECK(bo.view.markers.empty());
  CHECK(evening.dm().last_line() == "Heard by Ann: a clatter");
}

TEST_CASE("a speaker is shown how far the words will carry, over known ground only") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {8, 5});
  CHECK(earshot_at(evening, ann, Volume::quiet, {5, 5}) == 'w');
  CHECK(earshot_at(evening, ann, Volume::quiet, {4, 5}) == 'v');
  CHECK(earshot_at(evening, ann, Volume::quiet, {1, 5}) == '.');
  CHECK(earshot_at(evening, ann, Volume::normal, {10, 5}) == '.');
  CHECK(earshot_at(evening, evening.dm(), Volume::normal, {10, 5}) == 'w');
  CHECK(earshot_at(evening, evening.dm(), Volume::normal, {11, 5}) == 'v');
}

}  // namespace
}  // namespace earshot::test
