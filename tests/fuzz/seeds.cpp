#include <algorithm>
#include <iterator>

#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {

namespace fs = std::filesystem;

std::vector<std::string> seeds_of(std::string_view target) {
  std::vector<std::string> seeds = own_seeds();
  if (const fs::path kept = fs::path{"tests/fuzz/findings"} / target; fs::exists(kept))
    std::ranges::move(files_in(kept), std::back_inserter(seeds));
  return seeds;
}

}  // namespace earshot::fuzz
