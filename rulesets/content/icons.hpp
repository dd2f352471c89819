#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace earshot::content {

/// The token icon that suits a creature's name, or else its kind.
std::string icon_for(std::string_view name, std::string_view kind);

/// All that `icon_for` can give. The client must have each of them.
std::vector<std::string> creature_icons();

}  // namespace earshot::content
