#include <csignal>
#include <cstdio>
#include <filesystem>

#include <spdlog/spdlog.h>

#include "server/cli/commands.hpp"
#include "server/cli/host_link.hpp"
#include "server/cli/logging.hpp"
#include "server/cli/tidy_pictures.hpp"
#include "server/keeping/chores.hpp"
#include "server/keeping/opening.hpp"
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

Result<std::optional<net::PublicUrl>> public_url_of(const ServeOptions& options) {
  if (options.public_url.empty()) return std::nullopt;
  auto url = net::PublicUrl::parse(options.public_url);
  if (!url) return refusal_of(url);
  if (url->path.starts_with("/api/") || url->path.starts_with("/assets/"))
    return refuse(
        "A public URL's path cannot start with /api or /assets, which are Earshot's own.");
  return *std::move(url);
}

/// Founds the demo on the first start, and says how to get in at `url`.
Result<> open_doors(store::Store& store, const std::string& url, const Folders& folders,
                    const ServeOptions& options) {
  store::Commit commit;
  if (store.url().empty()) {
    commit = hosting::founding(store::new_id(), Table::found_demo(hosting::real_surroundings()));
  }
  const bool needs_link = !commit.empty() || options.new_host_link;
  if (store.url() != url) commit.emplace_back(store::SetUrl{url});
  if (needs_link) return print_new_host_link(store, std::move(commit));

  fmt::print(
      "Your browser remembers you at {}/. For a new link as the host, run:\n"
      "  earshot host-link --data {:?}\n",
      url, fs::canonical(folders.data).string());
  // On a full disk the tables can still be read and exported.
  if (const auto saved = store.commit(commit); !saved) spdlog::warn("{}", saved.error().reason);
  return {};
}

void say_how_friends_get_in(const net::Server& server, const ServeOptions& options) {
  if (!options.public_url.empty()) {
    fmt::print("\nInvitations lead to {}. See docs/hosting.md for its proxy.\n",
               options.public_url);
  } else if (server.loopback_only()) {
    fmt::print(
        "\nOnly this machine can connect. To let friends in, start with --listen 0.0.0.0 and\n"
        "invite them from this machine's network address. See docs/hosting.md for the internet.\n");
  } else {
    fmt::print(
        "\nIt listens on {}. Open Earshot by an address that your friends can reach, and\n"
        "invite them from there. Compose lets them in only with EARSHOT_LISTEN=0.0.0.0 in its\n"
        ".env file. See docs/hosting.md for the internet.\n",
        options.listen);
  }
}

}  // namespace

Result<> serve(const Folders& folders, const ServeOptions& options) {
  start_log(options.log_format == "json");
  // A log that nobody reads, or a file at its quota, is a failed write and not the end.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));

  const auto public_url = public_url_of(options);
  if (!public_url) return refusal_of(public_url);
  const auto data = store::DataFolder::claim(folders.data);
  if (!data) return refusal_of(data);
  const keeping::Backups backups{folders.data, folders.backups};
  const auto opened = keeping::open_store(*data, backups);
  if (!opened) return refusal_of(opened);
  store::Store& store = **opened;
  data->put_room_by();
  tidy_pictures(*data, store);
  auto server = net::Server::listen(options.listen, options.port,
                                    {.patience = std::chrono::seconds{options.patience},
                                     .connections = static_cast<std::size_t>(options.connections),
                                     .trusted_proxies = options.trusted_proxies});
  if (!server) return refusal_of(server);

  fmt::print("Earshot is listening on {}, with its data in {}\n\n", server->url(), folders.data);
  std::string url = *public_url ? (*public_url)->origin + (*public_url)->path : server->url() + '/';
  url.pop_back();
  if (auto ready = open_doors(store, url, folders, options); !ready) return ready;
  say_how_friends_get_in(*server, options);
  static_cast<void>(std::fflush(stdout));

  hosting::Tables tables{store};
  const keeping::Chores chores{
      store,
      tables,
      *data,
      backups,
      {std::chrono::hours{options.backup_hours}, std::chrono::seconds{options.idle_seconds}}};
  routes::Guards guards;
  pictures::TileCache tiles{cached_tile_bytes};
  const routes::Services services{.store = store,
                                  .tables = tables,
                                  .data = *data,
                                  .tiles = tiles,
                                  .guards = guards,
                                  .web = web_folder(options),
                                  .public_url = *public_url,
                                  .table_bytes = options.table_megabytes * std::int64_t{1'000'000},
                                  .has_metrics = options.metrics};
  if (!fs::exists(services.web / "index.html")) {
    spdlog::warn("There is no client in {}. Build it, or give --web.", services.web.string());
  }
  server->run(routes::site_of(services));
  spdlog::info("Stopped.");
  return {};
}

}  // namespace earshot::cli
