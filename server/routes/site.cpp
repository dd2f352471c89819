#include "server/routes/site.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>

#include "protocol/keeping.hpp"
#include "protocol/text.hpp"
#include "server/hosting/meters.hpp"
#include "server/hosting/tab.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/browser.hpp"
#include "server/routes/client_files.hpp"
#include "server/routes/creatures.hpp"
#include "server/routes/entrance.hpp"
#include "server/routes/images.hpp"
#include "server/routes/keeping.hpp"
#include "server/routes/log.hpp"
#include "server/routes/maps.hpp"
#include "server/routes/pictures.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

using Pattern = std::initializer_list<std::string_view>;
constexpr std::string_view any = "*";
constexpr std::size_t seat_segments = 5;

bool matches(std::span<const std::string> path, Pattern pattern) {
  return std::ranges::equal(path, pattern, [](std::string_view segment, std::string_view wanted) {
    return wanted == any || segment == wanted;
  });
}

template <class Id>
std::optional<Id> parse_id(const std::string& text) {
  const auto number = parse_number<std::underlying_type_t<Id>>(text);
  return number ? std::optional{Id{*number}} : std::nullopt;
}

/// SameSite cookies do not stop a page from another port of the same host. This does.
bool from_own_page(const Services& services, const net::Request& request) {
  return request.origin == "http://" + request.host ||
         request.origin == "https://" + request.host ||
         (services.public_url && request.origin == services.public_url->origin);
}

/// A proxy may or may not have taken the public URL's own path off.
std::span<const std::string> path_within(const Services& services, const net::Request& request) {
  const std::span path{request.target.path};
  if (!services.public_url) return path;
  const std::span prefix{services.public_url->segments};
  const bool has_it =
      path.size() >= prefix.size() && std::ranges::equal(path.first(prefix.size()), prefix);
  return has_it ? path.subspan(prefix.size()) : path;
}

/// The seat whose address starts the path, if more follows.
std::optional<protocol::SeatAddress> seat_in(std::span<const std::string> path) {
  if (path.size() <= seat_segments ||
      !matches(path.first(seat_segments), {"api", "tables", any, "seats", any}))
    return {};
  const auto seat = parse_id<SeatId>(path[4]);
  return seat ? std::optional{protocol::SeatAddress{path[2], *seat}} : std::nullopt;
}

std::string name_of(const protocol::SeatAddress& seat) {
  return fmt::format("seat {} at {}", static_cast<std::uint32_t>(seat.seat), seat.table);
}

template <class Body>
net::ReadBody post(net::Response (*route)(const Services&, const Browser&, const Body&),
                   const Services& services, const Browser& browser) {
  return with_body<Body>(
      [route, &services, browser](const Body& body) { return route(services, browser, body); });
}

/// `rest` is a scene, and perhaps a tile's level, column and row.
net::Response in_pictures(const Services& services, const net::Request& request,
                          const protocol::SeatAddress& seat, std::span<const std::string> rest) {
  const auto scene = rest.empty() ? std::nullopt : parse_id<Handle>(rest[0]);
  if (scene && rest.size() == 1) return picture_info(services, seat, *scene);
  if (!scene || rest.size() != 4) return not_found();
  const auto part = [&](std::size_t index) { return parse_number<int>(rest[index]).value_or(-1); };
  return picture_tile(services, seat, *scene, {part(1), part(2), part(3)}, request.if_none_match);
}

// In these four, `rest` is the path after the seat's address.

net::Reception keep_table(const Services& services, const net::Request& request,
                          const std::string& table, std::span<const std::string> rest) {
  if (request.method == "GET") {
    if (matches(rest, {"keeping"})) return keeping_of(services, table);
    if (matches(rest, {"archive"})) return export_table(services, table);
    return not_found();
  }
  if (matches(rest, {"checkpoints"})) return name_checkpoint(services, table);
  if (matches(rest, {"checkpoints", any, "return"}))
    return return_to_checkpoint(services, table, rest[1]);
  if (matches(rest, {"checkpoints", any, "removal"}))
    return remove_checkpoint(services, table, rest[1]);
  if (matches(rest, {"sweeping"})) return free_up_room(services, table);
  if (matches(rest, {"deletion"})) return set_deleted(services, request, table, /*deleted=*/true);
  return not_found();
}

net::Reception post_to_seat(const Services& services, const Browser& browser,
                            const net::Request& request, const protocol::SeatAddress& seat,
                            std::span<const std::string> rest) {
  auto query = request.target.query;
  if (matches(rest, {"links"})) return new_link(services, seat);
  if (matches(rest, {"screens"})) return new_screen(services, seat);
  if (matches(rest, {"revocations"})) return revoke(services, seat);
  if (matches(rest, {"sign-outs"})) {
    if (auto refusal = unless_dm(seat, "sign browsers out")) return std::move(*refusal);
    return sign_out_others(services, browser, right_to(seat));
  }
  if (matches(rest, {"maps"})) return upload_map(services, seat, query["name"], query["ticket"]);
  if (matches(rest, {"creatures"})) return upload_creatures(services, seat);
  if (matches(rest, {"borrowings"})) return borrow(services, browser, seat);
  if (matches(rest, {"images"})) return upload_image(services, seat);
  const auto scene = matches(rest, {"pictures", any}) ? parse_id<Handle>(rest[1]) : std::nullopt;
  return scene ? upload_picture(services, seat, *scene, query["ticket"]) : not_found();
}

