#include "server/scenario/choices.hpp"

#include <algorithm>

#include <boost/algorithm/string/predicate.hpp>

namespace earshot::scenario {

std::optional<std::size_t> choice_among(const std::vector<std::string>& labels,
                                        std::string_view words) {
  auto found = std::ranges::find_if(
      labels, [&](const std::string& label) { return boost::iequals(label, words); });
  if (found == labels.end()) {
    found = std::ranges::find_if(
        labels, [&](const std::string& label) { return boost::icontains(label, words); });
  }
  if (found == labels.end()) return {};
  return static_cast<std::size_t>(found - labels.begin());
}

}  // namespace earshot::scenario
