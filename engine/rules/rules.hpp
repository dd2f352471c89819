#pragma once

// The points at which the engine asks a ruleset. Each question holds the engine's own answer,
// which the rules that a table has switched on may change, giving their reason.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/rules/odds.hpp"
#include "engine/state/creature.hpp"
#include "engine/state/scene.hpp"
#include "protocol/refusal.hpp"
#include "protocol/view.hpp"

namespace earshot {

class Combatant;
class Viewpoint;

/// How far does a listener hear a sound of this volume?
struct HearingRange {
  const Scene* scene = nullptr;
  const Creature* listener = nullptr;
  Volume volume = Volume::normal;
  Feet range{};
  bool advantage = false;  ///< On Perception, against what it hears.
  std::string_view because;
};

/// How far does a creature find others by their scent? It has advantage against those.
struct ScentRange {
  const Creature* creature = nullptr;
  std::optional<Feet> range;
  Feet upwind{};
};

/// Does this Perception score, passive or rolled, find a hider with this Stealth total?
struct HiderFound {
  int perception = 0;
  int stealth = 0;
  bool found = perception >= stealth;
};

/// How long is a diagonal step, after this many others in the same move?
struct DiagonalStep {
  int diagonals_before = 0;
  Feet length = square_side;
};

/// What is any d20 rolled with?
struct D20Test {
  const Combatant* roller = nullptr;
  const Matters* matters = nullptr;
  Odds odds;
};

/// And an attack on this creature, as far as the seat can know?
struct AttackTest {
  const Viewpoint* seat = nullptr;
  const Combatant* attacker = nullptr;
  const Creature* target = nullptr;
  Odds odds;
};

/// What does cover add to AC and to Dexterity saves?
struct CoverBonus {
  Cover cover = Cover::none;
  int bonus = 0;
};

/// Does a creature die of reaching 0 hit points, with this much damage left over?
struct DropsToZero {
  const Combatant* creature = nullptr;
  int beyond = 0;
  bool dies = false;
};

struct Condition {
  protocol::Term term;
  bool shows = false;  ///< Whoever sees the creature can tell.
  Modifiers modifiers;
};

struct Trait {
  protocol::Term term;
  Modifiers modifiers;
  Ids quickens;  ///< The actions that it makes bonus actions.
};

/// Looks up what the table plays with. Each gives null for an id that it does not know.
struct Content {
  const Spell* (*spell)(std::string_view id) = nullptr;
  const CharacterClass* (*character_class)(std::string_view id) = nullptr;
  const StatBlock* (*monster)(std::string_view id) = nullptr;
};

/// The rules in force at one table.
class Rules {
 public:
  Options options;  ///< Every option, with its value here.
  std::vector<protocol::LightSource> light_sources;
  std::vector<Condition> conditions;
  std::vector<Trait> traits;
  Content content;
  std::map<std::string, std::string> scene_rolls;  ///< A formula for each of Scene::rolls.
  bool party_shares_sight = false;
  bool the_fallen_watch = false;  ///< A player with nobody to look through sees with the party.
  bool alerts_pause = false;
  bool creatures_give_cover = false;
  bool blindsight_passes_cover = false;
  bool turns_are_enforced = false;
  bool numbers_show = false;  ///< Of every creature that is seen.
  bool optional_actions = false;
  bool real_dice = false;

  template <class Question>
  void on(std::function<void(Question&)> rule) {
    std::get<Hook<Question>>(hooks_).push_back(std::move(rule));
  }

  template <class Question>
  [[nodiscard]] Question ask(Question question) const {
    for (const auto& rule : std::get<Hook<Question>>(hooks_)) rule(question);
    return question;
  }

  [[nodiscard]] const protocol::LightSource* light_source(std::string_view id) const {
    const auto found = std::ranges::find(light_sources, id, &protocol::LightSource::id);
    return found == light_sources.end() ? nullptr : &*found;
  }

  [[nodiscard]] const Condition* condition(std::string_view id) const {
    const auto found =
        std::ranges::find_if(conditions, [&](const Condition& one) { return one.term.id == id; });
    return found == conditions.end() ? nullptr : &*found;
  }

  /// One of the creature's conditions that has this effect.
  [[nodiscard]] const Condition* cause_of(Effect effect, const Creature& creature) const {
    const Condition* cause = cause_among(creature.conditions, effect);
    for (const Influenced& one : creature.influences) {
      if (cause == nullptr) cause = cause_among(one.influence.conditions, effect);
    }
    return cause;
  }

  /// By a condition, or by an influence itself.
  [[nodiscard]] bool is(Effect effect, const Creature& creature) const {
    return cause_of(effect, creature) != nullptr ||
           std::ranges::any_of(creature.influences, [&](const Influenced& one) {
             return one.influence.modifiers && one.influence.modifiers->effects.contains(effect);
           });
  }

  [[nodiscard]] bool is_invisible(const Creature& creature) const {
    return is(Effect::invisible, creature) && !is(Effect::outlined, creature);
  }

 private:
  [[nodiscard]] const Condition* cause_among(const Ids& ids, Effect effect) const {
    for (const std::string& id : ids) {
      const Condition* found = condition(id);
      if (found != nullptr && found->modifiers.effects.contains(effect)) return found;
    }
    return nullptr;
  }

  template <class Question>
  using Hook = std::vector<std::function<void(Question&)>>;

  std::tuple<Hook<HearingRange>, Hook<ScentRange>, Hook<HiderFound>, Hook<DiagonalStep>,
             Hook<D20Test>, Hook<AttackTest>, Hook<CoverBonus>, Hook<DropsToZero>>
      hooks_;
};

/// Makes the rules of a named ruleset, with the options in which a table differs from it.
using Rulebook = std::function<Result<Rules>(const std::string& ruleset, const Options& options)>;

}  // namespace earshot
