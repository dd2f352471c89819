#pragma once

// What the command line can ask for. Each prints its own result.

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"

namespace earshot::cli {

struct Folders {
  std::string data = "./data";
  std::string backups;  ///< Empty for "backups" within the data folder.
};

struct ServeOptions {
  std::string listen = "127.0.0.1";
  std::uint16_t port = 8420;
  std::string public_url;
  std::vector<std::string> trusted_proxies;
  std::string web;  ///< Empty for the client that was installed with this program.
  bool new_host_link = false;
  bool metrics = false;
  std::string log_format = "text";
  int backup_hours = 6;
  int table_megabytes = 5'000;
  int idle_seconds = 600;
  int patience = 30;
  int connections = 256;
};

Result<> serve(const Folders& folders, const ServeOptions& options);
Result<> host_link(const std::string& data);
Result<> back_up(const Folders& folders);
void list_backups(const Folders& folders);
/// `backup` is a path, or the name of one in the folder of backups.
Result<> restore(const Folders& folders, const std::string& backup);
Result<> inspect_creatures(const std::string& file, bool as_json);
Result<> inspect_map(const std::string& file, bool as_json);
Result<> check_ruleset(const std::string& file);
/// `name` is a shipped ruleset's, in any case, or a file's. It prints TOML that sets every option.
Result<> show_ruleset(const std::string& name);
void print_options_reference();

/// Gives false if it printed a failure. JSON judges nothing, so it never does.
Result<bool> play_scenarios(const std::vector<std::string>& files, bool as_json);
/// Prints each frame that the player of one creature is sent. Gives false if a scenario could not
/// be played.
Result<bool> play_scenarios_as(const std::vector<std::string>& files, const std::string& creature);

}  // namespace earshot::cli