net::Response get_from_seat(const Services& services, const Browser& browser,
                            const net::Request& request, const protocol::SeatAddress& seat,
                            std::span<const std::string> rest) {
  auto query = request.target.query;
  if (rest.front() == "pictures") return in_pictures(services, request, seat, rest.subspan(1));
  if (matches(rest, {"imports", any})) return import_progress(services, seat, rest[1]);
  if (matches(rest, {"images", any})) return image(services, seat, rest[1]);
  if (matches(rest, {"shelves"})) return shelves(services, browser, seat);
  if (matches(rest, {"log"}))
    return log_page(services, seat, parse_id<protocol::LineNumber>(query["before"]),
                    query["search"]);
  const auto scene = matches(rest, {"exports", any}) ? parse_id<Handle>(rest[1]) : std::nullopt;
  return scene ? export_map(services, seat, *scene) : not_found();
}

net::Reception at_own_seat(const Services& services, const Browser& browser,
                           const net::Request& request, const protocol::SeatAddress& seat,
                           std::span<const std::string> rest) {
  const bool is_post = request.method == "POST";
  if ((is_post || request.upgrade) && !services.guards.requests.admits(name_of(seat)))
    return too_many("requests");
  if (request.upgrade && matches(rest, {"socket"})) {
    return net::OpenSocket{
        browser.cookie(),
        hosting::seated_tab(services.tables.at(seat.table), seat.seat, client_build(services.web))};
  }

  const Pattern keeping{"keeping", "archive", "checkpoints", "sweeping", "deletion"};
  if (std::ranges::count(keeping, rest.front()) > 0) {
    if (auto refusal = unless_dm(seat, "keep the table")) return std::move(*refusal);
    return keep_table(services, request, seat.table, rest);
  }
  return is_post ? post_to_seat(services, browser, request, seat, rest)
                 : get_from_seat(services, browser, request, seat, rest);
}

net::Verdict at_seat(const Services& services, const net::Request& request,
                     const protocol::SeatAddress& seat, std::span<const std::string> rest) {
  const Browser browser{services, request};
  if (browser.holds(seat))
    return {at_own_seat(services, browser, request, seat, rest), name_of(seat)};
  if (request.upgrade && matches(rest, {"socket"}))
    return {net::OpenSocket{.receiver = hosting::unseated_tab()}};
  if (request.method == "POST" && matches(rest, {"recovery"}) && seat.seat == founding_seat &&
      std::ranges::count(browser.deletions(), seat.table, &store::Deletion::table) > 0)
    return {set_deleted(services, request, seat.table, /*deleted=*/false)};
  return {not_found()};
}

// In these two, `path` is what follows "/api".

net::Response get_from_api(const Services& services, const net::Request& request,
                           std::span<const std::string> path) {
  if (matches(path, {"home"})) return home(services, Browser{services, request});
  if (matches(path, {"attic"})) return attic(services, Browser{services, request});
  if (matches(path, {"site"})) {
    const auto& url = services.public_url;
    return success(url ? protocol::SiteInfo{url->origin + url->path} : protocol::SiteInfo{});
  }
  if (matches(path, {"compendium"})) return compendium(request);
  if (matches(path, {"compendium", "spells"})) return brief_spells(request);
  if (matches(path, {"compendium", "monsters", any})) return monster(path[2], request);
  return not_found();
}

net::Reception post_to_api(const Services& services, const net::Request& request,
                           std::span<const std::string> path) {
  const Browser browser{services, request};
  if (matches(path, {"links", "open"})) return post(open_link, services, browser);
  if (matches(path, {"join"})) return post(join, services, browser);
  const Pattern hosting{"tables", "archives", "sign-outs"};
  if (path.size() != 1 || std::ranges::count(hosting, path.front()) == 0) return not_found();
  if (!browser.is_host()) return net::failure(net::Status::forbidden, "Only the host can do that.");
  if (matches(path, {"tables"})) return post(found_table, services, browser);
  if (matches(path, {"archives"})) return import_table(services);
  return sign_out_others(services, browser, {store::RightKind::host});
}

net::Response page(const Services& services, const net::Request& request,
                   std::span<const std::string> path) {
  if (matches(path, {"healthz"})) return {.media_type = "text/plain", .body = std::string{"ok\n"}};
  // What comes through a proxy comes from the world.
  if (matches(path, {"metrics"}) && services.has_metrics && !request.forwarded) {
    return {.media_type = "text/plain; version=0.0.4",
            .body = hosting::read_meters(services.data.path())};
  }
  // The client's addresses are relative, so its page must end in a slash.
  if (path.empty() && !request.target.path.empty())
    return {.status = net::Status::moved,
            .media_type = "text/plain",
            .headers = {{"Location", services.public_url->path}}};
  if (matches(path, {""})) path = {};
  return client_file(services.web, path, request.accepts_gzip);
}

net::Verdict receive(const Services& services, const net::Request& request) {
  const bool is_get = request.method == "GET";
  if ((!is_get || request.upgrade) && !from_own_page(services, request)) {
    return {net::failure(net::Status::forbidden,
                         "The request's Origin is not this server. Behind a proxy, start it with "
                         "--public-url, or have the proxy pass on the Host header.")};
  }
  if (!is_get && request.method != "POST") return {not_found()};
  const auto path = path_within(services, request);
  if (const auto seat = seat_in(path))
    return at_seat(services, request, *seat, path.subspan(seat_segments));
  if (path.empty() || path.front() != "api")
    return {is_get ? page(services, request, path) : not_found()};
  return {is_get ? get_from_api(services, request, path.subspan(1))
                 : post_to_api(services, request, path.subspan(1))};
}

}  // namespace

net::Site site_of(const Services& services) {
  const auto lane_of = [&services](const net::Request& request) {
    const auto seat = seat_in(path_within(services, request));
    return seat ? "table " + seat->table : request.client;
  };
  return {lane_of, [&services](const net::Request& request) { return receive(services, request); }};
}

}  // namespace earshot::routes
