#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace earshot::test {

/// Fails the test at the first frame that differs, and shows where.
inline void check_same(const std::vector<std::string>& expected,
                       const std::vector<std::string>& received) {
  for (std::size_t i = 0; i < std::min(expected.size(), received.size()); ++i) {
    if (expected[i] == received[i]) continue;
    const auto alike = std::ranges::mismatch(expected[i], received[i]).in1 - expected[i].begin();
    const auto from = std::max(alike, 200L) - 200;
    FAIL("frame ", i, "\n", expected[i].substr(from, 400), "\n", received[i].substr(from, 400));
  }
  REQUIRE(expected.size() == received.size());
}

}  // namespace earshot::test
