#include "server/routes/seat.hpp"

#include <memory>
#include <semaphore>
#include <utility>

#include "server/hosting/links.hpp"
#include "server/import/map_file.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/client_files.hpp"

namespace earshot::routes {
namespace {

using hosting::HostedTable;

/// Each is held whole in memory.
constexpr int uploads_at_once = 4;

/// Null if all are taken. It is given back when the last copy goes.
std::shared_ptr<void> take_upload_slot() {
  static std::counting_semaphore<> slots{uploads_at_once};
  if (!slots.try_acquire()) return nullptr;
  return {&slots, [](void* /*slot*/) { slots.release(); }};
}

auto card_of(const Services& services, const std::string& id, SeatId seat) {
  return services.tables.at(id).read([&](const Table& table) { return table.card(seat); });
}

/// The answer for a seat that is not a DM's.
std::optional<net::Response> unless_dm(const Services& services, const protocol::SeatAddress& seat,
                                       std::string_view deed) {
  const auto card = card_of(services, seat.table, seat.seat);
  if (!card) return refused(card.error());
  if (*card && (*card)->role == Role::dm) return std::nullopt;
  return net::failure(net::Status::forbidden, fmt::format("Only the DM can {}.", deed));
}

Result<std::string> issue(const Services& services, const std::string& table,
                          std::optional<SeatId> seat) {
  if (!seat) return hosting::issue_link(services.store, {store::RightKind::invitation, table});
  const auto card = card_of(services, table, *seat);
  if (!card) return refusal_of(card);
  if (!*card) return refuse("There is no such seat at this table.");
  return hosting::issue_link(services.store, {store::RightKind::seat, table, *seat});
}

Result<protocol::ImportedMap> import_map(const Services& services,
                                         const protocol::SeatAddress& seat, import::MapFile map) {
  std::optional<std::string> picture;
  if (map.picture) {
    auto saved =
        services.data.save_picture(map.picture->bytes, pictures::extension(map.picture->format));
    if (!saved) return refusal_of(saved);
    picture = std::move(*saved);
  }

  protocol::ImportedMap imported{.warnings = std::move(map.warnings)};
  const auto added = services.tables.at(seat.table).change([&](Table& table) {
    return table.import_scene(seat.seat, map.scene, picture).map([&](Made<Handle>&& made) {
      imported.scene = made.value;
      return HostedTable::Work{std::move(made.outcome)};
    });
  });
  if (added) return imported;
  if (picture) services.data.discard_picture(*picture);
  return refusal_of(added);
}

}  // namespace

net::Reception new_link(const Services& services, const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(services, seat, "make links")) return std::move(*refusal);
  return with_body<protocol::NewLink>([&services, seat](const protocol::NewLink& wanted) {
    const auto secret = issue(services, seat.table, wanted.seat);
    return secret ? success(protocol::Link{*secret}) : refused(secret.error());
  });
}

net::Response new_screen(const Services& services, const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(services, seat, "add a screen")) return std::move(*refusal);
  const protocol::Link link{store::new_secret()};
  const auto seated = services.tables.at(seat.table).change([&](Table& table) {
    return table.seat_screen().map([&](Made<SeatId>&& made) {
      const store::Right right{store::RightKind::seat, seat.table, made.value};
      return HostedTable::Work{std::move(made.outcome),
                               {store::AddLink{store::digest_of(link.secret), right}}};
    });
  });
  return seated ? success(link) : refused(seated.error());
}

net::Reception revoke(const Services& services, const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(services, seat, "revoke seats and invitations"))
    return std::move(*refusal);
  return with_body<protocol::Revocation>([&services, seat](const protocol::Revocation& wanted) {
    const store::Commit invitations{store::Revoke{{store::RightKind::invitation, seat.table}}};
    const auto revoked = wanted.seat ? services.tables.at(seat.table).revoke(*wanted.seat)
                                     : services.store.commit(invitations);
    return revoked ? success(wanted) : refused(revoked.error());
  });
}

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name) {
  if (auto refusal = unless_dm(services, seat, "add maps")) return std::move(*refusal);
  const auto slot = take_upload_slot();
  if (!slot) {
    return net::failure(net::Status::unavailable,
                        "The server is busy with other maps. Try again in a moment.");
  }
  return net::ReadBody{import::map_file_bytes,
                       [&services, seat, file_name, slot](std::string_view bytes) {
                         auto map = import::read_map_file(bytes, file_name);
                         if (!map) return refused(map.error());
                         const auto imported = import_map(services, seat, std::move(*map));
                         return imported ? success(*imported) : refused(imported.error());
                       }};
}

net::Response scene_picture(const Services& services, const protocol::SeatAddress& seat,
                            Handle scene) {
  const auto name = services.tables.at(seat.table).read([&](const Table& table) {
    return table.picture(seat.seat, scene);
  });
  if (!name) return refused(name.error());
  if (!*name) return not_found();
  // A seat's handle is never given to another scene, and a scene keeps its picture.
  return file_response(services.data.picture(**name), "private, max-age=86400");
}

}  // namespace earshot::routes
