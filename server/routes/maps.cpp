#include "server/routes/maps.hpp"

#include <utility>

#include "server/import/map_file.hpp"
#include "server/pictures/cutter.hpp"
#include "server/pictures/tiles.hpp"
#include "server/routes/answers.hpp"
#include "server/store/random.hpp"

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

/// Has `answer` answer with the scene's picture, if the seat may know of it.
template <class Answer>
net::Response with_picture(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene, const Answer& answer) {
  const auto picture = services.tables.at(seat.table).read([&](const Table& table) {
    return table.picture(seat.seat, scene);
  });
  if (!picture) return refused(picture.error());
  if (!*picture) return not_found();
  return answer(**picture, pictures::TileFile{services.data.picture((*picture)->name)});
}

/// The same address gives other bytes once the seat's ground has changed, so a browser must ask
/// each time. The ETag is made of nothing but what the seat is being given.
net::Response tile_response(const protocol::SeatAddress& seat, std::string bytes,
                            const std::string& held) {
  const std::string digest = store::digest_of(protocol::write_body(seat) + bytes).hex;
  const std::string tag = '"' + digest.substr(0, 32) + '"';
  // A proxy that compresses may have marked it as weak.
  const bool is_held = held.find(tag) != std::string::npos;
  return {.status = is_held ? net::Status::not_modified : net::Status::ok,
          .media_type = std::string{pictures::tile_media_type},
          .cache_control = "private, no-cache",
          .headers = {{"ETag", tag}},
          .body = is_held ? std::string{} : std::move(bytes)};
}

}  // namespace

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket) {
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

net::Response picture_info(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene) {
  const auto describe = [](const ScenePicture& picture, const pictures::TileFile& file) {
    const pictures::Pyramid& pyramid = file.pyramid();
    return success(protocol::PictureInfo{pyramid.width, pyramid.height, pictures::tile_side,
                                         pyramid.levels(), picture.masked});
  };
  return with_picture(services, seat, scene, describe);
}

// The table only copies out the ground. Masking and encoding happen here, on a worker.
net::Response picture_tile(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene, pictures::Tile tile, const std::string& held) {
  const auto serve = [&](const ScenePicture& picture, const pictures::TileFile& file) {
    if (!file.pyramid().has(tile)) return not_found();
    const Plot plot = pictures::plot_around(file.pyramid(), tile, picture.map);
    const auto ground = services.tables.at(seat.table).read([&](const Table& table) {
      return table.shown_ground(seat.seat, scene, plot);
    });
    if (!ground) return refused(ground.error());
    if (!*ground) return not_found();
    auto hidden = pictures::hidden_pixels(file.pyramid(), tile, picture.map, **ground);
    return tile_response(seat, services.tiles.tile(file, tile, std::move(hidden)), held);
  };
  return with_picture(services, seat, scene, serve);
}

}  // namespace earshot::routes
