#include "engine/play/activities.hpp"

#include "engine/play/hiding.hpp"
#include "engine/play/searching.hpp"
#include "engine/play/speaking.hpp"

namespace earshot {
namespace {

using protocol::Aim;

struct Activity {
  std::string_view id;
  std::string_view label;
  std::string_view hint;
  Result<> (*perform)(Play&, Creature, const protocol::Act&);
  bool (*suits)(const Creature&) = [](const Creature&) { return true; };
  std::optional<Effect> barred_by = Effect::incapacitated;
  std::optional<Aim> aim;
  bool dm_only = false;
};

bool is_incorporeal(const Creature& creature) {
  return creature.traits.contains("incorporeal");
}

constexpr std::array activities{
    Activity{"hide", "Hide", "Roll Stealth to hide from those who cannot see you.", hide},
    Activity{"hide-from-all", "Hide from all", "Roll Stealth, and hide from your own side too.",
             hide_from_all},
    Activity{"stop-hiding", "Stop hiding", "Give up your Stealth total.", stop_hiding,
             [](const Creature& creature) { return creature.hiding.has_value(); }, std::nullopt},
    Activity{.id = "allow-hiding",
             .label = "Allow hiding",
             .hint = "Rule that there is something to hide behind here.",
             .perform = allow_hiding,
             .dm_only = true},
    Activity{"search", "Search", "Roll Perception for hiders and secret doors.", search},
    Activity{.id = "peek",
             .label = "Peek",
             .hint = "Lean into a square beside you, and look from there.",
             .perform = peek,
             .barred_by = Effect::immobile,
             .aim = Aim::square_beside},
    Activity{"lean-back", "Lean back", "Stop peeking.", lean_back,
             [](const Creature& creature) { return creature.stance.peek.has_value(); },
             std::nullopt},
    Activity{.id = "point-out",
             .label = "Point out",
             .hint = "Call out where a creature is.",
             .perform = point_out,
             .barred_by = Effect::silent,
             .aim = Aim::target},
    Activity{"fall-silent", "Fall silent", "Move without any sound.", switch_silence,
             [](const Creature& creature) { return is_incorporeal(creature) && !creature.silent; }},
    Activity{"make-sound", "Make sound", "Be heard again.", switch_silence,
             [](const Creature& creature) { return is_incorporeal(creature) && creature.silent; }},
};

Result<> check_open(const Activity& activity, const Viewpoint& seat, const Creature& creature) {
  if (activity.dm_only && !seat.is_dm()) return refuse("Only the DM can do that.");
  if (!activity.suits(creature)) return refuse("{} cannot do that now.", creature.name);
  if (!activity.barred_by) return {};
  return check_free_of(*activity.barred_by, seat.game().rules(), creature, "do that");
}

}  // namespace

Result<> check_free_of(Effect effect, const Rules& rules, const Creature& creature,
                       std::string_view to_do) {
  const Condition* cause = rules.cause_of(effect, creature);
  if (cause == nullptr) return {};
  return refuse("{} is {}, and cannot {}.", creature.name, cause->term.id, to_do);
}

std::vector<protocol::Offer> offers_to(const Viewpoint& seat, const Creature& creature) {
  std::vector<protocol::Offer> offers;
  for (const Activity& activity : activities) {
    if (!check_open(activity, seat, creature)) continue;
    offers.push_back({std::string{activity.id}, std::string{activity.label},
                      std::string{activity.hint}, activity.aim});
  }
  return offers;
}

Result<> take_action(Play& play, const Creature& creature, const protocol::Act& act) {
  const auto* activity = std::ranges::find(activities, act.action, &Activity::id);
  if (activity == activities.end()) return refuse("There is no action called \"{}\".", act.action);
  if (auto open = check_open(*activity, play.actor(), creature); !open) return open;
  play.begin_deed(creature.scene, fmt::format("{}'s {}", creature.name, activity->label));
  return activity->perform(play, creature, act);
}

}  // namespace earshot
