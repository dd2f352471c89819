#include "engine/travel/itinerary.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include <fmt/ranges.h>

#include "engine/combat/combatant.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/riding.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/view/queries.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr int forced_march_dc = 10;

/// The miles covered from the start of a day.
class Mileage {
 public:
  Mileage(const Game& game, const Journey& journey, std::vector<std::string>& remarks) {
    constexpr std::array<std::pair<double, double>, 3> by_pace{{{2, 18}, {3, 24}, {4, 30}}};
    const auto [hourly, daily] = by_pace.at(static_cast<std::size_t>(journey.pace));
    const std::vector<const Creature*> walkers =
        walkers_among(game.world(), travellers(game.world()));
    const TravelRate rate =
        journey.vessel_speed
            ? TravelRate{.hourly = *journey.vessel_speed,
                         .daily = *journey.vessel_speed * hours_in_day_of_travel}
            : game.rules().ask(TravelRate{&game, &walkers, journey.pace, hourly, daily});
    std::ranges::copy(rate.reasons, std::back_inserter(remarks));
    const bool is_slowed = terrain_of(game.rules(), journey).difficult && !journey.vessel_speed;
    if (is_slowed) remarks.emplace_back("Difficult terrain halves the distance.");
    hourly_ = rate.hourly / (is_slowed ? 2 : 1);
    daily_ = rate.daily / (is_slowed ? 2 : 1);
  }

  [[nodiscard]] double after(int hours) const {
    return hours < hours_in_day_of_travel ? hours * hourly_
                                          : daily_ + ((hours - hours_in_day_of_travel) * hourly_);
  }

 private:
  double hourly_ = 0;
  double daily_ = 0;
};

/// The straight way on an overview map.
struct Leg {
  Segment line;
  double miles = 0;
};

/// A unit is known by how it starts.
std::optional<double> miles_in(const std::string& unit) {
  constexpr double kilometre = 0.621371;
  constexpr double foot = 1.0 / 5'280;
  constexpr std::array<std::pair<std::string_view, double>, 7> known{{{"mi", 1},
                                                                      {"km", kilometre},
                                                                      {"kilomet", kilometre},
                                                                      {"met", kilometre / 1'000},
                                                                      {"league", 3},
                                                                      {"ft", foot},
                                                                      {"feet", foot}}};
  const std::string id = id_from(unit);
  const auto* found =
      std::ranges::find_if(known, [&](const auto& entry) { return id.starts_with(entry.first); });
  return found == known.end() ? std::nullopt : std::optional{found->second};
}

Result<Leg> leg_of(const Viewpoint& dm, const protocol::Heading& heading,
                   const std::vector<const Creature*>& party) {
  const auto found = dm.scene(heading.scene);
  if (!found) return refusal_of(found);
  const Scene& scene = **found;
  if (!scene.scale) return refuse("The party heads somewhere only on an overview map.");
  const auto unit = miles_in(scene.scale->unit);
  if (!unit)
    return refuse(
        "This map is measured in \"{}\". Travel needs miles, km, leagues, feet or metres.",
        scene.scale->unit);
  const auto member = std::ranges::find(party, scene.id, &Creature::scene);
  if (!scene.marker && member == party.end())
    return refuse("First put the party's marker on this map.");

  const Segment line{scene.marker ? *scene.marker : (*member)->space().centre(), heading.toward};
  if (line.from == line.to) return refuse("The party is there already.");
  return check_on_map(heading.toward, scene.size, "The heading").map([&] {
    const double squares = distance_between(line.from, line.to, 0_ft) / units_per_square;
    return Leg{line, squares / scene.scale->squares * scene.scale->length * *unit};
  });
}

bool suits(Pursuit pursuit, Pace pace) {
  return (pursuit != Pursuit::forage || pace != Pace::fast) &&
         (pursuit != Pursuit::sneak || pace == Pace::slow);
}

void remark_on_pursuits(std::vector<std::string>& remarks, const Game& game,
                        const Journey& journey) {
  std::vector<std::string> watchers;
  for (const Creature* watcher : pursuing(game, Pursuit::watch, journey.pace))
    watchers.push_back(
        fmt::format("{} {}", watcher->name, passive_perception_at(journey.pace, *watcher)));
  remarks.push_back(watchers.empty()
                        ? "Nobody watches for danger."
                        : fmt::format("Passive Perception{}: {}.",
                                      journey.pace == Pace::fast ? ", less 5 for the pace" : "",
                                      fmt::join(watchers, ", ")));
  for (const Creature* member : travellers(game.world())) {
    if (!suits(member->pursuit, journey.pace))
      remarks.push_back(fmt::format("{} cannot {} at this pace, and watches instead.", member->name,
                                    protocol::name_of(member->pursuit)));
  }
  if (const auto dc = terrain_of(game.rules(), journey).navigation_dc) {
    remarks.push_back(pursuing(game, Pursuit::navigate, journey.pace).empty()
                          ? "Nobody navigates, so the party will lose its way."
                          : fmt::format("Navigation is DC {}.", *dc));
  }
}

}  // namespace

