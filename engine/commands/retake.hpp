#pragma once

#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// Undoes a deed, and plays it again up to the command that made these throws. They fall afresh,
/// and all others as they did. A refusal leaves the transaction unfit to keep.
Result<> retake(Play& play, DeedId id, const std::vector<int>& throws);

}  // namespace earshot
