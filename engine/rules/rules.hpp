#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/rules/odds.hpp"
#include "engine/state/creature.hpp"
#include "engine/state/scene.hpp"
#include "engine/state/seats.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

struct Activity;
struct Consultation;
struct Judgement;
struct Surprise;

/// Looks up what the table plays with. Each gives null for an id that it does not know.
struct Content {
  const Spell* (*spell)(std::string_view id) = nullptr;
  const CharacterClass* (*character_class)(std::string_view id) = nullptr;
  const StatBlock* (*monster)(std::string_view id) = nullptr;
  const Item* (*item)(std::string_view id) = nullptr;
};

struct ExhaustionScale {
  std::string unit = "level";
  int per_level = 1;             ///< 1 or 2.
  std::vector<Modifiers> steps;  ///< From 1 up. One more is death.
  bool is_house_rule = false;

  [[nodiscard]] int fatal() const { return static_cast<int>(steps.size()) + 1; }
};

/// Null if none has the id.
template <class Entry>
const Entry* entry_called(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found == entries.end() ? nullptr : &*found;
}

/// In its own modifiers, whatever its conditions do.
inline bool has_effect(const Influenced& one, Effect effect) {
  return one.influence.modifiers && one.influence.modifiers->effects.contains(effect);
}

/// 0 for a condition without levels.
inline int level_of(const Condition& condition, const Creature& creature) {
  if (condition.levels.empty()) return 0;
  const int given = recorded(creature.levels, condition.id);
  return std::min(given > 0 ? given : condition.usual_level.value_or(1),
                  static_cast<int>(condition.levels.size()));
}

inline const Modifiers& modifiers_of(const Condition& condition, const Creature& creature) {
  const int level = level_of(condition, creature);
  return level == 0 ? condition.modifiers : condition.levels.at(level - 1);
}

/// The rules in force at one table: its data, and its answers to what the engine asks. The
/// questions are in the headers beside this one.
class Rules {
 public:
  std::string name;
  std::string description;
  Options options;  ///< Every option, with its value here.
  std::span<const protocol::OptionInfo> option_infos;
  std::vector<protocol::HouseRule> house_rules;

  std::vector<Condition> conditions;
  std::vector<Trait> traits;
  std::vector<LightSource> light_sources;
  std::vector<RandomTable> tables;
  std::vector<Terrain> terrains;  ///< The first is where a journey starts.
  std::vector<TrapKind> traps;
  std::vector<ObjectKind> objects;  ///< The first is any door.
  std::vector<Article> articles;
  Supplement additions;  ///< Those of the above that are not the standard rules', and items.
  Content content;

  std::map<std::string, std::string> scene_rolls;  ///< A formula for each of Scene::rolls.
  std::array<Feet, 4> hearing_ranges{};            ///< For each volume.
  ExhaustionScale exhaustion;
  int pounds_per_strength = 0;
  int first_level_with_experience = 1;
  bool party_shares_sight = false;
  bool the_fallen_watch = false;  ///< A player with nobody to look through sees with the party.
  bool alerts_pause = false;
  bool creatures_give_cover = false;
  bool blindsight_passes_cover = false;
  bool darkvision_is_clear = false;
  bool sight_gives_advantage = true;  ///< Attacks on and by the unseen.
  bool turns_are_enforced = false;
  bool numbers_show = false;  ///< Of every creature that is seen.
  bool optional_actions = false;
  bool real_dice = false;
  bool the_stable_come_round = true;  ///< If not, a long rest wakes them.
  bool keeps_takes = false;
  bool brooms_are_difficult = false;

  // Each of these outlives every table.
  std::vector<const Activity*> activities;
  std::vector<const Consultation*> consultations;
  std::vector<const Judgement*> judgements;
  std::vector<const Surprise*> surprises;

  template <class Question>
  void on(std::function<void(Question&)> rule) {
    hooks_[&key<Question>].emplace_back(
        [rule = std::move(rule)](void* question) { rule(*static_cast<Question*>(question)); });
  }

  template <class Question>
  void on(void (*rule)(Question&)) {
    on(std::function<void(Question&)>{rule});
  }

  /// Each rule may change the answer that the question holds, in the order of the options.
  template <class Question>
  Question ask(Question question) const {
    if (const auto found = hooks_.find(&key<Question>); found != hooks_.end()) {
      for (const auto& rule : found->second) rule(&question);
    }
    return question;
  }

  [[nodiscard]] const LightSource* light_source(std::string_view id) const {
    return entry_called(light_sources, id);
  }
  [[nodiscard]] const Condition* condition(std::string_view id) const {
    return entry_called(conditions, id);
  }

  /// One of the creature's conditions that has this effect.
  [[nodiscard]] const Condition* cause_of(Effect effect, const Creature& creature) const {
    const Condition* cause = cause_among(creature.conditions, effect, creature);
    for (const Influenced& one : creature.influences) {
      if (cause == nullptr) cause = cause_among(one.influence.conditions, effect, creature);
    }
    return cause;
  }

  /// By a condition, a trait, or an influence itself.
  [[nodiscard]] bool is(Effect effect, const Creature& creature) const {
    const auto by_influence = [&](const Influenced& one) { return has_effect(one, effect); };
    const auto by_trait = [&](const Trait& trait) {
      return trait.modifiers.effects.contains(effect) && creature.traits.contains(trait.id);
    };
    return cause_of(effect, creature) != nullptr ||
           std::ranges::any_of(creature.influences, by_influence) ||
           (!creature.traits.empty() && std::ranges::any_of(traits, by_trait));
  }

  [[nodiscard]] bool is_invisible(const Creature& creature) const {
    return is(Effect::invisible, creature) && !is(Effect::outlined, creature);
  }

 private:
  [[nodiscard]] const Condition* cause_among(const Ids& ids, Effect effect,
                                             const Creature& creature) const {
    for (const std::string& id : ids) {
      const Condition* found = condition(id);
      if (found != nullptr && modifiers_of(*found, creature).effects.contains(effect)) return found;
    }
    return nullptr;
  }

  /// Its address stands for the type, so that a new question needs no list here.
  template <class Question>
  static constexpr char key = 0;

  std::map<const char*, std::vector<std::function<void(void*)>>> hooks_;
};

/// All that the engine needs of the rulesets.
struct Rulebook {
  Result<Rules> (*rules_of)(const Ruleset& ruleset) = nullptr;
  /// Drops the options that have the value of the ruleset that it extends.
  Ruleset (*tidied)(Ruleset ruleset) = nullptr;
  /// A file that extends a shipped ruleset.
  Result<Ruleset> (*read)(std::string_view toml) = nullptr;
  std::string (*write)(const Ruleset& ruleset) = nullptr;
};

}  // namespace earshot