const Terrain& terrain_of(const Rules& rules, const Journey& journey) {
  const Terrain* named = entry_called(rules.terrains, journey.terrain);
  return named != nullptr ? *named : rules.terrains.front();
}

std::vector<const Creature*> travellers(const World& world) {
  std::vector<const Creature*> party;
  for (const Creature& creature : world.all<Creature>()) {
    if (creature.is_with_party() && !creature.object && life_of(creature) != Life::dead)
      party.push_back(&creature);
  }
  std::ranges::stable_sort(party, {}, &Creature::name);
  return party;
}

std::vector<const Creature*> walkers_among(const World& world,
                                           const std::vector<const Creature*>& party) {
  std::vector<const Creature*> walkers;
  for (const Creature* member : party) {
    const Creature* walker = &mount_or_self(world, *member);
    if (std::ranges::count(walkers, walker) == 0) walkers.push_back(walker);
  }
  return walkers;
}

std::vector<const Creature*> pursuing(const Game& game, Pursuit pursuit, Pace pace) {
  std::vector<const Creature*> party = travellers(game.world());
  std::erase_if(party, [&](const Creature* member) {
    return (suits(member->pursuit, pace) ? member->pursuit : Pursuit::watch) != pursuit ||
           member->rider || game.rules().is(Effect::incapacitated, *member);
  });
  return party;
}

int passive_perception_at(Pace pace, const Creature& creature) {
  return creature.passive_perception() - (pace == Pace::fast ? 5 : 0);
}

Result<protocol::Itinerary> itinerary_of(const Viewpoint& dm, const protocol::Travel& travel) {
  const Game& game = dm.game();
  const std::vector<const Creature*> party = travellers(dm.world());
  if (party.empty()) return refuse("Nobody is in the party yet.");
  if (const auto valid =
          check_all({check_within(travel.hours, 1, limits::hours_of_travel, "The hours"),
                     check_dc(travel.foraging_dc.value_or(0))});
      !valid)
    return refusal_of(valid);
  for (const Creature* member : party) {
    if (fight_of(dm.world(), *member) != nullptr) return refuse("{} is in a fight.", member->name);
  }
  std::optional<Leg> leg;
  if (travel.heading) {
    const auto found = leg_of(dm, *travel.heading, party);
    if (!found) return refusal_of(found);
    leg = *found;
  }

  const Journey journey = dm.world().only<Road>().journey;
  protocol::Itinerary plan;
  const Mileage mileage{game, journey, plan.remarks};
  while (plan.hours < travel.hours && (!leg || plan.miles < leg->miles)) {
    const int hour = journey.hours_today + ++plan.hours;
    plan.miles = mileage.after(hour) - mileage.after(journey.hours_today);
    if (hour > hours_in_day_of_travel && !journey.aboard)
      plan.forced_march.push_back(forced_march_dc + hour - hours_in_day_of_travel);
  }
  if (leg) {
    plan.miles = std::min(plan.miles, leg->miles);
    plan.marker =
        plan.miles == leg->miles ? leg->line.to : point_along(leg->line, plan.miles / leg->miles);
  }
  plan.miles = std::round(plan.miles * 10) / 10;
  remark_on_pursuits(plan.remarks, game, journey);
  return plan;
}

Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::PreviewTravel& query) {
  return itinerary_of(dm, query.travel).map([](protocol::Itinerary plan) {
    return protocol::Finding{std::move(plan)};
  });
}

}  // namespace earshot
