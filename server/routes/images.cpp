#include "server/routes/images.hpp"

#include <utility>

#include "server/pictures/image.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/room.hpp"
#include "server/routes/seat.hpp"
#include "server/store/random.hpp"

namespace earshot::routes {
namespace {

constexpr int dms_image_side = 2'048;
/// A player's are portraits, which the browser has cropped.
constexpr int players_image_side = 512;
constexpr std::size_t players_image_bytes = 2'000'000;

Result<protocol::AddedImage> keep_image(const Services& services, const protocol::SeatAddress& seat,
                                        const pictures::Image& image) {
  auto file = services.data.save_picture(
      [&](const store::DataFolder::Append& append) { return append(image.bytes); },
      store::image_extension);
  if (!file) return refusal_of(file);

  protocol::AddedImage added{.width = image.width, .height = image.height};
  const auto add = [&](Table& table) {
    return table.add_image(seat.seat, {file->name(), store::digest_of(image.bytes).hex})
        .map([&](Made<std::string>&& made) {
          added.name = made.value;
          return hosting::HostedTable::Work{std::move(made.outcome)};
        });
  };
  return services.tables.at(seat.table).change(add).map([&] {
    if (added.name == file->name()) file->keep();
    return added;
  });
}

}  // namespace

net::Reception upload_image(const Services& services, const protocol::SeatAddress& seat) {
  const auto role = role_at(services, seat);
  if (role != Role::dm && role != Role::player)
    return net::failure(net::Status::forbidden, "Only the DM and players can add pictures.");
  const bool is_dm = role == Role::dm;
  const int side = is_dm ? dms_image_side : players_image_side;
  const auto answer = [&services, seat, side](std::string_view bytes) {
    const auto added =
        pictures::image_from(bytes, side).and_then([&](const pictures::Image& image) {
          return keep_image(services, seat, image);
        });
    return added ? success(*added) : refused(added.error());
  };
  return take_upload(services, seat, *role,
                     {is_dm ? pictures::image_file_bytes : players_image_bytes, answer});
}

net::Response image(const Services& services, const protocol::SeatAddress& seat,
                    const std::string& name) {
  const auto allowed = services.tables.at(seat.table).read([&](const Table& table) {
    return table.may_see_image(seat.seat, name);
  });
  if (!allowed) return refused(allowed.error());
  if (!*allowed || !exists(services.data.picture(name))) return not_found();
  return {.media_type = "image/webp",
          .cache_control = "private, max-age=31536000, immutable",
          .body = services.data.picture(name)};
}

}  // namespace earshot::routes
