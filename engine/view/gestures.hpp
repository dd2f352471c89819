#pragma once

// Pings and rulers, which are passed on and never stored.

#include "engine/view/viewpoint.hpp"
#include "protocol/messages.hpp"

namespace earshot {

struct Gesture {
  SceneId scene{};
  protocol::Signal signal;
};

Result<Gesture> gesture_of(const Viewpoint& seat, const protocol::Ping& query);
Result<Gesture> gesture_of(const Viewpoint& seat, const protocol::Measure& query);

/// The DM's ruler would point out a creature on which it starts.
bool would_give_away(const Gesture& gesture, const Viewpoint& seat);

}  // namespace earshot
