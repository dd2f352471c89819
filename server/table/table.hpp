#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/api.hpp"
#include "protocol/messages.hpp"
#include "protocol/picture.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

/// One connection of a seat. The caller makes these up, and never uses one twice.
enum class TabId : std::uint64_t {};

/// Every table is founded with this seat, its DM's.
inline constexpr SeatId founding_seat{1};

/// One stored record. `kind` and `key` together name it within its table.
struct Row {
  std::string kind;
  std::string key;
  std::string value;
};

struct Write {
  /// A shelved row stays in storage as it is, and is no longer loaded.
  enum class Verb : std::uint8_t { put, erase, shelve };
  Verb verb = Verb::put;
  Row row;
};

struct Delivery {
  TabId tab{};
  protocol::Message message;
};

/// Commit all of `writes` at once. Only then send `deliveries`, in order.
struct Outcome {
  std::vector<Write> writes;
  std::vector<Delivery> deliveries;
  std::optional<std::string> fault;  ///< A broken invariant, already rolled back. Log it.
};

template <class T>
struct Made {
  T value;
  Outcome outcome;
};

/// Stat blocks on their way into a library, with those of their images that come from another
/// table.
struct Consignment {
  std::vector<StatBlock> blocks;
  std::vector<StoredImage> images;
};

/// All that a table takes from the outside.
struct Surroundings {
  std::function<std::chrono::system_clock::time_point()> now;
  /// A face from 1 to `sides`. `stream` names the roller and the purpose, for replays.
  std::function<int(int sides, std::string_view stream)> die;
};

/// One group's campaign, without sockets or storage. It is not thread-safe, and nothing else may
/// be asked of it between an outcome with writes and their commit or `roll_back`.
class Table {
 public:
  static Result<Made<Table>> found(const protocol::NewTable& request, Surroundings surroundings);
  static Made<Table> found_demo(Surroundings surroundings);
  static Result<Table> load(std::span<const Row> rows, Surroundings surroundings);

  static protocol::Catalogue catalogue();

  Table(Table&&) noexcept;
  Table& operator=(Table&&) noexcept;
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  /// Sends the tab a fresh view, and the others its presence. The seat must exist.
  Outcome connect(TabId tab, SeatId seat);
  Outcome disconnect(TabId tab);
  Outcome receive(TabId tab, const protocol::Request& request);

  /// Forgets the last outcome, whose writes could not be committed. Its deliveries are not sent.
  void roll_back();

  [[nodiscard]] protocol::Lobby lobby() const;
  Result<Made<SeatId>> seat_player(const std::string& name,
                                   const std::optional<std::string>& character);

  Result<Made<SeatId>> seat_screen();

  /// Its creatures go back to the DM. Its tabs are forgotten, even if this is then rolled back.
  Result<Outcome> remove_seat(SeatId seat);

  /// Adds a scene for a DM's seat. `picture` is the stored picture's name, which no seat is sent.
  Result<Made<Handle>> import_scene(SeatId seat, const protocol::SceneDraft& draft,
                                    const std::optional<std::string>& picture);

  /// Adds all of the stat blocks to a seat's library, or none.
  Result<Made<std::vector<Handle>>> add_to_library(SeatId seat, Consignment consignment);

  /// A DM's own entries. For any other seat there is nothing. The caller fills in the address.
  [[nodiscard]] std::optional<protocol::Shelf> shelf(SeatId seat) const;
  [[nodiscard]] Result<Consignment> lend(SeatId seat, std::span<const Handle> entries) const;

  /// Gives its name: an earlier one, if the seat has added the same image before.
  Result<Made<std::string>> add_image(SeatId seat, const StoredImage& image);
  [[nodiscard]] bool may_see_image(SeatId seat, const std::string& name) const;

  Result<Outcome> set_picture(SeatId seat, Handle scene, const std::string& picture);
  /// A scene's map, for a DM's seat.
  [[nodiscard]] std::optional<protocol::SceneDraft> draft(SeatId seat, Handle scene) const;

  /// Both have nothing unless the scene has a picture that the seat may know of.
  [[nodiscard]] std::optional<ScenePicture> picture(SeatId seat, Handle scene) const;
  [[nodiscard]] std::optional<ShownGround> shown_ground(SeatId seat, Handle scene,
                                                        const Plot& plot) const;

  /// What the home screen shows for a seat, if it exists. The caller fills in `address.table`.
  [[nodiscard]] std::optional<protocol::TableCard> card(SeatId seat) const;

 private:
  class Running;
  explicit Table(std::unique_ptr<Running> running);
  std::unique_ptr<Running> running_;
};

}  // namespace earshot
