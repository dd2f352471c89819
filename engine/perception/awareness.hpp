#pragma once

#include <cstdint>

#include "engine/perception/obscurement.hpp"
#include "engine/perception/watcher.hpp"

namespace earshot {

/// How a viewer can tell that a target is there without seeing it.
enum class Detection : std::uint8_t { none, heard, adjacent };

Detection detection_of(const Watcher& viewer, const Creature& target);

/// Where a pair stood before it is judged.
enum class History : std::uint8_t { hidden, noticed, noticed_but_hides_now };

struct Verdict {
  /// The line of the rules that decided it.
  enum class Ground : std::uint8_t { in_plain_view, tremorsense, undetectable, stealth, noticed };

  Awareness awareness = Awareness::hidden;
  Ground ground = Ground::undetectable;
  int passive = 0;  ///< For `stealth`: the score that it beat.
};

Verdict judge(const Watcher& viewer, const Creature& target, History history);

}  // namespace earshot
