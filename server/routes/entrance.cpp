#include "server/routes/entrance.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/routes/answers.hpp"
#include "server/routes/keeping.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

using hosting::HostedTable;
using store::RightKind;

/// Only a wrong link is ever turned away, so that nobody is locked out by a neighbour's.
net::Response dead_link(const Services& services, const Browser& browser) {
  if (!services.guards.wrong_links.admits(browser.address())) return too_many("wrong links");
  spdlog::warn("A wrong link came from {}.", browser.address());
  return net::failure(
      net::Status::not_found,
      "This link is incomplete, withdrawn or replaced by a newer one. Ask for another.");
}

net::Response open_invitation(HostedTable& hosted, const std::string& id, const Browser& browser) {
  const auto opened = hosted.read([&](const Table& table) {
    protocol::OpenedLink answer{.lobby = table.lobby()};
    for (const protocol::SeatAddress& held : browser.seats()) {
      if (held.table != id) continue;
      const auto card = table.card(held.seat);
      if (card && card->role == Role::player) answer.seat = held;
    }
    return answer;
  });
  return opened ? success(*opened) : refused(opened.error());
}

}  // namespace

net::Response home(const Services& services, const Browser& browser) {
  protocol::Home answer{.host = browser.is_host(), .catalogue = Table::catalogue()};
  for (const protocol::SeatAddress& seat : browser.seats()) {
    // A table that fails keeps its place, so that nobody takes it for deleted.
    auto card = card_of(services, seat)
                    .value_or(protocol::TableCard{.name = name_of_table(services, seat.table)});
    if (!card) continue;
    card->address = seat;
    answer.tables.push_back(std::move(*card));
  }
  return success(answer);
}

net::Response open_link(const Services& services, const Browser& browser,
                        const protocol::Link& link) {
  const auto right = services.store.link(store::digest_of(link.secret));
  if (!right) return dead_link(services, browser);
  if (right->kind == RightKind::invitation) {
    return open_invitation(services.tables.at(right->table), right->table, browser);
  }
  if (!services.guards.requests.admits(store::digest_of(link.secret).hex))
    return too_many("visits by this link");
  const auto granted = services.store.commit(store::Commit{browser.grant(*right)});
  // A full disk must not shut out one who comes back by a link that they have kept.
  const bool has_it = right->kind == RightKind::host ? browser.is_host()
                                                     : browser.holds({right->table, right->seat});
  if (!granted && !has_it) return refused(granted.error());

  protocol::OpenedLink answer;
  if (right->kind == RightKind::seat) answer.seat = {right->table, right->seat};
  return success(answer, browser.cookie());
}

net::Response join(const Services& services, const Browser& browser,
                   const protocol::Join& request) {
  const auto right = services.store.link(store::digest_of(request.secret));
  if (!right || right->kind != RightKind::invitation) return dead_link(services, browser);

  if (!services.guards.joins.admits(browser.address() + ' ' + right->table))
    return too_many("attempts to join");

  protocol::SeatAddress seat{.table = right->table};
  const auto joined = services.tables.at(seat.table).change([&](Table& table) {
    return table.seat_player(request.name, request.character).map([&](Made<SeatId>&& made) {
      seat.seat = made.value;
      return HostedTable::Work{std::move(made.outcome), {browser.grant(right_to(seat))}};
    });
  });
  return joined ? success(seat, browser.cookie()) : refused(joined.error());
}

net::Response found_table(const Services& services, const Browser& browser,
                          const protocol::NewTable& request) {
  auto founded = Table::found(request, hosting::real_surroundings());
  if (!founded) return refused(founded.error());

  const protocol::SeatAddress seat{store::new_id(), founding_seat};
  store::Commit commit = hosting::founding(seat.table, std::move(*founded));
  commit.emplace_back(browser.grant(right_to(seat)));
  const auto stored = services.store.commit(commit);
  return stored ? success(seat, browser.cookie()) : refused(stored.error());
}

net::Response sign_out_others(const Services& services, const Browser& browser,
                              const store::Right& right) {
  const auto stored = services.store.commit(store::Commit{browser.signing_out_others(right)});
  if (!stored) return refused(stored.error());
  const bool is_host = right.kind == RightKind::host;
  for (const std::string& table : is_host ? services.store.tables() : std::vector{right.table})
    services.tables.at(table).recall_tabs(founding_seat);
  return {.body = std::string{"{}"}};
}

}  // namespace earshot::routes
