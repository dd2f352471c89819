#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace earshot::scenario {

/// The place of the label that is these words, or else of the first that has them, in any case.
std::optional<std::size_t> choice_among(const std::vector<std::string>& labels,
                                        std::string_view words);

}  // namespace earshot::scenario
