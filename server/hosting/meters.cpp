#include "server/hosting/meters.hpp"

#include <fstream>

#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

namespace earshot::hosting {
namespace {

prometheus::Registry& registry() {
  static prometheus::Registry all;
  return all;
}

prometheus::Gauge& gauge(const char* name, const char* help) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry()).Add({});
}

prometheus::Counter& counter(const char* name, const char* help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry()).Add({});
}

prometheus::Histogram& durations(const char* name, const char* help) {
  const prometheus::Histogram::BucketBoundaries seconds{0.001, 0.005, 0.02, 0.05, 0.2, 1, 5};
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry()).Add({}, seconds);
}

double resident_bytes() {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream{"/proc/self/statm"} >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

}  // namespace

const Meters& meters() {
  static const Meters all{
      gauge("earshot_tables_loaded", "Tables in memory."),
      gauge("earshot_tabs", "Open WebSockets of seats."),
      durations("earshot_job_seconds", "A table's work on one request, without its commit."),
      durations("earshot_commit_seconds", "A table's wait for the disk."),
      counter("earshot_failed_commits_total", "Commits of tables that could not be saved."),
      counter("earshot_faults_total", "Requests that broke an invariant, and were rolled back."),
      gauge("earshot_last_backup_timestamp_seconds", "The last sound automatic backup, or 0.")};
  return all;
}

void observe_since(std::chrono::steady_clock::time_point start, prometheus::Histogram& seconds) {
  seconds.Observe(std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
}

std::string read_meters(const std::filesystem::path& data) {
  static prometheus::Gauge& memory = gauge("process_resident_memory_bytes", "Memory in use.");
  static prometheus::Gauge& room = gauge("earshot_free_disk_bytes", "Room for the data folder.");
  memory.Set(resident_bytes());
  room.Set(static_cast<double>(std::filesystem::space(data).available));
  meters();
  return prometheus::TextSerializer{}.Serialize(registry().Collect());
}

}  // namespace earshot::hosting
