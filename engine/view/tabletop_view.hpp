#pragma once

// What a seat has of fixtures, drawings and handouts.

#include <optional>
#include <set>

#include "engine/view/viewpoint.hpp"

namespace earshot {

std::optional<protocol::FixtureInfo> fixture_of(const Viewpoint& seat, SceneId scene, FixtureId id);
/// Every fixture for which `fixture_of` may have something.
std::set<FixtureId> fixtures_known(const Viewpoint& seat);

bool has_drawing(const Viewpoint& seat, const Drawing& drawing);
/// A `reader` who only borrows the seat's view is not shown its private drawings.
std::optional<protocol::DrawingInfo> drawing_of(const Viewpoint& seat, SceneId scene, DrawingId id,
                                                SeatId reader);

bool has_handout(const Viewpoint& seat, const Handout& handout);
std::optional<protocol::HandoutInfo> handout_of(const Viewpoint& seat, HandoutId id);
Result<const Handout*> handout_named(const Viewpoint& seat, Handle handle);

}  // namespace earshot
