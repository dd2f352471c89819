// Close, bloody, random fights under random house rules, which change while questions are open.

#include "tests/support/house_rules.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/combat/combatant.hpp"
#include "from_nothing.hpp"
#include "rulesets/rulebook.hpp"
#include "server/table/rows.hpp"
#include "tests/support/fighting.hpp"
#include "tests/support/gambler.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

void check_creatures_are_sound(const std::vector<Row>& rows) {
  const Game game{world_of(rows).value(), rulesets::rulebook()};
  for (const Creature& creature : game.world().all<Creature>()) {
    INFO(creature.name);
    const Combatant self{game, creature};
    const Vitals& vitals = creature.vitals;
    REQUIRE(vitals.hit_points >= 0);
    REQUIRE(vitals.hit_dice_spent <= self.derived().hit_dice.count);
    const auto is_asked = [&](const Action& action) {
      return action.waits_on.urgent && action.waits_on.creature == creature.id;
    };
    // Nobody stands at 0 hit points but while it chooses how to fall, or blazes.
    if (vitals.hit_points == 0 && life_of(creature) == Life::up)
      REQUIRE(std::ranges::count_if(game.world().all<Action>(), is_asked) == 1);
    if (life_of(creature) != Life::up)
      REQUIRE(std::ranges::none_of(game.world().all<Action>(), is_asked));
    for (const auto& [condition, level] : creature.levels)
      REQUIRE((level >= 1 && creature.has(condition)));
    for (const Item& item : self.statistics().inventory) REQUIRE(item.count >= 0);
    for (const auto& [coin, count] : self.statistics().coins) REQUIRE(count >= 0);
  }
}

std::vector<std::string> creatures_in(const std::vector<Row>& rows) {
  std::vector<std::string> stored;
  for (const Row& row : rows) {
    if (row.kind == Profile::stored_as) stored.push_back(row.value);
  }
  const World world = world_of(without_deeds(rows)).value();
  for (const Creature& one : world.all<Creature>()) {
    stored.push_back(fmt::format("{} {} {} {} {}", one.vitals.hit_points, one.vitals.exhaustion,
                                 one.half_exhausted, fmt::join(one.conditions, ","),
                                 one.influences.size()));
    for (const Records& numbers : {one.levels, one.records}) {
      for (const auto& [key, value] : numbers) stored.push_back(fmt::format("{} {}", key, value));
    }
  }
  return stored;
}

class Melee {
 public:
  explicit Melee(unsigned seed)
      : chance_{seed},
        evening_{{"Pit", {8, 8}, chance_.one_in(4) ? Brightness::dim : Brightness::bright},
                 random_options(chance_)},
        gambler_{seed, {.region = {{0, 0}, {7, 7}}, .prefix = "Any"}} {
    evening_.recruit("Any Ann", {2, 2}, veteran());
    evening_.recruit("Any Bob", {4, 3}, veteran());
    evening_.enlist("Any orc", {3, 2}, soldier());
    evening_.enlist("Any ogre", {5, 4}, adept(), {.size = Size::large});
    evening_.enlist("Any mage", {1, 4}, adept());
    evening_.fight({{"Any Ann"}, {"Any orc"}, {"Any Bob"}, {"Any ogre", "Any mage"}});
  }

  void play() {
    const auto [tab, command] = next();
    INFO(std::string{tag_of(command)});
    if (!evening_.attempt(*tab, command)) return;
    check_creatures_are_sound(without_deeds(evening_.rows()));
    if (!chance_.one_in(6)) return;
    check_patched_views_equal_fresh_ones(evening_, /*with_deeds=*/false);
    check_every_pair_is_judged(without_deeds(evening_.rows()));
  }

  void check_every_question_has_an_answer() {
    for (int answers = 0; !dm().view.prompts.empty(); ++answers) {
      REQUIRE(answers < 30);
      const auto [handle, prompt] = *dm().view.prompts.begin();
      evening_.run(dm(), AnswerPrompt{handle, prompt.choices.back()});
    }
  }

