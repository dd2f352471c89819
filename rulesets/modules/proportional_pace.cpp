#include <algorithm>
#include <array>

#include "engine/combat/combatant.hpp"
#include "engine/rules/questions.hpp"
#include "engine/travel/itinerary.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void the_slowest_sets_the_pace(TravelRate& rate) {
  constexpr std::array shares{2.0 / 3, 1.0, 4.0 / 3};
  const auto speed_of = [&](const Creature* walker) {
    return Combatant{*rate.game, *walker}.speed();
  };
  const Creature* slowest = std::ranges::min(*rate.walkers, {}, speed_of);
  rate.hourly = count(speed_of(slowest)) / 10.0 * shares.at(static_cast<std::size_t>(rate.pace));
  rate.daily = rate.hourly * hours_in_day_of_travel;
  rate.reasons.push_back(by_house_rule(fmt::format("{} sets the pace, with {} ft", slowest->name,
                                                   count(speed_of(slowest)))) +
                         '.');
}

}  // namespace

Option proportional_pace() {
  return a_switch({.name = "proportional-pace",
                   .label = "Proportional pace",
                   .group = groups::road,
                   .description = "The party makes a mile an hour for each 10 ft of its slowest "
                                  "speed, a third more if fast and a third less if slow."},
                  [](Rules& rules) { rules.on(the_slowest_sets_the_pace); });
}

}  // namespace earshot::rulesets
