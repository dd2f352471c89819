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

template <class T>
void add_setting(CLI::App& command, const char* flag, const char* variable, T& value,
                 const char* kind, const char* help) {
  command.add_option(flag, value, help)->envname(variable)->type_name(kind)->capture_default_str();
}

int run(int argc, char** argv) {
  CLI::App app{"A virtual tabletop that sends each player only what their characters perceive.",
               "earshot"};
  app.set_version_flag("--version", "earshot " EARSHOT_VERSION);
  app.require_subcommand(0, 1);

  ServeOptions options;
  auto& serving = *app.add_subcommand("serve", "Run the server");
  add_setting(serving, "--listen", "EARSHOT_LISTEN", options.listen, "ADDRESS",
              "The address to listen on; 0.0.0.0 lets other machines in");
  add_setting(serving, "--port", "EARSHOT_PORT", options.port, "N", "The port; 0 picks a free one");
  add_setting(serving, "--data", "EARSHOT_DATA", options.data, "DIR", "Where the tables are kept");
  add_setting(serving, "--web", "EARSHOT_WEB", options.web, "DIR", "Another build of the client");
  serving.add_flag("--new-host-link", options.new_host_link, "Print a new link for the host");

  auto& linking =
      *app.add_subcommand("host-link", "Print a new link for the host, ending the last");
  add_setting(linking, "--data", "EARSHOT_DATA", options.data, "DIR", "The server's data folder");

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

  Result<> result;
  bool passed = true;
  if (serving) {
    result = serve(options);
  } else if (linking) {
    result = host_link(options.data);
  } else if (inspecting) {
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
  } else {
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
