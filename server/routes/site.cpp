#include "server/routes/site.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <span>

#include "server/hosting/tab.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/browser.hpp"
#include "server/routes/client_files.hpp"
#include "server/routes/creatures.hpp"
#include "server/routes/entrance.hpp"
#include "server/routes/images.hpp"
#include "server/routes/log.hpp"
#include "server/routes/maps.hpp"
#include "server/routes/pictures.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

using Pattern = std::initializer_list<std::string_view>;
constexpr std::string_view any = "*";

bool matches(std::span<const std::string> path, Pattern pattern) {
  return std::ranges::equal(path, pattern, [](std::string_view segment, std::string_view wanted) {
    return wanted == any || segment == wanted;
  });
}

template <class Number>
std::optional<Number> parse_number(const std::string& text) {
  Number number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

template <class Id>
std::optional<Id> parse_id(const std::string& text) {
  const auto number = parse_number<std::underlying_type_t<Id>>(text);
  return number ? std::optional{Id{*number}} : std::nullopt;
}

/// SameSite cookies do not stop a page from another port of the same host. This does.
bool from_own_page(const net::Request& request) {
  return request.origin == "http://" + request.host || request.origin == "https://" + request.host;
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

// In these three, `rest` is the path after the seat's address.

net::Reception post_to_seat(const Services& services, const Browser& browser,
                            const net::Request& request, const protocol::SeatAddress& seat,
                            std::span<const std::string> rest) {
  auto query = request.target.query;
  if (matches(rest, {"links"})) return new_link(services, seat);
  if (matches(rest, {"screens"})) return new_screen(services, seat);
  if (matches(rest, {"revocations"})) return revoke(services, seat);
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

net::Reception at_seat(const Services& services, const Browser& browser,
                       const net::Request& request, const protocol::SeatAddress& seat,
                       std::span<const std::string> rest) {
  if (request.upgrade && matches(rest, {"socket"})) {
    if (!browser.holds(seat)) return net::OpenSocket{.receiver = hosting::unseated_tab()};
    return net::OpenSocket{
        browser.cookie(),
        hosting::seated_tab(services.tables.at(seat.table), seat.seat, client_build(services.web))};
  }
  if (!browser.holds(seat)) return not_found();
  if (request.method == "POST") return post_to_seat(services, browser, request, seat, rest);
  return request.method == "GET" ? get_from_seat(services, browser, request, seat, rest)
                                 : not_found();
}

/// `path` is what follows "/api".
net::Reception api(const Services& services, const net::Request& request,
                   std::span<const std::string> path) {
  const Browser browser{services.store, request};
  if (request.method == "GET") {
    if (matches(path, {"home"})) return home(services, browser);
    if (matches(path, {"compendium"})) return compendium(request);
    if (matches(path, {"compendium", "spells"})) return brief_spells(request);
    if (matches(path, {"compendium", "monsters", any})) return monster(path[2], request);
  }
  if (request.method == "POST") {
    if (matches(path, {"links", "open"})) return post(open_link, services, browser);
    if (matches(path, {"join"})) return post(join, services, browser);
    if (matches(path, {"tables"})) {
      if (browser.is_host()) return post(found_table, services, browser);
      return net::failure(net::Status::forbidden, "Only the host can create a table.");
    }
  }
  const Pattern seat_address{"tables", any, "seats", any};
  if (path.size() > seat_address.size() && matches(path.first(seat_address.size()), seat_address)) {
    if (const auto seat = parse_id<SeatId>(path[3])) {
      return at_seat(services, browser, request, {path[1], *seat},
                     path.subspan(seat_address.size()));
    }
  }
  return not_found();
}

}  // namespace

net::Reception receive(const Services& services, const net::Request& request) {
  if ((request.method != "GET" || request.upgrade) && !from_own_page(request)) {
    return net::failure(net::Status::forbidden,
                        "The request's Origin is not this server. Behind a proxy, have it pass on "
                        "the Host header.");
  }
  const std::span path{request.target.path};
  if (!path.empty() && path.front() == "api") return api(services, request, path.subspan(1));
  if (request.method != "GET") return not_found();
  if (matches(path, {"healthz"})) {
    return net::Response{.media_type = "text/plain", .body = std::string{"ok\n"}};
  }
  return client_file(services.web, path, request.accepts_gzip);
}

}  // namespace earshot::routes
