// Random fights at two tables, of which one has combatants that the players do not know of.

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/gambler.hpp"
#include "tests/support/house_rules.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Frames = std::vector<std::string>;

constexpr Squares pit{{0, 0}, {9, 9}};
constexpr Squares crypt{{10, 0}, {19, 9}};

/// A random fight in a pit. With secrets, those in a sealed crypt have turns in it too; without,
/// the DM holds the turn wherever they would.
class Brawl {
 public:
  Brawl(unsigned seed, bool has_secrets, WallKind between, const Options& options = {})
      : evening_{map_with(between), options},
        open_{seed, {.region = pit, .prefix = "Open"}},
        secret_{seed, {.region = crypt, .prefix = "Secret", .in_secret = true}} {
    evening_.recruit("Open Ann", {2, 2}, adept());
    evening_.recruit("Open Bob", {4, 3}, options.empty() ? adept() : veteran());
    evening_.enlist("Open orc", {3, 2});
    evening_.enlist("Open mage", {7, 6}, adept());
    if (has_secrets) {
      evening_.enlist("Secret lich", {11, 2}, adept());
      evening_.enlist("Secret ghoul", {12, 2}, adept(), {.side = Side::ally});
    }
    start();
    for (int turn = 0; turn < 16; ++turn) {
      keep_frames();
      play_turn();
      // The hold comes after Ann's turn, so the twins part with the turn in which she dies.
      if (std::ranges::count(dm().view.order.ranks, 20, &Rank::initiative) == 0) return;
    }
    evening_.restart();
    keep_frames();
  }

  const Frames& frames_of(int tab) const { return frames_.at(tab); }
  int secret_turns = 0;

 private:
  static SceneDraft map_with(WallKind between) {
    return {"Map", {20, 10}, Brightness::bright, {wall(10, 0, 10, 10, between)}};
  }

  Tab& dm() { return evening_.dm(); }

  void keep_frames() {
    for (const int player : {1, 2}) frames_[player] = evening_.tabs()[player].frames();
  }

  /// The secret turns come between Ann's and the orc's.
  void start() {
    RollInitiative roll;
    for (const auto& [name, total] : std::map<std::string, int>{{"Open Ann", 20},
                                                                {"Secret lich", 19},
                                                                {"Secret ghoul", 18},
                                                                {"Open orc", 10},
                                                                {"Open Bob", 8},
                                                                {"Open mage", 5}}) {
      if (dm().has_token(name))
        roll.entrants.push_back({.creatures = {dm().handle(name)}, .initiative = total});
    }
    evening_.run(dm(), roll);
  }

  const Rank* current() {
    const auto& ranks = dm().view.order.ranks;
    const auto found = std::ranges::find_if(ranks, &Rank::current);
    return found == ranks.end() ? nullptr : &*found;
  }

  /// A secret turn can start with a card, whose answer must not use up the open gambler's luck.
  void answer_all() {
    while (!dm().view.prompts.empty()) {
      const Token& asked = dm().view.tokens.at(dm().view.prompts.begin()->second.creature);
      AnswerPrompt answer = (crypt.contains(asked.place->at) ? secret_ : open_).answer(dm());
      if (evening_.attempt(dm(), answer)) continue;
      answer.choice = "Too late";
      evening_.run(dm(), answer);
    }
  }

  void end_turn() {
    evening_.run(dm(), EndTurn{current()->creatures.front(), dm().view.order.round.value()});
    answer_all();
  }

  void play_secret_turns() {
    while (current() != nullptr && (current()->initiative == 19 || current()->initiative == 18)) {
      ++secret_turns;
      const std::optional<int> whose = current()->initiative;
      for (int i = 0; i < 6 && current()->initiative == whose; ++i) {
        evening_.attempt(dm(), secret_.move_in_fight(dm(), current()->creatures.front()));
        answer_all();
      }
      if (current()->initiative != whose) continue;
      end_turn();
    }
  }

  void inspire(const std::string& name) {
    evening_.attempt(
        dm(),
        Judge{.judgement = "inspiration", .creatures = {dm().handle(name)}, .choice = "quietly"});
  }

  void play_turn() {
    const Rank rank = *current();
    const Token token = dm().view.tokens.at(rank.creatures.front());
    Tab& tab = token.holder ? *std::ranges::find(evening_.tabs(), token.holder, &Tab::seat) : dm();
    // Its next is whichever of the secret ones lives, or else a hold at this table too.
    const bool holds = rank.initiative == 20;
    const bool has_secret_turn = std::ranges::any_of(dm().view.order.ranks, [](const Rank& one) {
      return one.initiative == 19 || one.initiative == 18;
    });
    if (holds && !has_secret_turn) evening_.run(dm(), HoldTurn{{}, *dm().scene, Hold::next});

    const auto is_its_turn = [&] {
      return current() != nullptr && current()->initiative == rank.initiative;
    };
    for (int i = 0; i < 6 && is_its_turn(); ++i) {
      if (token.holder) evening_.ask(tab, open_.query(tab));
      if (!tab.has_token(token.name)) continue;
      const Handle creature = tab.handle(token.name);
      if (i == 0 && token.holder) inspire(token.name);
      evening_.attempt(tab, i % 3 == 2
                                ? open_.offered(tab, creature, evening_.sheet_of(tab, creature))
                                : open_.move_in_fight(tab, creature));
      answer_all();
    }
    if (is_its_turn()) end_turn();
    if (holds && has_secret_turn) play_secret_turns();
    if (holds && !has_secret_turn) evening_.attempt(dm(), HoldTurn{{}, *dm().scene, Hold::none});
    answer_all();
  }

  Skirmish evening_;
  Gambler open_;
  Gambler secret_;
  std::map<int, Frames> frames_;
};

TEST_CASE("any run of unknown creatures' turns is byte for byte the DM holding the turn") {
  int secret_turns = 0;
  for (unsigned seed = 1; seed <= seeds(20); ++seed) {
    CAPTURE(seed);
    Brawl plain{seed, false, WallKind::wall};
    Brawl secretive{seed, true, WallKind::wall};
    secret_turns += secretive.secret_turns;
    for (const int player : {1, 2})
      check_same(plain.frames_of(player), secretive.frames_of(player));
  }
  CHECK(secret_turns > 40);
  CHECK(Brawl{1, false, WallKind::window}.frames_of(1) !=
        Brawl{1, true, WallKind::window}.frames_of(1));
}

TEST_CASE("so it is under any house rules") {
  for (unsigned seed = 1; seed <= seeds(30); ++seed) {
    CAPTURE(seed);
    Chance chance{seed};
    const Options options = random_options(chance);
    Brawl plain{seed, false, WallKind::wall, options};
    Brawl secretive{seed, true, WallKind::wall, options};
    for (const int player : {1, 2})
      check_same(plain.frames_of(player), secretive.frames_of(player));
  }
}

}  // namespace
}  // namespace earshot::test
