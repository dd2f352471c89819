#include "server/routes/browser.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>
#include <utility>

namespace earshot::routes {
namespace {

/// The longest that browsers allow. Every visit to a table starts it anew.
constexpr std::chrono::seconds cookie_life = std::chrono::days{400};

std::string cookie_value(const std::string& cookies, const std::string& name) {
  std::istringstream list{cookies};
  for (std::string cookie; std::getline(list >> std::ws, cookie, ';');) {
    if (cookie.starts_with(name + "=")) return cookie.substr(name.size() + 1);
  }
  return "";
}

}  // namespace

// A host's cookies go to all its ports, so two servers there must not use the same name.
Browser::Browser(const Services& services, const net::Request& request)
    : address_{request.client},
      cookie_name_{"earshot-" + services.store.server_id()},
      secret_{cookie_value(request.cookies, cookie_name_)},
      secure_{request.origin.starts_with("https://")} {
  if (services.public_url && services.public_url->origin == request.origin)
    cookie_path_ = services.public_url->path;

  const store::Store& store = services.store;
  const std::vector<store::Right> rights = store.rights(store::digest_of(secret_));
  if (rights.empty()) secret_ = store::new_secret();

  host_ = std::ranges::count(rights, store::RightKind::host, &store::Right::kind) > 0;
  if (host_) {
    for (const std::string& table : store.tables()) seats_.push_back({table, founding_seat});
  }
  for (const auto& [kind, table, seat] : rights) {
    if (kind == store::RightKind::seat && !holds({table, seat})) seats_.push_back({table, seat});
  }
  for (const store::Deletion& deletion : store.deletions()) {
    if (host_ || holds({deletion.table, founding_seat})) deletions_.push_back(deletion);
    std::erase_if(seats_, [&](const auto& seat) { return seat.table == deletion.table; });
  }
}

bool Browser::holds(const protocol::SeatAddress& seat) const {
  return std::ranges::find(seats_, seat) != seats_.end();
}

store::Grant Browser::grant(store::Right right) const {
  return {store::digest_of(secret_), std::move(right)};
}

net::Headers Browser::cookie() const {
  return {{"Set-Cookie",
           fmt::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name_,
                       secret_, cookie_path_, cookie_life.count(), secure_ ? "; Secure" : "")}};
}

store::SignOut Browser::signing_out_others(store::Right right) const {
  return {std::move(right), store::digest_of(secret_)};
}

store::Right right_to(const protocol::SeatAddress& seat) {
  return {store::RightKind::seat, seat.table, seat.seat};
}

}  // namespace earshot::routes
