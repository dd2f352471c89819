#pragma once

#include "protocol/map.hpp"

namespace earshot {

WallProperties properties_of(WallKind kind);

}  // namespace earshot
