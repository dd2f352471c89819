#pragma once

#include <cstdint>

#include "engine/perception/obscurement.hpp"
#include "engine/perception/watcher.hpp"
#include "engine/state/tabletop.hpp"

namespace earshot {

/// Whether the viewer hears the noise that the target is making.
bool is_audible(const Watcher& viewer, const Creature& target);

/// How a viewer can tell that a target is there without seeing it.
enum class Detection : std::uint8_t { none, smelled, heard, adjacent };

Detection detection_of(const Watcher& viewer, const Creature& target);

/// What a viewer's Perception has against one target.
enum class Edge : std::int8_t { disadvantage = -1, none = 0, advantage = 1 };

/// Where a pair stood before it is judged.
enum class History : std::uint8_t { hidden, noticed, noticed_but_hides_now };

struct Verdict {
  /// The line of the rules that decided it.
  enum class Ground : std::uint8_t {
    in_plain_view,
    tremorsense,
    undetectable,
    stealth,
    noticed,
    dm,
    fog
  };

  Awareness awareness = Awareness::hidden;
  Ground ground = Ground::undetectable;
  Edge edge = Edge::none;      ///< For `stealth`.
  std::optional<int> passive;  ///< For `stealth`: the score that it beat, if it had to.
};

Verdict judge(const Watcher& viewer, const Creature& target, History history,
              Whereabouts whereabouts = Whereabouts::actual);

/// Whether hearing is all that locates the target, by the rules and not by the DM's word.
bool is_only_heard(const Watcher& viewer, const Creature& target);

/// Nothing unless the viewer sees the trap's middle, from within 15 ft of the trap.
std::optional<Edge> edge_against_trap(const Watcher& viewer, const Fixture& trap);

/// By passive Perception.
bool notices_trap(const Watcher& viewer, const Fixture& trap);

}  // namespace earshot
