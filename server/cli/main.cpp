#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <system_error>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "protocol/messages.hpp"
#include "server/cli/commands.hpp"

namespace earshot::cli {
namespace {

/// Such as EARSHOT_PUBLIC_URL for --public-url.
std::string variable_for(const std::string& flag) {
  std::string name = "EARSHOT" + flag.substr(1);
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return name;
}

template <class T>
CLI::Option* add_setting(CLI::App& command, const char* flag, T& value, const char* kind,
                         const char* help) {
  return command.add_option(flag, value, help)
      ->envname(variable_for(flag))
      ->type_name(kind)
      ->capture_default_str();
}

CLI::App& add_on_data(CLI::App& app, const char* name, const char* help, Folders& folders) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_setting(command, "--data", folders.data, "DIR", "Where the tables are kept");
  add_setting(command, "--backups", folders.backups, "DIR", "Where backups go, if not in the data");
  return command;
}

void add_settings(CLI::App& serving, ServeOptions& options) {
  const auto add_number = [&](const char* flag, int& value, int least, const char* help) {
    add_setting(serving, flag, value, "N", help)
        ->check(CLI::Range(least, 1'000'000).description(""));
  };
  add_setting(serving, "--listen", options.listen, "ADDRESS",
              "The address to listen on; 0.0.0.0 lets other machines in");
  add_setting(serving, "--port", options.port, "N", "The port; 0 picks a free one");
  add_setting(serving, "--public-url", options.public_url, "URL", "Where friends reach the server");
  add_setting(serving, "--trust-proxy", options.trusted_proxies, "LIST",
              "The addresses or networks whose X-Forwarded-For is believed")
      ->delimiter(',')
      ->default_str("");
  add_setting(serving, "--web", options.web, "DIR", "Another build of the client");
  add_setting(serving, "--log-format", options.log_format, "FORMAT", "How the log is written")
      ->check(CLI::IsMember({"text", "json"}));
  add_number("--backup-hours", options.backup_hours, 0, "Between automatic backups; 0 for none");
  add_number("--table-megabytes", options.table_megabytes, 1,
             "From which on a table takes no uploads");
  add_number("--idle-seconds", options.idle_seconds, 1, "After which an empty table leaves memory");
  add_number("--patience", options.patience, 1, "Seconds that a stalled request is waited for");
  add_number("--connections", options.connections, 1, "HTTP connections of one address or seat");
  serving.add_flag("--metrics", options.metrics, "Serve /metrics for Prometheus")
      ->envname(variable_for("--metrics"));
  serving.add_flag("--new-host-link", options.new_host_link, "Print a new link for the host");
}

/// Each has its own folders, since CLI11 also reads the variables of the other subcommands.
struct Hosting {
  Folders served;
  ServeOptions options;
  std::string linked = Folders{}.data;
  Folders saved;
  bool lists = false;
  Folders restored;
  std::string backup;
};

void add_hosting(CLI::App& app, Hosting& given, Result<>& result) {
  auto& serving = add_on_data(app, "serve", "Run the server", given.served);
  add_settings(serving, given.options);
  serving.callback([&] { result = serve(given.served, given.options); });

  auto& linking =
      *app.add_subcommand("host-link", "Print a new link for the host, ending the last");
  add_setting(linking, "--data", given.linked, "DIR", "The server's data folder");
  linking.callback([&] { result = host_link(given.linked); });

  auto& saving = add_on_data(app, "backup", "Back up the data, even while serving", given.saved);
  saving.add_flag("--list", given.lists, "Print the backups that there are instead");
  saving.callback([&] {
    if (given.lists) return list_backups(given.saved);
    result = back_up(given.saved);
  });

  auto& restoring =
      add_on_data(app, "restore", "Return to a backup, saving the present", given.restored);
  restoring.add_option("BACKUP", given.backup, "A backup's folder, or its name")->required();
  restoring.callback([&] { result = restore(given.restored, given.backup); });
}

/// The arguments of the subcommands that need no data folder.
struct Tooling {
  std::string file;
  std::vector<std::string> files;
  std::string creature;
  bool as_json = false;
};

void add_inspecting(CLI::App& app, Tooling& given, Result<>& result) {
  auto& maps = *app.add_subcommand("map", "Work with map files")->require_subcommand(1);
  auto& map = *maps.add_subcommand("inspect", "Show what a map file would import as");
  map.add_option("FILE", given.file, "A Universal VTT file, a Foundry scene or a picture")
      ->required();
  map.add_flag("--json", given.as_json, "Print JSON");
  map.callback([&] { result = inspect_map(given.file, given.as_json); });

  auto& creatures = *app.add_subcommand("creature", "Work with creatures")->require_subcommand(1);
  auto& creature = *creatures.add_subcommand("inspect", "Show what a file's creatures import as");
  creature.add_option("FILE", given.file, "JSON, or stat blocks in Markdown or plain text")
      ->required();
  creature.add_flag("--json", given.as_json, "Print JSON");
  creature.callback([&] { result = inspect_creatures(given.file, given.as_json); });
}

void add_rulesets(CLI::App& app, Tooling& given, Result<>& result) {
  auto& rules = *app.add_subcommand("ruleset", "Work with rulesets")->require_subcommand(1);
  auto& checking = *rules.add_subcommand("check", "Report the mistakes in a ruleset's file");
  checking.add_option("FILE", given.file, "A ruleset in TOML")->required();
  checking.callback([&] { result = check_ruleset(given.file); });

  auto& showing = *rules.add_subcommand("show", "Print a ruleset with every option resolved");
  showing.add_option("NAME", given.file, "A shipped ruleset, or a file")->required();
  showing.callback([&] { result = show_ruleset(given.file); });

  rules.add_subcommand("reference", "Print all options, as Markdown")
      ->callback(print_options_reference);
}

void add_scenarios(CLI::App& app, Tooling& given, Result<>& result, bool& passed) {
  auto& playing = *app.add_subcommand("scenario", "Play scenarios, and check what they expect");
  playing.add_option("FILE", given.files, "JSON files, each with one scenario or a list")
      ->required();
  auto* reporting =
      playing.add_flag("--json", given.as_json, "Print all that each step reports, as JSON");
  const auto* as_player =
      playing.add_option("--as", given.creature, "Print what that creature's player is sent")
          ->type_name("ID")
          ->excludes(reporting);
  playing.callback([&, as_player] {
    const Result<bool> played = as_player->empty() ? play_scenarios(given.files, given.as_json)
                                                   : play_scenarios_as(given.files, given.creature);
    result = played.map([&](bool all_passed) { passed = all_passed; });
  });
}

int run(int argc, char** argv) {
  CLI::App app{"A virtual tabletop that sends each player only what their characters perceive.",
               "earshot"};
  app.set_version_flag("--version", "earshot " EARSHOT_VERSION);
  app.require_subcommand(0, 1);

  Result<> result;
  bool passed = true;
  Hosting hosting;
  Tooling tooling;
  add_hosting(app, hosting, result);
  app.add_subcommand("schema", "Print the protocol as a JSON Schema")->callback([] {
    fmt::print("{}\n", protocol::schema());
  });
  add_inspecting(app, tooling, result);
  add_rulesets(app, tooling, result);
  add_scenarios(app, tooling, result, passed);

  // The subcommand runs as the parse ends.
  CLI11_PARSE(app, argc, argv);
  if (app.get_subcommands().empty()) fmt::print("{}\n", app.help());

  if (result && std::fflush(stdout) != 0) {
    result = refuse("Cannot write the output: {}.", std::generic_category().message(errno));
  }
  if (!result) fmt::print(stderr, "earshot: {}\n", result.error().reason);
  return result && passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace earshot::cli

int main(int argc, char** argv) {
  try {
    return earshot::cli::run(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "earshot: %s\n", error.what()));
    return EXIT_FAILURE;
  }
}
