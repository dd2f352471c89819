#pragma once

// What the ground asks of one step: walking, swimming, climbing, jumping or falling.

#include <functional>
#include <optional>
#include <string>

#include "engine/geometry/grid.hpp"
#include "engine/scene/areas.hpp"
#include "engine/state/standing.hpp"
#include "protocol/queries.hpp"

namespace earshot {

struct Footing {
  bool difficult = false;
  std::optional<AreaKind> ground;
  Feet drop{};                        ///< Of a pit.
  std::optional<std::string> hazard;  ///< Its name, for a route to keep clear of.

  [[nodiscard]] bool is_pit() const { return ground == AreaKind::pit; }
};

Footing footing_on(const Areas& areas, Square square);

using Footings = std::function<Footing(Square)>;

/// The worst of its squares, but it stands over a pit that is smaller than it is. The air is plain.
Footing footing_under(const Space& space, const Footings& footings);

/// How a walker goes on any ground.
struct Burden {
  bool crawls = false;
  bool drags = false;
  bool slow = false;
  bool swims = false;   ///< It has a speed for that.
  bool climbs = false;  ///< Likewise.
  Feet leap{};          ///< Its long jump, after a run.

  [[nodiscard]] Feet leap_after(Feet run) const {
    return run >= run_up ? leap : Feet{count(leap) / 2};
  }

  static constexpr Feet run_up = 10_ft;
};

struct Effort {
  protocol::Motion motion = protocol::Motion::walk;
  Feet cost{};
  Momentum momentum;  ///< After it.
};

/// `extra` is what walls and squeezing add to the step's `length`.
Effort effort_of(Feet length, Feet extra, const Footing& from, const Footing& to,
                 const Burden& burden, Momentum momentum);

/// The d6s of a fall.
int dice_of_fall(Feet drop);

}  // namespace earshot
