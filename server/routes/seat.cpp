#include "server/routes/seat.hpp"

#include <utility>

#include "server/hosting/links.hpp"
#include "server/routes/answers.hpp"

namespace earshot::routes {
namespace {

Result<std::string> issue(const Services& services, const std::string& table,
                          std::optional<SeatId> seat) {
  if (!seat) return hosting::issue_link(services.store, {store::RightKind::invitation, table});
  const auto card = card_of(services, {table, *seat});
  if (!card) return refusal_of(card);
  if (!*card) return refuse("There is no such seat at this table.");
  return hosting::issue_link(services.store, {store::RightKind::seat, table, *seat});
}

}  // namespace

Result<std::optional<protocol::TableCard>> card_of(const Services& services,
                                                   const protocol::SeatAddress& seat) {
  return services.tables.at(seat.table).read([&](const Table& table) {
    return table.card(seat.seat);
  });
}

std::optional<Role> role_at(const Services& services, const protocol::SeatAddress& seat) {
  const auto card = card_of(services, seat).value_or(std::nullopt);
  return card ? std::optional{card->role} : std::nullopt;
}

std::optional<net::Response> unless_dm(const protocol::SeatAddress& seat, std::string_view deed) {
  if (seat.seat == founding_seat) return std::nullopt;
  return net::failure(net::Status::forbidden, fmt::format("Only the DM can {}.", deed));
}

net::Reception new_link(const Services& services, const protocol::SeatAddress& seat) {
  return with_body<protocol::NewLink>([&services, seat](const protocol::NewLink& wanted) {
    const bool is_own = wanted.seat == seat.seat && role_at(services, seat) == Role::player;
    if (auto refusal = is_own ? std::nullopt : unless_dm(seat, "make links"))
      return std::move(*refusal);
    const auto secret = issue(services, seat.table, wanted.seat);
    return secret ? success(protocol::Link{*secret}) : refused(secret.error());
  });
}

net::Response new_screen(const Services& services, const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(seat, "add a screen")) return std::move(*refusal);
  const protocol::Link link{store::new_secret()};
  const auto seated = services.tables.at(seat.table).change([&](Table& table) {
    return table.seat_screen().map([&](Made<SeatId>&& made) {
      const store::Right right{store::RightKind::seat, seat.table, made.value};
      return hosting::HostedTable::Work{std::move(made.outcome),
                                        {store::AddLink{store::digest_of(link.secret), right}}};
    });
  });
  return seated ? success(link) : refused(seated.error());
}

net::Reception revoke(const Services& services, const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(seat, "revoke seats and invitations")) return std::move(*refusal);
  return with_body<protocol::Revocation>([&services, seat](const protocol::Revocation& wanted) {
    const store::Commit invitations{store::Revoke{{store::RightKind::invitation, seat.table}}};
    const auto revoked = wanted.seat ? services.tables.at(seat.table).revoke(*wanted.seat)
                                     : services.store.commit(invitations);
    return revoked ? success(wanted) : refused(revoked.error());
  });
}

}  // namespace earshot::routes
