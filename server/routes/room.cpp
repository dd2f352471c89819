#include "server/routes/room.hpp"

#include <utility>

#include "server/routes/answers.hpp"

namespace earshot::routes {

std::int64_t bytes_of_table(const Services& services, const std::string& table) {
  std::int64_t bytes = services.store.bytes(table);
  for (const std::string& name : services.store.pictures(table)) {
    std::error_code missing;
    const auto size = static_cast<std::int64_t>(file_size(services.data.picture(name), missing));
    if (!missing) bytes += size;
  }
  return bytes;
}

std::optional<net::Response> unless_room_on_disk(const Services& services) {
  const auto room = store::check_room(services.data.path());
  if (room) return std::nullopt;
  return net::failure(net::Status::no_room, room.error().reason);
}

std::optional<net::Response> unless_room(const Services& services,
                                         const protocol::SeatAddress& seat) {
  if (bytes_of_table(services, seat.table) < services.table_bytes)
    return unless_room_on_disk(services);
  return net::failure(
      net::Status::no_room,
      fmt::format("This table has used its {} MB of storage, so it takes no more uploads. Its DM "
                  "can free up room, or the host can raise the limit.",
                  services.table_bytes / 1'000'000));
}

net::Reception take_upload(const Services& services, const protocol::SeatAddress& seat, Role role,
                           net::ReadBody upload) {
  if (auto refusal = unless_room(services, seat)) return std::move(*refusal);
  if (role != Role::dm) return upload;
  const auto place = services.guards.imports.begin(seat);
  if (!place) return busy();
  upload.answer = [place, answer = std::move(upload.answer)](std::string_view bytes) {
    return answer(bytes);
  };
  return upload;
}

}  // namespace earshot::routes