  /// The graded conditions are not switched on, as whoever they stun drops its weapons.
  void check_a_change_and_back_loses_nothing() {
    const Options own = dm().view.table.options;
    Options other = random_options(chance_);
    other["conditions"] = own.at("conditions") == OptionValue{"graded"} ? other.at("conditions")
                                                                        : own.at("conditions");
    const auto before = creatures_in(evening_.rows());
    if (!evening_.attempt(dm(), EditTable{.options = other})) return;
    evening_.run(dm(), EditTable{.options = own});
    REQUIRE(creatures_in(evening_.rows()) == before);
  }

  /// All that the DM has been told.
  std::string log() { return fmt::to_string(fmt::join(dm().frames(), "")); }

 private:
  Tab& dm() { return evening_.dm(); }

  Tab& tab_of(const Token& token) {
    return token.holder ? *std::ranges::find(evening_.tabs(), token.holder, &Tab::seat) : dm();
  }

  std::pair<Tab*, Command> next() {
    const View& view = dm().view;
    if (chance_.one_in(25)) return {&dm(), EditTable{.options = random_options(chance_)}};
    if (chance_.one_in(8)) return {&dm(), gambler_.judging(dm())};
    if (chance_.one_in(6)) return {&dm(), mishap()};
    const auto rank = std::ranges::find_if(view.order.ranks, &Rank::current);
    std::optional<Handle> acting;
    if (!view.prompts.empty()) {
      const Prompt& prompt = view.prompts.begin()->second;
      if (!prompt.interlude || chance_.one_in(8)) return {&dm(), gambler_.answer(dm())};
      acting = prompt.creature;
    } else if (rank == view.order.ranks.end()) {
      return {&dm(), Rest{{},
                          {dm().handle("Any Ann"), dm().handle("Any Bob")},
                          chance_.up_to(RestKind::long_rest)}};
    } else if (chance_.one_in(4)) {
      return {&dm(), EndTurn{rank->creatures.front(), view.order.round.value()}};
    } else {
      acting = chance_.pick(rank->creatures);
    }
    const Token& token = view.tokens.at(*acting);
    Tab& tab = tab_of(token);
    const Handle own = &tab == &dm() ? *acting : tab.handle(token.name);
    return {&tab, chance_.one_in(3) ? gambler_.move_in_fight(tab, own)
                                    : gambler_.offered(tab, own, evening_.sheet_of(tab, own))};
  }

  Command mishap() {
    Affect affect{
        .creatures = {dm().handle(chance_.pick<std::string>({"Any Ann", "Any Bob", "Any ogre"}))}};
    const std::string condition = chance_.pick(dm().view.table.conditions).id;
    switch (chance_.between(1, 6)) {
      case 1: affect.impact = {.healing = "2d6", .revives = true}; break;
      case 2: affect.impact.exhaustion = 1; break;
      case 3:
        if (condition != "dead")
          affect.impact.influence =
              Influence{.name = "Hex", .conditions = {condition}, .rounds = 2};
        affect.source = dm().handle("Any mage");
        break;
      default: affect.impact.damage = {{"3d6", DamageType::fire}};
    }
    return affect;
  }

  Chance chance_;
  Skirmish evening_;
  Gambler gambler_;
};

TEST_CASE("no mix of house rules breaks a creature, strands a question or loses state") {
  std::set<std::string> unseen{"a blaze of glory",
                               "its choice at 0 hit points",
                               "with a lingering injury",
                               "spends inspiration on a reroll",
                               "cover roll",
                               "flanking",
                               "makes a ranged attack beside it",
                               "enters its reach",
                               "the target is in melee",
                               "waking from 0 hit points",
                               " draws "};
  for (unsigned seed = 1; seed <= seeds(40); ++seed) {
    CAPTURE(seed);
    Melee melee{seed};
    for (int move = 0; move < 150; ++move) {
      CAPTURE(move);
      melee.play();
    }
    melee.check_every_question_has_an_answer();
    melee.check_a_change_and_back_loses_nothing();
    std::erase_if(unseen, [log = melee.log()](const std::string& words) {
      return log.find(words) != std::string::npos;
    });
  }
  CHECK(fmt::to_string(fmt::join(unseen, "; ")) == "");
}

}  // namespace
}  // namespace earshot::test
