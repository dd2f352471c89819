#include "engine/dice/formula.hpp"

#include <array>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

using namespace earshot;
using enum protocol::DieFate;

namespace {

/// Rolls with dice that show these faces in turn, all of which must be used.
protocol::RollResult roll(const std::string& formula, const std::vector<int>& faces = {}) {
  std::size_t next = 0;
  const auto result = roll_formula(formula, [&](int) { return faces.at(next++); });
  if (!result) FAIL(formula, ": ", result.error().reason);
  CHECK(next == faces.size());
  return *result;
}

std::string refusal(const std::string& formula) {
  const auto result = roll_formula(formula, [](int sides) { return sides; });
  REQUIRE_MESSAGE(!result, formula);
  return result.error().reason;
}

std::vector<protocol::DieFate> fates(const protocol::RollResult& result) {
  std::vector<protocol::DieFate> all;
  for (const auto& die : result.terms.at(0).dice) all.push_back(die.fate);
  return all;
}

}  // namespace

TEST_CASE("A formula adds up as the table expects") {
  struct Example {
    std::string formula;
    std::vector<int> faces;
    int total;
  };
  const std::vector<Example> examples{
      {"2d6+3", {4, 5}, 12},
      {"d20", {17}, 17},
      {"2d20kh1", {3, 18}, 18},
      {"2d20k", {18, 3}, 18},
      {"2d20kl", {18, 3}, 3},
      {"4d6dl1", {3, 1, 6, 1}, 10},
      {"3d6dh2", {3, 2, 6}, 2},
      {"d6!", {6, 6, 2}, 14},
      {"2d6r<3", {2, 1, 3}, 4},
      {"2d6ro<3", {2, 1, 3}, 4},
      {"d6r<=3", {3, 5}, 5},
      {"2d6r>4", {4, 5, 6}, 10},
      {"d6r>=4", {4, 1}, 1},
      {"2d6r=2", {1, 2, 2}, 3},
      {"d6rr1", {1, 1, 1, 4}, 4},
      {"2d6min2", {1, 5}, 7},
      {"2d20kh1r1", {1, 9, 4}, 9},
      {"2+3*4", {}, 14},
      {"(2+3)*4", {}, 20},
      {"10-3-2", {}, 5},
      {"7/2*2", {}, 6},
      {"-7/2", {}, -4},
      {"7/-2", {}, -4},
      {"-7/-2", {}, 3},
      {"d20+-1", {10}, 9},
      {" 4 D 6 DL 1 + 2 ", {1, 2, 3, 4}, 11},
      {"1d4\u00a0− 1 × 2", {4}, 2},
  };
  for (const auto& example : examples) {
    CAPTURE(example.formula);
    CHECK(roll(example.formula, example.faces).total == example.total);
  }
}

TEST_CASE("A percentile die has a hundred sides") {
  CHECK(roll_formula("d%", [](int sides) { return sides; })->total == 100);
}

TEST_CASE("The result shows what became of every die") {
  CHECK(fates(roll("3d6r1!dl1", {1, 6, 2, 3, 5})) ==
        std::vector{rerolled, exploded, dropped, kept, kept});

  const auto raised = roll("2d6min3", {1, 3}).terms.at(0).dice;
  CHECK(raised.at(0).face == 1);
  CHECK(raised.at(0).counts_as == 3);
  CHECK(!raised.at(1).counts_as);
}

TEST_CASE("Labels and the comment keep their text") {
  const auto result = roll(" (d8[Fire #1] + D6) [ cold ] + 3[str] # Épée [main] ", {1, 2});
  CHECK(result.formula == "(d8[Fire #1] + D6) [ cold ] + 3[str]");
  CHECK(result.terms.at(0).label == "Fire #1");
  CHECK(result.terms.at(1).label == "cold");
  CHECK(result.terms.at(1).notation == "D6");
  CHECK(result.comment == "Épée [main]");
  CHECK(!roll("1 #").comment);
}

TEST_CASE("A refusal points at the mistake") {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {" ", "Say what to roll"},
      {"2d6+", R"(a number or a die after "2d6+", but the formula ends)"},
      {"fireball", R"(at the start, but found "fireball")"},
      {"2d+1", R"(the number of sides after "2d", but found "+1")"},
      {"d20 Stealth", R"(or a # comment after "d20", but found "Stealth")"},
      {"1.5", R"(found ".5")"},
      {"(d6", "a closing )"},
      {"d6[fire", "no closing ]"},
      {"d6r", "the face to reroll"},
      {"4d6kh3dl1", R"(found "dl1")"},
      {"0d6", "no dice"},
      {"d0", "at least one side"},
      {"2d20kh3", "more dice than it rolls"},
      {"d6/(3-3)", "divides by zero"},
      {"d1!", "never stop"},
      {"d6rr<7", "never stop"},
      {"d6rr<6!", "never stop"},
      {"d6!", "extra dice"},
      {"99999999999999999999d6", "too large"},
      {"1000000*1000000*1000000*1000000", "too large"},
      {"1000000*1000000*1000+1", "too large"},
      {"600d6+401d4", R"("401d4" takes the formula past its limit of 1000 dice)"},
      {std::string(400, '(') + "1" + std::string(400, ')'), "nested"},
      {"1#" + std::string(999, 'x'), "at most 1000 characters"},
  };
  for (const auto& mistake : mistakes) {
    const std::string reason = refusal(mistake.first);
    CHECK_MESSAGE(reason.find(mistake.second) != std::string::npos, reason);
  }
}

TEST_CASE("A formula may reach its limits") {
  CHECK(roll("1000d6", std::vector(1000, 2)).total == 2000);

  std::string longest = "1#";
  for (int i = 0; i < 998; ++i) longest += "é";
  CHECK(roll(longest).total == 1);
}

TEST_CASE("No die is rolled for a formula with a mistake") {
  int rolled = 0;
  CHECK(!roll_formula("2d6 + oops", [&](int) { return ++rolled; }));
  CHECK(rolled == 0);
}

TEST_CASE("Any jumble of notation is refused, or shows exactly the dice that were rolled") {
  const std::array pieces{"d", "d6", "2", "1", "0",   "999", "%", "!", "kh", "dl", "r", "rr",
                          "<", ">",  "=", "+", "min", "-",   "*", "/", "(",  ")",  "[", "]"};
  const int seeds = std::getenv("EARSHOT_LONG") != nullptr ? 500'000 : 5'000;
  int accepted = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    std::mt19937 random(seed);
    std::string formula = "3d4";
    for (int i = seed % 8; i > 0; --i) formula += pieces.at(random() % pieces.size());

    std::vector<int> rolled;
    const auto result = roll_formula(
        formula, [&](int sides) { return rolled.emplace_back(1 + (random() % sides)); });
    if (!result) continue;

    ++accepted;
    std::vector<int> shown;
    for (const auto& term : result->terms) {
      for (const auto& die : term.dice) shown.push_back(die.face);
    }
    REQUIRE_MESSAGE(shown == rolled, formula);
  }
  CHECK(accepted > seeds / 8);
}
