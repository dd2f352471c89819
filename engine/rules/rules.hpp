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

#include "engine/state/creature.hpp"
#include "engine/state/scene.hpp"
#include "protocol/refusal.hpp"
#include "protocol/view.hpp"

namespace earshot {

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

/// What a condition can do to a creature.
BOOST_DEFINE_FIXED_ENUM_CLASS(Effect, std::uint8_t, blind, deaf, unaware, distracted, invisible,
                              silent, lying, immobile, incapacitated)

struct Condition {
  protocol::Term term;
  bool shows = false;  ///< Whoever sees the creature can tell.
  std::set<Effect> effects;
};

/// The rules in force at one table.
class Rules {
 public:
  Options options;  ///< Every option, with its value here.
  std::vector<protocol::LightSource> light_sources;
  std::vector<Condition> conditions;
  std::vector<protocol::Term> traits;
  std::map<std::string, std::string> scene_rolls;  ///< A formula for each of Scene::rolls.
  bool party_shares_sight = false;
  bool the_fallen_watch = false;  ///< A player with nobody to look through sees with the party.
  bool alerts_pause = false;
  bool creatures_give_cover = false;
  bool blindsight_passes_cover = false;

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
    for (const std::string& id : creature.conditions) {
      const Condition* found = condition(id);
      if (found != nullptr && found->effects.contains(effect)) return found;
    }
    return nullptr;
  }
  [[nodiscard]] bool is(Effect effect, const Creature& creature) const {
    return cause_of(effect, creature) != nullptr;
  }

 private:
  template <class Question>
  using Hook = std::vector<std::function<void(Question&)>>;

  std::tuple<Hook<HearingRange>, Hook<ScentRange>, Hook<HiderFound>, Hook<DiagonalStep>> hooks_;
};

/// Makes the rules of a named ruleset, with the options in which a table differs from it.
using Rulebook = std::function<Result<Rules>(const std::string& ruleset, const Options& options)>;

}  // namespace earshot
