#pragma once

// What a ruleset can add to play. The wire and the client know each only by its description, so a
// new one needs no change to either.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/combat/combatant.hpp"
#include "engine/play/steps.hpp"

namespace earshot {

/// Something that a creature can do through `act`, without a power.
struct Activity {
  using Suits = bool (*)(const Combatant&);
  static bool always(const Combatant& /*self*/) { return true; }

  std::string_view id;
  std::string_view label;
  std::string_view hint;
  /// It has been paid for, and its target and its choice have been checked.
  Result<> (*perform)(Play&, const Creature&, const protocol::Act&) = nullptr;
  protocol::OfferKind kind = protocol::OfferKind::action;
  Cost cost = Cost::action;
  std::optional<protocol::Aim> aim;
  Suits suits = always;
  std::optional<Effect> barred_by;
  std::optional<Feet> reach = square_side;  ///< Absent, `perform` checks its own target.
  bool dm_only = false;
  /// If it has any to give, it is on offer only while there are some.
  std::vector<protocol::Term> (*choices)(const Viewpoint&, const Combatant&) = nullptr;
};

/// A question that a rule puts to a player or the DM. A table keeps it while its option is off, so
/// that one which is open can still be answered.
struct Consultation {
  std::string_view rule;
  /// With no choice it gives the question, or nothing once that is moot; it is asked so after every
  /// command. With a choice it acts on that, and may ask again.
  std::optional<Question> (*advance)(Play&, const Consulting&, Choice) = nullptr;
};

/// What a `judge` command names, as its judgement's subject and choices ask.
struct Judged {
  std::vector<const Creature*> creatures;
  const Scene* scene = nullptr;
  std::string choice;
};

struct Judgement {
  protocol::JudgementInfo info;
  Result<> (*perform)(Play&, const Judged&) = nullptr;
};

struct Surprise {
  using Creatures = std::vector<const Creature*>;
  protocol::SurpriseInfo info;
  /// Gives those of the others who are surprised.
  Creatures (*decide)(Play&, const Creatures& ambushers, const Creatures& others) = nullptr;
};

}  // namespace earshot
