#pragma once

// The frames of the WebSocket: a tab sends a Request, and the server sends a Message.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/beat.hpp"
#include "protocol/commands.hpp"
#include "protocol/queries.hpp"
#include "protocol/refusal.hpp"

namespace earshot::protocol {

inline constexpr int version = 1;

/// The tab makes up `id`, and never uses one twice. A command sent again happens once.
struct Do {
  static constexpr std::string_view tag = "do";
  std::string id;
  Command command;
};
BOOST_DESCRIBE_STRUCT(Do, (), (id, command))

struct Ask {
  static constexpr std::string_view tag = "ask";
  std::string id;
  Query query;
};
BOOST_DESCRIBE_STRUCT(Ask, (), (id, query))

using Request = std::variant<Do, Ask>;

/// The first message. A client of another `build` reloads once.
struct Hello {
  static constexpr std::string_view tag = "hello";
  int protocol = version;
  std::string build;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (protocol, build))

/// Whose view the DM's tab has borrowed.
struct ViewingAs {
  std::string name;
  std::optional<Handle> scene;  ///< The DM's own handle for it, by which its picture is fetched.
};
BOOST_DESCRIBE_STRUCT(ViewingAs, (), (name, scene))

/// Replaces all that the tab knows: on connecting, and when it turns to another scene.
struct FreshView {
  static constexpr std::string_view tag = "view";
  std::uint64_t sequence = 0;
  SeatId seat{};  ///< The one that is viewed as, if a seat is.
  std::optional<Handle> scene;
  View view;
  std::optional<ViewingAs> viewing_as;
};
BOOST_DESCRIBE_STRUCT(FreshView, (), (sequence, seat, scene, view, viewing_as))

/// Its `sequence` is one more than that of the tab's last view or patch.
struct Patch {
  static constexpr std::string_view tag = "patch";
  std::uint64_t sequence = 0;
  std::vector<Beat> beats;
};
BOOST_DESCRIBE_STRUCT(Patch, (), (sequence, beats))

/// Comes after the request's patch.
struct Done {
  static constexpr std::string_view tag = "done";
  std::string id;
  std::optional<std::string> note;  ///< For a toast, such as what was undone.
  std::optional<Handle> made;       ///< What the command placed or added.
  std::optional<Finding> finding;   ///< A query's answer.
};
BOOST_DESCRIBE_STRUCT(Done, (), (id, note, made, finding))

/// Nothing changed. `id` is empty when the frame had none that could be read.
struct Refused {
  static constexpr std::string_view tag = "refused";
  std::string id;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Refused, (), (id, reason))

struct Beacon {
  static constexpr std::string_view tag = "beacon";
  Point at;
  bool pull = false;
};
BOOST_DESCRIBE_STRUCT(Beacon, (), (at, pull))

/// Someone's ping or ruler in the scene that the tab follows. It is not stored, and has no
/// sequence.
struct Signal {
  static constexpr std::string_view tag = "signal";
  SeatId from{};
  std::variant<Beacon, Ruler> gesture;
};
BOOST_DESCRIBE_STRUCT(Signal, (), (from, gesture))

using Message = std::variant<Hello, FreshView, Patch, Done, Refused, Signal>;

/// Reads a frame within the limits of size and depth.
tl::expected<Request, Refused> read_request(std::string_view frame);

std::string write_message(const Message& message);

/// The JSON Schema of every frame and every HTTP body.
std::string schema();

}  // namespace earshot::protocol
