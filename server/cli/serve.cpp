#include <csignal>
#include <cstdio>
#include <filesystem>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "server/cli/commands.hpp"
#include "server/cli/host_link.hpp"
#include "server/cli/tidy_pictures.hpp"
#include "server/net/server.hpp"
#include "server/routes/site.hpp"

namespace earshot::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t cached_tile_bytes = 64 << 20;

fs::path web_folder(const ServeOptions& options) {
  if (!options.web.empty()) return options.web;
  return fs::canonical("/proc/self/exe").parent_path().parent_path() / "share/earshot/web";
}

/// Founds the demo on the first start, and says how to get in.
Result<> open_doors(store::Store& store, const net::Server& server, const ServeOptions& options) {
  fmt::print("Earshot is listening on {}, with its data in {}\n\n", server.url(), options.data);

  store::Commit commit;
  if (store.tables().empty()) {
    commit = hosting::founding(store::new_id(), Table::found_demo(hosting::real_surroundings()));
  }
  const bool needs_link = !commit.empty() || options.new_host_link;
  if (store.url() != server.url()) commit.emplace_back(store::SetUrl{server.url()});
  if (needs_link) return print_new_host_link(store, std::move(commit));

  fmt::print(
      "Your browser remembers you. For a new link as the host, run:\n"
      "  earshot host-link --data {:?}\n",
      fs::canonical(options.data).string());
  return store.commit(commit);
}

void say_how_friends_get_in(const net::Server& server, const ServeOptions& options) {
  if (server.loopback_only()) {
    fmt::print(
        "\nOnly this machine can connect. To let friends in, start with --listen 0.0.0.0 and\n"
        "invite them from this machine's network address. See docs/hosting.md for the internet.\n");
  } else {
    fmt::print(
        "\nOther machines can connect, since it listens on {}. Open Earshot by an address that\n"
        "your friends can reach, and invite them from there. See docs/hosting.md for the "
        "internet.\n",
        options.listen);
  }
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("earshot"));
  // A log that nobody reads, or a file at its quota, is a failed write and not the end.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));

  const auto data = store::DataFolder::claim(options.data);
  if (!data) return refusal_of(data);
  const auto opened = store::Store::open(store::database_in(options.data));
  if (!opened) return refusal_of(opened);
  store::Store& store = **opened;
  tidy_pictures(*data, store);
  auto server = net::Server::listen(options.listen, options.port);
  if (!server) return refusal_of(server);

  if (auto ready = open_doors(store, *server, options); !ready) return ready;
  say_how_friends_get_in(*server, options);
  static_cast<void>(std::fflush(stdout));

  hosting::Tables tables{store};
  routes::Imports imports;
  pictures::TileCache tiles{cached_tile_bytes};
  const routes::Services services{store, tables, *data, tiles, imports, web_folder(options)};
  if (!fs::exists(services.web / "index.html")) {
    spdlog::warn("There is no client in {}. Build it, or give --web.", services.web.string());
  }
  server->run([&](const net::Request& request) { return routes::receive(services, request); });
  spdlog::info("Stopped.");
  return {};
}

}  // namespace earshot::cli
