#pragma once

// Each measure adds its figures to the list. docs/performance.md says what they mean.

#include <algorithm>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "atlas.hpp"

namespace earshot::bench {

using Figures = std::vector<std::pair<std::string, double>>;

struct Setting {
  Atlas atlas;
  bool quick = false;
  std::size_t tables = 0;  ///< In the crowd.
  /// Where to leave what other programs need to measure the same thing, if anywhere.
  std::filesystem::path handover;
};

inline double percentile(int percent, std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(std::min(values.size() * percent / 100, values.size() - 1));
}

/// What a step costs without sockets or storage, and how that grows with the map.
void measure_work(const Setting& setting, Figures& figures);
/// The crawl through a real server beside the relay; then that server at rest, and a late joiner.
void measure_latency(const Setting& setting, Figures& figures);
void measure_extremes(const Setting& setting, Figures& figures);
void measure_sight(const Setting& setting, Figures& figures);
void measure_crowd(const Setting& setting, Figures& figures);

/// Leaves a data folder and the moves to play on it, for tests/bench/client.js.
void hand_over_crawl(const Setting& setting);

}  // namespace earshot::bench
