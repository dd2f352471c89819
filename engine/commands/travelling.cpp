// The dice of a journey: weather, what everyone does on the way, forced marches and encounters.

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "engine/combat/ageing.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/clock.hpp"
#include "engine/play/tables.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/senses.hpp"
#include "engine/sheet/goods.hpp"
#include "engine/travel/itinerary.hpp"
#include "protocol/limits.hpp"
#include "protocol/listing.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr double fastest_vessel = 1'000;
const protocol::Test survival{.skill = Skill::survival};

std::string roll_weather(Play& play) {
  std::vector<std::string> parts;
  for (const char* id : {"temperature", "wind", "precipitation"})
    parts.push_back(roll_on(play, *entry_called(play.rules().tables, id), "weather").text);
  std::string weather = fmt::to_string(fmt::join(parts, " "));
  play.tell_all(protocol::Narration{"The weather: " + weather});
  return weather;
}

/// In secret, as the party would not know that it is lost.
void navigate(Play& play, const Journey& journey) {
  const std::optional<int> dc = terrain_of(play.rules(), journey).navigation_dc;
  if (!dc) return;
  bool holds_course = false;
  for (const Creature* navigator : pursuing(play.game(), Pursuit::navigate, journey.pace)) {
    Odds odds = odds_of({play.game(), *navigator}, survival);
    if (const int bonus = 5 * (1 - static_cast<int>(journey.pace)); bonus != 0) {
      odds.bonus += bonus;
      odds.add(Mode::normal,
               fmt::format("{:+}: a {} pace", bonus, protocol::name_of(journey.pace)));
    }
    if (!pursuing(play.game(), Pursuit::map, journey.pace).empty())
      odds.add(Mode::advantage, "a map is being drawn");
    const Rolled rolled = roll_in_secret(play, *navigator, survival, odds);
    holds_course = holds_course || reaches(rolled, *dc);
    play.recount(Doing{.subject = navigator,
                       .predicate = "navigates",
                       .audience = Audience::dm,
                       .roll = rolled.result,
                       .reasons = rolled.reasons,
                       .dc = dc});
  }
  play.tell(
      is_dm,
      protocol::Narration{
          holds_course
              ? "The party holds its course."
              : fmt::format(
                    "The party is lost, and does not know it. Finding the way again takes {} h.",
                    play.roll("d6", "DM", "lost").value().total)});
}

void forage(Play& play, const Creature& forager, int dc) {
  if (!passes(play, forager, survival, dc, {"foraging"})) return;
  const int wisdom = Combatant{play.game(), forager.id}.derived().modifiers.at(Ability::wisdom);
  const auto find = [&](const char* id) {
    Item item = *play.rules().content.item(id);
    item.count = std::max(
        0, static_cast<int>(play.roll("d6", forager.name, "foraging").value().total) + wisdom);
    return item;
  };
  const Goods found{.items = {find("food-1-lb"), find("water-1-gallon")}};
  play.recount(
      Doing{.subject = &forager,
            .predicate = fmt::format("finds {} lb of food and {} gal of water, for the stash",
                                     found.items[0].count, found.items[1].count),
            .audience = Audience::friends});
  auto stash = play.world().only<Stash>();
  add(stash.goods, found);
  play.world().put(std::move(stash));
}

void pursue(Play& play, const Journey& journey, const protocol::Travel& travel, int hours) {
  const auto those_who = [&](Pursuit pursuit) {
    return pursuing(play.game(), pursuit, journey.pace);
  };
  navigate(play, journey);
  for (const Creature* tracker : those_who(Pursuit::track)) {
    const Rolled rolled = roll_test(play, *tracker, survival);
    play.recount(Doing{.subject = tracker,
                       .predicate = "follows tracks",
                       .audience = Audience::friends,
                       .roll = rolled.result,
                       .reasons = rolled.reasons});
  }
  for (const Creature* sneak : those_who(Pursuit::sneak)) {
    const Rolled rolled = roll_test(play, *sneak, {.skill = Skill::stealth});
    play.recount(Doing{.subject = sneak,
                       .predicate = "moves stealthily",
                       .audience = Audience::friends,
                       .roll = rolled.result,
                       .reasons = rolled.reasons});
    const auto hiding = play.rules().ask(TakesCover{&play, sneak->id, Hiding{rolled.total}}).hiding;
    play.edit(sneak->id, [&](Creature& one) { one.hiding = hiding; });
  }
  // A check stands for eight hours of it.
  const int checks = ((journey.hours_today + hours) / hours_in_day_of_travel) -
                     (journey.hours_today / hours_in_day_of_travel);
  for (int check = 0; check < checks; ++check) {
    for (const Creature* forager : those_who(Pursuit::forage))
      forage(play, *forager,
             travel.foraging_dc.value_or(terrain_of(play.rules(), journey).foraging_dc));
  }
}

