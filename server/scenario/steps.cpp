#include "server/scenario/steps.hpp"

#include <boost/mp11/list.hpp>
#include <fmt/format.h>

#include "protocol/from_json.hpp"
#include "protocol/to_json.hpp"
#include "server/scenario/adventure_verbs.hpp"
#include "server/scenario/fight_verbs.hpp"
#include "server/scenario/rule_verbs.hpp"

namespace earshot::scenario {
namespace {

using nlohmann::json;

using Verbs = boost::mp11::mp_list<
    Look, Sheet, View, Aim, Move, Hide, Search, Peek, Act, Attack, UseItem, Mount, Speak, Dismiss,
    Door, Reveal, Condition, Edit, Lift, Overrule, Noise, Weather, SwitchLight, SwitchArea, Roll,
    Test, Combat, Join, NextTurn, EndCombat, Harm, Heal, Exhaust, Rest, Wait, Enchant, Affect, Give,
    Judge, RollTable, ChangeRules, Log, Asked, Route, Survey, Tamper, MoveGoods, AddGoods,
    SplitCoins, EditFixture, Spring, SetCalendar, SetJourney, Travel, Encounter, Award>;

/// Takes a key out of an object, and reads its value.
template <class T>
std::optional<T> take_key(json& object, const char* key) {
  if (!object.contains(key)) return {};
  const json alone{{key, std::move(object[key])}};
  object.erase(key);
  return sure(protocol::from_json<std::map<std::string, std::optional<T>>>(alone)).at(key);
}

void read_expectation(Step& step, json& keys) {
  json expect = std::move(keys["expect"]);
  keys.erase("expect");
  if (expect.is_null()) return;
  if (!expect.is_object()) throw Mistake{"\"expect\" must be an object."};
  if (expect.contains("refused")) {
    const json& why = expect["refused"];
    if (expect.size() > 1 || (why != true && !why.is_string())) {
      throw Mistake{"\"expect.refused\" stands alone, and is true or the reason."};
    }
  }
  step.expect = std::move(expect);
}

template <class Verb>
void read_as(Step& step, json keys) {
  // Any step may say who takes it, though the DM's need nobody.
  constexpr bool needs_somebody = requires { &Verb::who; };
  if (needs_somebody && step.who) keys["who"] = *step.who;
  const Verb verb = sure(protocol::from_json<Verb>(keys));

  using Report = decltype(perform(std::declval<Session&>(), verb))::value_type;
  if (step.expect && !step.expect->contains("refused")) {
    within("\"expect\"",
           [&] { sure(protocol::from_json<Report>(*step.expect, protocol::Missing::defaulted)); });
  }
  step.needs_seat = step.who && (std::derived_from<Verb, FromSeat> || step.by_player);
  step.only_views =
      std::same_as<Verb, View> || std::same_as<Verb, Log> || std::same_as<Verb, Survey>;
  step.perform = [verb](Session& session) {
    return perform(session, verb).map(protocol::json_of<Report>);
  };
}

void read_verb(Step& step, const std::string& verb, const json& keys) {
  std::vector<std::string_view> known;
  protocol::for_each_type<Verbs>([&]<class Verb>(std::type_identity<Verb>) {
    known.push_back(Verb::verb);
    if (verb == Verb::verb) read_as<Verb>(step, keys);
  });
  if (!step.perform) {
    throw Mistake{R"("do" cannot be "{}". It is one of {}.)", verb, fmt::join(known, ", ")};
  }
}

Step read_step(json keys, std::size_t number) {
  Step step{.label = fmt::format("step {}", number)};
  const std::string verb = within(step.label, [&] {
    if (!keys.is_object()) throw Mistake{"It must be an object."};
    auto given = take_key<std::string>(keys, "do");
    if (!given) throw Mistake{"\"do\" is missing from {}.", keys.dump()};
    return *std::move(given);
  });
  step.label += fmt::format(" ({})", verb);
  within(step.label, [&] {
    step.who = take_key<std::string>(keys, "who");
    step.dice = take_key<std::vector<int>>(keys, "dice").value_or(std::vector<int>{});
    step.react = take_key<Ids>(keys, "react").value_or(Ids{});
    step.answers = take_key<Names>(keys, "answers").value_or(Names{});
    step.by_player = take_key<bool>(keys, "player").value_or(false);
    if (step.by_player && !step.who) throw Mistake{R"("player" needs a "who".)"};
    read_expectation(step, keys);
    read_verb(step, verb, keys);
  });
  return step;
}

}  // namespace

std::vector<Step> read_steps(const json& list) {
  std::vector<Step> steps;
  for (const json& keys : list) steps.push_back(read_step(keys, steps.size() + 1));
  return steps;
}

json take(const Step& step, Session& session) {
  session.let_act(step.who, step.by_player);
  session.let_answer(step.answers);
  session.let_react(step.react);
  session.load_dice(step.dice);
  const Result<json> report = step.perform(session);
  return report ? *report : json{{"refused", report.error().reason}};
}

}  // namespace earshot::scenario
