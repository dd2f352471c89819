#pragma once

// The points at which the engine asks a ruleset. Each question holds the engine's own answer,
// which the rules that a table has switched on may change, giving their reason.

#include <cstdint>
#include <functional>
#include <map>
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
  std::string_view because;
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

/// The rules in force at one table.
class Rules {
 public:
  Options options;  ///< Every option, with its value here.
  std::vector<protocol::LightSource> light_sources;
  std::map<std::string, std::string> scene_rolls;  ///< A formula for each of Scene::rolls.
  bool party_shares_sight = false;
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

 private:
  template <class Question>
  using Hook = std::vector<std::function<void(Question&)>>;

  std::tuple<Hook<HearingRange>, Hook<HiderFound>, Hook<DiagonalStep>> hooks_;
};

/// Makes the rules of a named ruleset, with the options in which a table differs from it.
using Rulebook = std::function<Result<Rules>(const std::string& ruleset, const Options& options)>;

}  // namespace earshot
