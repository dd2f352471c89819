#pragma once

// What anyone can do through `act`, without a power. The wire and the client know these only by
// their offers.

#include <string_view>
#include <vector>

#include "engine/combat/combatant.hpp"
#include "engine/combat/order.hpp"
#include "engine/play/play.hpp"
#include "engine/rules/extensions.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// One that costs no action, and checks its own target.
constexpr Activity stance(std::string_view id, std::string_view label, std::string_view hint,
                          decltype(Activity::perform) perform, Activity::Suits suits,
                          std::optional<Effect> barred_by = {},
                          std::optional<protocol::Aim> aim = {}) {
  return {id,         label, hint,  perform,   protocol::OfferKind::stance,
          Cost::free, aim,   suits, barred_by, std::nullopt};
}

constexpr Activity with_choices(Activity activity, decltype(Activity::choices) choices) {
  activity.choices = choices;
  return activity;
}

inline bool is_in_fight(const Combatant& self) {
  return fight_of(self.game().world(), self.creature()) != nullptr;
}

bool is_activity(const Rules& rules, std::string_view id);
bool can_be_readied(const Rules& rules, std::string_view id);

inline bool is_regardless(const protocol::Act& act) {
  return act.ruling && act.ruling->regardless;
}

std::vector<protocol::Offer> activities_for(const Viewpoint& seat, const Combatant& self);

/// Whether the seat may have the creature do it, as it is aimed. Gives its label.
Result<std::string> check_activity(const Viewpoint& seat, const Combatant& self,
                                   const protocol::Act& act);

/// Pays for one that has been checked, and does it.
Result<> perform_activity(Play& play, CreatureId id, const protocol::Act& act);

}  // namespace earshot
