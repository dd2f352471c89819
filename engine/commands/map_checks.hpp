#pragma once

// Checks of a map, and of what people put on one.

#include <string_view>

#include "protocol/refusal.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

Result<> check_map_size(MapSize map);
Result<> check_scale(const Scale& scale);
Result<> check_frame(const Rectangle& frame, MapSize map);
Result<> check_on_map(Point point, MapSize map, std::string_view what);
Result<> check_light(const protocol::LightDraft& light, MapSize map);
Result<> check_area(const protocol::AreaDraft& area, MapSize map);
Result<> check_fog_shape(const FogShape& shape, MapSize map);
Result<> check_drawing(const DrawingDraft& drawing, MapSize map);

}  // namespace earshot
