#include "server/routes/pictures.hpp"

#include <utility>

#include "server/pictures/tiles.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/cacheable.hpp"

namespace earshot::routes {
namespace {

/// Has `answer` answer with the scene's picture, if the seat may know of it.
template <class Answer>
net::Response with_picture(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene, const Answer& answer) {
  const auto picture = services.tables.at(seat.table).read([&](const Table& table) {
    return table.picture(seat.seat, scene);
  });
  if (!picture) return refused(picture.error());
  if (!*picture || !exists(services.data.picture((*picture)->name))) return not_found();
  return answer(**picture, pictures::TileFile{services.data.picture((*picture)->name)});
}

/// The same address gives other bytes once the seat's ground has changed, so a browser must ask
/// each time. The ETag is made of nothing but what the seat is being given.
net::Response tile_response(const protocol::SeatAddress& seat, std::string bytes,
                            const std::string& held) {
  const std::string tag = tag_of(protocol::write_body(seat) + bytes);
  // A proxy that compresses may have marked it as weak.
  const bool is_held = held.find(tag) != std::string::npos;
  return {.status = is_held ? net::Status::not_modified : net::Status::ok,
          .media_type = std::string{pictures::tile_media_type},
          .cache_control = "private, no-cache",
          .headers = {{"ETag", tag}},
          .body = is_held ? std::string{} : std::move(bytes)};
}

}  // namespace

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
    const Plot plot = pictures::plot_around(file.pyramid(), tile, picture);
    const auto ground = services.tables.at(seat.table).read([&](const Table& table) {
      // The DM may have aligned it meanwhile, and the mask would then lie elsewhere.
      const auto now = table.picture(seat.seat, scene);
      const bool lies_still = now && now->map == picture.map && now->frame == picture.frame;
      return lies_still ? table.shown_ground(seat.seat, scene, plot) : std::nullopt;
    });
    if (!ground) return refused(ground.error());
    if (!*ground) return not_found();
    auto hidden = pictures::hidden_pixels(file.pyramid(), tile, picture, **ground);
    return tile_response(seat, services.tiles.tile(file, tile, std::move(hidden)), held);
  };
  return with_picture(services, seat, scene, serve);
}

}  // namespace earshot::routes
