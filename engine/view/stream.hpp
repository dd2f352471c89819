#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "engine/play/play.hpp"
#include "protocol/messages.hpp"

namespace earshot {

class SharedGround;
struct Gesture;
struct Touched;

/// All that one tab of a seat is sent of the game: a view, and then patches to it.
class Stream {
 public:
  /// `online` is who is connected, now and later.
  Stream(const Game& game, const std::set<SeatId>& online, SeatId seat);

  [[nodiscard]] SeatId seat() const { return seat_; }

  /// Whose knowledge it shows: its seat's, unless that has borrowed another's.
  [[nodiscard]] Viewpoint viewpoint() const { return {*game_, position_.lens}; }
  [[nodiscard]] bool is_borrowed() const { return position_.lens != Lens{seat_}; }

  /// For a DM's seat. It lasts until that seat or creature is gone.
  void view_as(Lens lens);

  /// The seat must be allowed to follow the scene.
  void follow(SceneId scene);

  void show_plan(bool shown);

  /// What the tab is sent of someone's gesture, if anything.
  [[nodiscard]] std::optional<protocol::Signal> relay(const Gesture& gesture) const;

  void observe(const BeatChanges& beat, SharedGround& ground);
  void observe_presence(SeatId seat);

  /// What there is to send since the last call: a fresh view, a patch, or nothing.
  std::optional<protocol::Message> flush(SharedGround& ground);

  /// Marks the point to which `roll_back` returns, once the game has returned to it.
  void checkpoint() { checkpoint_ = position_; }
  void roll_back();

 private:
  struct Position {
    Lens lens;
    std::uint64_t sequence = 0;
    std::optional<SceneId> scene;
    std::optional<SceneId> home;
    bool needs_fresh_view = true;
    bool shows_plan = false;
  };

  void choose_scene(const Viewpoint& seat);
  void add_beat(protocol::Beat beat);
  [[nodiscard]] protocol::View whole_view(const Viewpoint& seat, SharedGround& ground) const;
  [[nodiscard]] protocol::View whole_view(const Viewpoint& seat) const;
  void project_seat(SeatId id, protocol::View& view, protocol::Beat& beat) const;
  protocol::Beat project(const Viewpoint& seat, const Touched& keys, SharedGround& ground,
                         protocol::View& view) const;

  const Game* game_;
  const std::set<SeatId>* online_;
  SeatId seat_;
  Position position_;
  Position checkpoint_;
  protocol::View view_;  ///< As the tab will have it once it has applied `beats_`.
  std::vector<protocol::Beat> beats_;
};

}  // namespace earshot
