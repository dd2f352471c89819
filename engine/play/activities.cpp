#include "engine/play/activities.hpp"

namespace earshot {
namespace {

/// The party's checks are open. Any other creature's stay with the DM and its holder.
int roll_check(Play& play, const Creature& creature, std::string_view skill, int bonus) {
  const auto result =
      play.roll(fmt::format("d20{:+} # {}", bonus, skill), creature.name, skill).value();
  const bool open = creature.is_in_party();
  play.tell([&](const Seat& seat) { return open || is_dm(seat) || creature.holder == seat.id; },
            protocol::Roll{creature.name, result,
                           open ? protocol::RollAudience::open : protocol::RollAudience::with_dm});
  return static_cast<int>(result.total);
}

void hide(Play& play, Creature creature) {
  creature.hiding = Hiding{roll_check(play, creature, "Stealth", creature.stealth)};
  play.world().put(creature);
  play.perceive({.hider = creature.id});
}

void stop_hiding(Play& play, Creature creature) {
  play.report(fmt::format("{} stops hiding.", creature.name));
  creature.hiding.reset();
  play.world().put(std::move(creature));
}

struct Activity {
  std::string_view id;
  std::string_view label;
  std::string_view hint;
  bool (*is_open_to)(const Creature&);
  void (*perform)(Play&, Creature);
};

constexpr std::array activities{
    Activity{"hide", "Hide", "Roll Stealth to hide from those who cannot see you.",
             [](const Creature&) { return true; }, hide},
    Activity{"stop-hiding", "Stop hiding", "Give up your Stealth total.",
             [](const Creature& creature) { return creature.hiding.has_value(); }, stop_hiding},
};

}  // namespace

std::vector<protocol::Offer> offers_to(const Creature& creature) {
  std::vector<protocol::Offer> offers;
  for (const Activity& activity : activities) {
    if (!activity.is_open_to(creature)) continue;
    offers.push_back(
        {std::string{activity.id}, std::string{activity.label}, std::string{activity.hint}});
  }
  return offers;
}

Result<> take_action(Play& play, const Creature& creature, std::string_view action) {
  const auto* activity = std::ranges::find(activities, action, &Activity::id);
  if (activity == activities.end() || !activity->is_open_to(creature)) {
    return refuse("{} cannot take the action \"{}\" now.", creature.name, action);
  }
  play.begin_deed(creature.scene, fmt::format("{}'s {}", creature.name, activity->label));
  activity->perform(play, creature);
  return {};
}

}  // namespace earshot
