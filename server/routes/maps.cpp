#include "server/routes/maps.hpp"

#include <utility>

#include "server/import/export.hpp"
#include "server/import/map_file.hpp"
#include "server/pictures/cutter.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/room.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

Result<store::NewPicture> cut_and_save(const Services& services, Transfer& transfer,
                                       const pictures::Picture& picture) {
  const auto report = [&](int percent) { transfer.percent_cut = percent; };
  return services.data.save_picture([&](const pictures::Append& append) {
    return pictures::cut_into_tiles(picture, append, report);
  });
}

Result<> replace_picture(const Services& services, Transfer& transfer, Handle scene,
                         std::string_view bytes) {
  auto saved =
      pictures::read_picture(std::string{bytes}).and_then([&](const pictures::Picture& picture) {
        return cut_and_save(services, transfer, picture);
      });
  if (!saved) return refusal_of(saved);
  const auto set = [&](Table& table) {
    return table.set_picture(transfer.seat.seat, scene, saved->name()).map([](Outcome outcome) {
      return hosting::HostedTable::Work{std::move(outcome)};
    });
  };
  return services.tables.at(transfer.seat.table).change(set).map([&] { saved->keep(); });
}

Result<protocol::ImportedMap> import_map(const Services& services, Transfer& transfer,
                                         import::MapFile map) {
  std::optional<store::NewPicture> picture;
  if (map.picture) {
    auto saved = cut_and_save(services, transfer, *map.picture);
    if (!saved) return refusal_of(saved);
    picture.emplace(*std::move(saved));
  }

  protocol::ImportedMap imported{.warnings = std::move(map.warnings)};
  if (map.wants_picture) imported.wants_picture = true;
  if (map.wants_grid) imported.wants_grid = true;
  const auto name = picture ? std::optional{picture->name()} : std::nullopt;
  const auto added = services.tables.at(transfer.seat.table).change([&](Table& table) {
    return table.import_scene(transfer.seat.seat, map.scene, name).map([&](Made<Handle>&& made) {
      imported.scene = made.value;
      return hosting::HostedTable::Work{std::move(made.outcome)};
    });
  });
  if (!added) return refusal_of(added);
  if (picture) picture->keep();
  return imported;
}

/// Reads a DM's file, and has `answer` answer it and say how far its picture is cut.
template <class Answer>
net::Reception with_map_file(const Services& services, const protocol::SeatAddress& seat,
                             const std::string& ticket, Answer answer) {
  if (auto refusal = unless_dm(seat, "add maps")) return std::move(*refusal);
  if (auto refusal = unless_room(services, seat)) return std::move(*refusal);
  const auto transfer = services.guards.imports.begin(seat, ticket);
  if (!transfer) return busy();
  return net::ReadBody{import::map_file_bytes,
                       [transfer, answer = std::move(answer)](std::string_view bytes) {
                         return answer(*transfer, bytes);
                       }};
}

}  // namespace

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket) {
  const auto answer = [&services, file_name](Transfer& transfer, std::string_view bytes) {
    auto map = import::read_map_file(bytes, file_name);
    if (!map) return refused(map.error());
    const auto imported = import_map(services, transfer, *std::move(map));
    return imported ? success(*imported) : refused(imported.error());
  };
  return with_map_file(services, seat, ticket, answer);
}

net::Reception upload_picture(const Services& services, const protocol::SeatAddress& seat,
                              Handle scene, const std::string& ticket) {
  const auto answer = [&services, scene](Transfer& transfer, std::string_view bytes) {
    const auto replaced = replace_picture(services, transfer, scene, bytes);
    return replaced ? success(protocol::ImportedMap{scene}) : refused(replaced.error());
  };
  return with_map_file(services, seat, ticket, answer);
}

net::Response export_map(const Services& services, const protocol::SeatAddress& seat,
                         Handle scene) {
  const auto found = services.tables.at(seat.table).read([&](const Table& table) {
    return std::pair{table.draft(seat.seat, scene), table.picture(seat.seat, scene)};
  });
  if (!found) return refused(found.error());
  const auto& [draft, picture] = *found;
  if (!draft) return not_found();
  // It holds a whole picture, as an upload does.
  const auto place = services.guards.imports.begin(seat);
  if (!place) return busy();

  std::optional<import::LaidPicture> laid;
  if (picture && exists(services.data.picture(picture->name)))
    laid = import::LaidPicture{pictures::TileFile{services.data.picture(picture->name)},
                               picture->frame};
  auto file = import::universal_vtt_of(*draft, laid ? &*laid : nullptr);
  if (!file) return refused(file.error());
  return {.media_type = "application/octet-stream", .body = *std::move(file), .lease = place};
}

net::Response import_progress(const Services& services, const protocol::SeatAddress& seat,
                              const std::string& ticket) {
  const auto progress = services.guards.imports.progress(seat, ticket);
  return progress ? success(*progress) : not_found();
}

}  // namespace earshot::routes
