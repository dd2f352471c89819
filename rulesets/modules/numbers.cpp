// The numbers of the standard rules that a table can change.

#include "engine/combat/attack_odds.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

template <Volume volume>
void set_range(Rules& rules, int feet) {
  rules.hearing_ranges.at(static_cast<std::size_t>(volume)) = Feet{feet};
}

template <int usual>
Clash is_rolled() {
  return {"hearing-ranges",
          [](const OptionValue& feet, const OptionValue& ranges) {
            return std::get<int>(feet) != usual && std::get<std::string>(ranges) == "rolled";
          },
          "a range that is rolled for each scene cannot also be set"};
}

Clash exceeds(std::string other, std::string why) {
  return {std::move(other),
          [](const OptionValue& own, const OptionValue& greater) { return own > greater; },
          std::move(why)};
}

template <Cover cover, int usual>
void set_cover(Rules& rules, int bonus) {
  if (bonus == usual) return;
  rules.on<CoverBonus>([bonus](CoverBonus& given) {
    if (given.cover != cover || given.bonus == 0) return;
    given.bonus = bonus;
    given.because = by_house_rule("cover");
  });
  rules.on<AttackTest>([bonus](const AttackTest& attack) {
    Chances& chances = *attack.chances;
    if (chances.cover == cover && chances.cover_dc == 0 && attack.target != nullptr &&
        is_seen_by(*attack.seat, *attack.target))
      chances.odds.add(Mode::normal, by_house_rule(fmt::format("+{} to AC: cover", bonus)));
  });
}

template <Difficulty::Of roll>
void set_dc(Rules& rules, int dc) {
  rules.on<Difficulty>([dc](Difficulty& difficulty) {
    if (difficulty.of != roll || difficulty.dc == dc) return;
    difficulty.dc = dc;
    difficulty.reasons.push_back(by_house_rule(
        fmt::format("DC {}{}", dc, roll == Difficulty::Of::concentration ? " at least" : "")));
  });
}

}  // namespace

Option quiet_range() {
  return a_number({.name = "quiet-range",
                   .label = "Quiet sounds",
                   .group = groups::numbers,
                   .description = "How many feet a whisper or a hider's noise carries, unless the "
                                  "ranges are rolled."},
                  {5, 120}, set_range<Volume::quiet>)
      .unless(is_rolled<30>())
      .unless(exceeds("normal-range", "a quiet sound cannot carry farther than a normal one"));
}

Option normal_range() {
  return a_number(
             {.name = "normal-range",
              .label = "Normal sounds",
              .group = groups::numbers,
              .description =
                  "How many feet a voice or a footstep carries, unless the ranges are rolled."},
             {5, 120}, set_range<Volume::normal>)
      .unless(is_rolled<60>())
      .unless(exceeds("loud-range", "a normal sound cannot carry farther than a loud one"));
}

Option loud_range() {
  return a_number({.name = "loud-range",
                   .label = "Loud sounds",
                   .group = groups::numbers,
                   .description = "How many feet a shout carries, unless the ranges are rolled."},
                  {5, 600}, set_range<Volume::loud>)
      .unless(is_rolled<300>());
}

Option half_cover() {
  return a_number({.name = "half-cover",
                   .label = "Half cover",
                   .group = groups::numbers,
                   .description = "What half cover adds to AC and to Dexterity saves."},
                  {0, 10}, set_cover<Cover::half, 2>)
      .unless(
          exceeds("three-quarters-cover", "half cover cannot be worth more than three-quarters"));
}

Option three_quarters_cover() {
  return a_number({.name = "three-quarters-cover",
                   .label = "Three-quarters cover",
                   .group = groups::numbers,
                   .description = "What three-quarters cover adds to AC and to Dexterity saves."},
                  {0, 10}, set_cover<Cover::three_quarters, 5>);
}

Option death_save_dc() {
  return a_number({.name = "death-save-dc",
                   .label = "Death saves",
                   .group = groups::numbers,
                   .description = "The DC of a death save."},
                  {2, 20}, set_dc<Difficulty::Of::death_save>);
}

Option concentration_dc() {
  return a_number({.name = "concentration-dc",
                   .label = "Concentration",
                   .group = groups::numbers,
                   .description = "The least DC of a save to keep concentrating."},
                  {1, 30}, set_dc<Difficulty::Of::concentration>);
}

Option first_aid_dc() {
  return a_number({.name = "first-aid-dc",
                   .label = "First aid",
                   .group = groups::numbers,
                   .description = "The DC of the Medicine check that stabilises the dying."},
                  {1, 30}, set_dc<Difficulty::Of::first_aid>);
}

}  // namespace earshot::rulesets
