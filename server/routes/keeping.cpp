#include "server/routes/keeping.hpp"

#include <functional>
#include <memory>
#include <utility>

#include <glib.h>
#include <spdlog/spdlog.h>

#include "server/keeping/archive.hpp"
#include "server/keeping/checkpoints.hpp"
#include "server/keeping/sweep.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/room.hpp"

namespace earshot::routes {
namespace {

/// The pictures that the table lets go of give their room back at once.
net::Response rewrite(const Services& services, const std::string& table,
                      const std::function<Result<store::Commit>()>& plan) {
  if (!services.guards.rewrites.admits(table)) return too_many("checkpoints and returns");
  std::set<std::string> let_go = services.store.pictures(table);
  const auto done = services.tables.at(table).rewrite([&](bool /*has_tabs*/) { return plan(); });
  if (!done) return refused(done.error());
  for (const std::string& kept : services.store.pictures(table)) let_go.erase(kept);
  keeping::remove_unless_needed(std::move(let_go), services.store, services.data);
  return keeping_of(services, table);
}

std::string as_attachment(const std::string& file_name) {
  const std::unique_ptr<char, decltype(&g_free)> escaped{
      g_uri_escape_string(file_name.c_str(), nullptr, /*allow_utf8=*/FALSE), g_free};
  return fmt::format("attachment; filename*=UTF-8''{}", escaped.get());
}

}  // namespace

std::string name_of_table(const Services& services, const std::string& table) {
  return services.store.name_of(table).value_or("A table that cannot be opened now");
}

net::Response attic(const Services& services, const Browser& browser) {
  protocol::Attic answer;
  for (const auto& [table, when] : browser.deletions()) {
    const std::chrono::milliseconds until = (when + keeping::grace).time_since_epoch();
    answer.deleted.push_back(
        {{table, founding_seat}, name_of_table(services, table), until.count()});
  }
  for (const protocol::SeatAddress& seat : browser.seats()) {
    if (seat.seat != founding_seat) continue;
    if (auto trouble = services.tables.at(seat.table).trouble())
      answer.broken.push_back({seat, name_of_table(services, seat.table), *std::move(trouble)});
  }
  return success(answer);
}

net::Reception import_table(const Services& services) {
  if (auto refusal = unless_room_on_disk(services)) return std::move(*refusal);
  const auto place = services.guards.imports.begin({});
  if (!place) return busy();
  auto scratch = services.data.scratch_file();
  if (!scratch) return refused(scratch.error());

  const auto file = std::make_shared<store::File>(*std::move(scratch));
  const auto spill = [&services, file](std::string_view piece) -> Result<> {
    if (store::append(*file, piece)) return store::check_room(services.data.path());
    return refuse("The server could not save the archive: {}.", store::last_error());
  };
  // Play can take a table past its limit, and it must still be able to move.
  const auto most_bytes = static_cast<std::size_t>(2 * services.table_bytes);
  const auto answer = [=, &services, place = place](std::string_view last) {
    const auto imported = spill(last).and_then(
        [&] { return keeping::unpack(*file, most_bytes, services.store, services.data); });
    if (imported) spdlog::info("Table {} was imported.", imported->address.table);
    return imported ? success(*imported) : refused(imported.error());
  };
  return net::ReadBody{most_bytes, answer, spill};
}

net::Response keeping_of(const Services& services, const std::string& table) {
  return success(protocol::Keeping{services.store.checkpoints(table),
                                   bytes_of_table(services, table), services.table_bytes});
}

net::Reception name_checkpoint(const Services& services, const std::string& table) {
  return with_body<protocol::NewCheckpoint>([&services,
                                             table](const protocol::NewCheckpoint& wanted) {
    return rewrite(services, table,
                   [&] { return keeping::naming_checkpoint(services.store, table, wanted.name); });
  });
}

net::Response return_to_checkpoint(const Services& services, const std::string& table,
                                   const std::string& id) {
  return rewrite(services, table,
                 [&] { return keeping::returning_to_checkpoint(services.store, table, id); });
}

net::Response remove_checkpoint(const Services& services, const std::string& table,
                                const std::string& id) {
  return rewrite(services, table,
                 [&] { return store::Commit{store::RemoveCheckpoint{table, id}}; });
}

net::Response free_up_room(const Services& services, const std::string& table) {
  return rewrite(services, table, [&] { return keeping::sweeping(services.store, table, {}); });
}

net::Response export_table(const Services& services, const std::string& table) {
  const auto place = services.guards.exports.begin({table, founding_seat});
  if (!place) return busy();
  // Not ".zip", which some browsers unpack as they download it.
  const std::string file_name = services.store.name_of(table).value_or("Table") + ".earshot";
  return {.media_type = "application/octet-stream",
          .headers = {{"Content-Disposition", as_attachment(file_name)}},
          .body = keeping::pack(services.store, services.data, table),
          .lease = place};
}

net::Response set_deleted(const Services& services, const net::Request& request,
                          const std::string& table, bool deleted) {
  const auto done = services.tables.at(table).rewrite(
      [&](bool /*has_tabs*/) { return store::Commit{store::SetDeleted{table, deleted}}; });
  if (!done) return refused(done.error());
  spdlog::info("Table {} was {}.", table, deleted ? "deleted" : "recovered");
  return attic(services, Browser{services, request});
}

}  // namespace earshot::routes
