#pragma once

// What /metrics reports. There is one set for the process, as there is one log, and any thread may
// use it. Nothing in it tells one table from another.

#include <chrono>
#include <filesystem>
#include <string>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>

namespace earshot::hosting {

struct Meters {
  prometheus::Gauge& tables_loaded;
  prometheus::Gauge& tabs;
  prometheus::Histogram& job_seconds;
  prometheus::Histogram& commit_seconds;
  prometheus::Counter& failed_commits;
  prometheus::Counter& faults;
  prometheus::Gauge& last_backup;
};

const Meters& meters();

void observe_since(std::chrono::steady_clock::time_point start, prometheus::Histogram& seconds);

/// In Prometheus's text format, with the process's memory and the room on the data folder's disk.
std::string read_meters(const std::filesystem::path& data);

}  // namespace earshot::hosting
