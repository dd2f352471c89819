#include "server/routes/maps.hpp"

#include <utility>

#include "server/import/map_file.hpp"
#include "server/pictures/cutter.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

Result<protocol::ImportedMap> import_map(const Services& services, Imports::Import& import,
                                         import::MapFile map) {
  std::optional<store::NewPicture> picture;
  if (map.picture) {
    const auto report = [&](int percent) { import.percent_cut = percent; };
    auto saved = services.data.save_picture([&](const pictures::Append& append) {
      return pictures::cut_into_tiles(*map.picture, append, report);
    });
    if (!saved) return refusal_of(saved);
    picture.emplace(*std::move(saved));
  }

  protocol::ImportedMap imported{.warnings = std::move(map.warnings)};
  const auto name = picture ? std::optional{picture->name()} : std::nullopt;
  const auto added = services.tables.at(import.seat.table).change([&](Table& table) {
    return table.import_scene(import.seat.seat, map.scene, name).map([&](Made<Handle>&& made) {
      imported.scene = made.value;
      return hosting::HostedTable::Work{std::move(made.outcome)};
    });
  });
  if (!added) return refusal_of(added);
  if (picture) picture->keep();
  return imported;
}

}  // namespace

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket) {
  if (auto refusal = unless_dm(services, seat, "add maps")) return std::move(*refusal);
  const auto import = services.imports.begin(seat, ticket);
  if (!import) {
    return net::failure(net::Status::unavailable,
                        "The server is busy with other maps. Try again in a moment.");
  }
  return net::ReadBody{import::map_file_bytes,
                       [&services, file_name, import](std::string_view bytes) {
                         auto map = import::read_map_file(bytes, file_name);
                         if (!map) return refused(map.error());
                         const auto imported = import_map(services, *import, std::move(*map));
                         return imported ? success(*imported) : refused(imported.error());
                       }};
}

net::Response import_progress(const Services& services, const protocol::SeatAddress& seat,
                              const std::string& ticket) {
  const auto progress = services.imports.progress(seat, ticket);
  return progress ? success(*progress) : not_found();
}

}  // namespace earshot::routes