void force_march(Play& play, int dc) {
  for (const Creature* walker : walkers_among(play.world(), travellers(play.world()))) {
    if (play.world().find<Creature>(walker->id) != nullptr &&
        !passes(play, *walker, {.ability = Ability::constitution, .save = true}, dc,
                {"a forced march"}))
      add_exhaustion(play, walker->id, play.rules().exhaustion.per_level, {"a forced march"});
  }
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::EditJourney& command) {
  auto road = play.world().only<Road>();
  Journey& journey = road.journey;
  if (command.terrain && entry_called(play.rules().terrains, *command.terrain) == nullptr)
    return refuse("There is no terrain called \"{}\".", *command.terrain);
  if (const double speed = command.vessel_speed.value_or(0);
      std::isnan(speed) || speed < 0 || speed > fastest_vessel)
    return refuse("A vessel makes from 0 to {} miles an hour.", fastest_vessel);
  journey.pace = command.pace.value_or(journey.pace);
  journey.terrain = command.terrain.value_or(journey.terrain);
  journey.aboard = command.aboard.value_or(journey.aboard || command.vessel_speed > 0.0);
  if (command.vessel_speed) journey.vessel_speed = command.vessel_speed;
  if (!journey.aboard || journey.vessel_speed == 0.0) journey.vessel_speed.reset();

  play.begin_deed(std::nullopt, "the change to the journey");
  if (command.roll_weather) journey.weather = roll_weather(play);
  play.world().put(std::move(road));
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::Travel& command) {
  World& world = play.world();
  const auto plan = itinerary_of(play.actor(), command);
  if (!plan) return refusal_of(plan);
  const std::vector<const Creature*> party = travellers(world);
  const Scene* map = command.heading ? play.actor().scene(command.heading->scene).value() : nullptr;
  play.begin_deed(std::nullopt, "the journey");

  auto road = world.only<Road>();
  Journey& journey = road.journey;
  if (!journey.weather) journey.weather = roll_weather(play);
  play.tell_all(protocol::Narration{
      fmt::format("The party travels {:g} mile{} in {} hour{}, at a {} pace.", plan->miles,
                  plan->miles == 1 ? "" : "s", plan->hours, plan->hours == 1 ? "" : "s",
                  protocol::name_of(journey.pace))});
  for (const Creature* member : party)
    play.edit(member->id, [](Creature& one) { one.hiding.reset(); });
  pursue(play, journey, command, plan->hours);
  journey.hours_today += plan->hours;
  journey.miles_today = std::round((journey.miles_today + plan->miles) * 10) / 10;
  world.put(road);
  if (map != nullptr) {
    Scene marked = *map;
    marked.marker = plan->marker;
    world.put(std::move(marked));
  }

  for (const int dc : plan->forced_march) force_march(play, dc);
  spend_minutes(play, party, plan->hours * minutes_per_hour);
  if (Road later = world.get<Road>(); later.journey.hours_today == 0) {  // Dawn came on the way.
    later.journey.hours_today = (world.get<Clock>().calendar.minutes + minutes_per_day - dawn) %
                                minutes_per_day / minutes_per_hour;
    world.put(std::move(later));
  }
  for (const Creature* member : party)
    let_time_pass(play, member->id, plan->hours * minutes_per_hour);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RollEncounter& command) {
  if (const auto valid = check_within(command.stealth.value_or(0), -limits::bonus,
                                      2 * limits::bonus, "A Stealth total");
      !valid)
    return refusal_of(valid);
  const Journey journey = play.world().only<Road>().journey;
  const Terrain& terrain = terrain_of(play.rules(), journey);
  auto distance = play.roll(terrain.encounter_distance, "DM", "encounter").value();
  distance.comment = terrain.label;
  protocol::Account account{
      {{.text = fmt::format("The encounter begins at {} ft.", distance.total), .roll = distance}}};

  std::vector<std::string> alert;
  for (const Creature* watcher : pursuing(play.game(), Pursuit::watch, journey.pace)) {
    const int passive = passive_perception_at(journey.pace, *watcher);
    if (!command.stealth || play.rules().ask(HiderFound{passive, *command.stealth}).found)
      alert.push_back(fmt::format("{} ({})", watcher->name, passive));
  }
  account.facts.push_back({.text = alert.empty()
                                       ? "Nobody notices the threat."
                                       : fmt::format("It is noticed by {}.", listed(alert))});
  for (const Creature* sneak : pursuing(play.game(), Pursuit::sneak, journey.pace)) {
    if (sneak->hiding)
      account.facts.push_back(
          {.text = fmt::format("{} is hiding, with {}.", sneak->name, sneak->hiding->total)});
  }
  play.tell(is_dm, account);
  return Reply{};
}

}  // namespace earshot
