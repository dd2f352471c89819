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

/// Each has its own folders, since CLI11 reads the variables of subcommands that were not given
/// too.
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

int run(int argc, char** argv) {
  CLI::App app{"A virtual tabletop that sends each player only what their characters perceive.",
               "earshot"};
  app.set_version_flag("--version", "earshot " EARSHOT_VERSION);
  app.require_subcommand(0, 1);

  Result<> result;
  Hosting hosting;
  add_hosting(app, hosting, result);

  const auto& schema = *app.add_subcommand("schema", "Print the protocol as a JSON Schema");

  std::string file;
  bool as_json = false;
  auto& map = *app.add_subcommand("map", "Work with map files")->require_subcommand(1);
  auto& inspecting = *map.add_subcommand("inspect", "Show what a map file would import as");
  inspecting.add_option("FILE", file, "A Universal VTT file, or a PNG, JPEG or WebP")->required();
  inspecting.add_flag("--json", as_json, "Print JSON");

  auto& creatures = *app.add_subcommand("creature", "Work with creatures")->require_subcommand(1);
  auto& sizing_up = *creatures.add_subcommand("inspect", "Show what a file's creatures import as");
  sizing_up.add_option("FILE", file, "JSON, or stat blocks in Markdown or plain text")->required();
  sizing_up.add_flag("--json", as_json, "Print JSON");

  auto& rules = *app.add_subcommand("ruleset", "Work with rulesets")->require_subcommand(1);
  auto& checking = *rules.add_subcommand("check", "Report the mistakes in a ruleset's file");
  checking.add_option("FILE", file, "A ruleset in TOML")->required();
  auto& showing = *rules.add_subcommand("show", "Print a ruleset with every option resolved");
  showing.add_option("NAME", file, "A shipped ruleset, or a file")->required();
  const auto& explaining = *rules.add_subcommand("reference", "Print all options, as Markdown");

  std::vector<std::string> files;
  auto& playing = *app.add_subcommand("scenario", "Play scenarios, and check what they expect");
  playing.add_option("FILE", files, "JSON files, each with one scenario or a list")->required();
  auto* reporting =
      playing.add_flag("--json", as_json, "Print all that each step reports, as JSON");
  std::string creature;
  const auto& as_player =
      *playing.add_option("--as", creature, "Print what that creature's player is sent")
           ->type_name("ID")
           ->excludes(reporting);

  CLI11_PARSE(app, argc, argv);

  bool passed = true;
  if (inspecting) {
    result = inspect_map(file, as_json);
  } else if (sizing_up) {
    result = inspect_creatures(file, as_json);
  } else if (checking) {
    result = check_ruleset(file);
  } else if (showing) {
    result = show_ruleset(file);
  } else if (explaining) {
    print_options_reference();
  } else if (playing) {
    result = (as_player ? play_scenarios_as(files, creature) : play_scenarios(files, as_json))
                 .map([&](bool all_passed) { passed = all_passed; });
  } else if (schema || app.get_subcommands().empty()) {
    fmt::print("{}\n", schema ? protocol::schema() : app.help());
  }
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
