#include "engine/play/clock.hpp"

#include <algorithm>
#include <set>

#include "engine/combat/ageing.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/rules/moments.hpp"
#include "protocol/limits.hpp"

namespace earshot {

void run_clock(Play& play, int seconds) {
  World& world = play.world();
  auto clock = world.only<Clock>();
  const int before = clock.calendar.minutes;
  clock.seconds += seconds;
  clock.calendar.minutes =
      std::min(before + (clock.seconds / seconds_per_minute), (limits::days * minutes_per_day) - 1);
  clock.seconds %= seconds_per_minute;
  world.put(clock);
  if (clock.calendar.minutes == before) return;

  const ClockRuns run{&play, before, clock.calendar.minutes};
  if (run.passes(dawn) > 0 && world.size<Road>() > 0) {
    begin_day_of_travel(world);
    Road road = world.get<Road>();
    road.journey.weather.reset();
    world.put(std::move(road));
  }
  play.rules().ask(run);
}

void spend_minutes(Play& play, const std::vector<const Creature*>& group, int minutes) {
  const World& world = play.world();
  if (std::ranges::none_of(group, &Creature::is_with_party)) return;
  std::set<SceneId> scenes;
  for (const Creature& member : world.all<Creature>()) {
    if (member.is_with_party() && world.find<Fight>(member.scene) == nullptr)
      scenes.insert(member.scene);
  }
  std::vector<CreatureId> others;
  for (const Creature& other : world.all<Creature>()) {
    if (scenes.contains(other.scene) && std::ranges::count(group, other.id, &Creature::id) == 0)
      others.push_back(other.id);
  }
  for (const CreatureId id : others) age(play, id, minutes);
  for (const SceneId scene : scenes) age_hazards(play, scene, minutes * rounds_per_minute);
  run_clock(play, minutes * seconds_per_minute);
}

void begin_day_of_travel(World& world) {
  if (world.size<Road>() == 0) return;
  Road road = world.get<Road>();
  road.journey.hours_today = 0;
  road.journey.miles_today = 0;
  world.put(std::move(road));
}

}  // namespace earshot
