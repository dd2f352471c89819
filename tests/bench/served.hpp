#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <sys/types.h>

#include "wire/sockets.hpp"

namespace earshot::bench {

/// Makes a data folder with `tables` tables, taking the recordings in turn. Gives their addresses,
/// without the port.
std::vector<Address> store_tables(const std::filesystem::path& data,
                                  std::span<const Recording> recordings, std::size_t tables);

/// The real `earshot serve`, from beside this program, on a data folder that goes with it.
class Served {
 public:
  Served(std::span<const Recording> recordings, std::size_t tables);
  explicit Served(const Recording& recording) : Served{{&recording, 1}, 1} {}
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Address& address(std::size_t table = 0) const { return addresses_.at(table); }

  [[nodiscard]] double resident_mib() const { return status_mib("VmRSS:"); }
  [[nodiscard]] double peak_mib() const { return status_mib("VmHWM:"); }
  [[nodiscard]] double cpu_ms() const;
  /// Whether any of its threads runs, or waits for the disk.
  [[nodiscard]] bool is_busy() const;

 private:
  [[nodiscard]] double status_mib(std::string_view name) const;

  std::filesystem::path folder_;
  std::vector<Address> addresses_;
  std::FILE* output_ = nullptr;
  pid_t process_ = 0;
};

}  // namespace earshot::bench
