#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/play/game.hpp"
#include "engine/play/takes.hpp"
#include "engine/view/accounts.hpp"
#include "engine/view/viewpoint.hpp"

namespace earshot {

/// All that one beat changed.
struct BeatChanges {
  Changes records;
  Stirred stirred;
};

/// What a command takes from outside the engine.
struct Circumstances {
  std::int64_t time = 0;
  std::function<int(int sides, std::string_view stream)> die;
  std::function<void(const BeatChanges&)> on_beat;
};

/// One seat's command in progress: one transaction, in one or more beats.
class Play {
 public:
  Play(Game& game, SeatId seat, Circumstances circumstances);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] World& world() { return game_->world_; }
  [[nodiscard]] const Rules& rules() const { return game_->rules_; }
  [[nodiscard]] const Stage& stage(SceneId scene) const {
    return game_->perception_.in(scene).stage();
  }

  [[nodiscard]] bool is_paused() const { return game_->world_.size<Pause>() > 0; }

  /// What the acting seat knew when the command came, on which it is checked.
  [[nodiscard]] const Viewpoint& actor() const { return actor_; }

  /// Makes what follows one thing that the DM can undo. Without this it cannot be undone.
  DeedId begin_deed(std::optional<SceneId> scene, std::string label);

  /// Like `begin_deed`, but adds to an earlier deed if nothing has come between.
  DeedId resume_deed(DeedId earlier, SceneId scene, std::string label);

  [[nodiscard]] DeedId deed() const { return deed_ ? deed_->id : DeedId{}; }

  /// Takes back `begin_deed`.
  void keep_no_deed() { deed_.reset(); }
  /// Adds the command that is ending to its deed's take. One that cannot be repeated spoils that.
  void note_move(std::optional<Repeatable> command, std::optional<CreatureId> asked);
  /// From now on it is this seat's command, on what the seat knows now.
  void act_as(SeatId seat) { actor_ = {*game_, seat}; }
  void load_dice(LoadedDice dice) { loaded_ = std::move(dice); }
  /// Refuses the command from within one of its steps.
  void veto(Refusal refusal) { veto_ = std::move(refusal); }
  [[nodiscard]] const std::optional<Refusal>& vetoed() const { return veto_; }

  Result<protocol::RollResult> roll(std::string_view formula, std::string_view roller,
                                    std::string_view purpose);

  /// The creature's next d20s in this command have these faces.
  void load_faces(CreatureId roller, const std::vector<int>& faces);
  [[nodiscard]] bool has_faces_for(CreatureId roller) const {
    return roller == faces_of_ && !faces_.empty();
  }
  /// Rolls a sound formula with those.
  protocol::RollResult roll_d20s(std::string_view formula, const Creature& roller,
                                 std::string_view purpose);

  /// Writes a changed copy of a creature.
  template <class Change>
  void edit(CreatureId id, Change change) {
    Creature creature = world().get<Creature>(id);
    change(creature);
    world().put(std::move(creature));
  }

  /// Sets one of the numbers that a rule keeps on it.
  void record_on(CreatureId id, const std::string& key, int value) {
    edit(id, [&](Creature& creature) { record(creature.records, key, value); });
  }

  /// Adds what each seat perceives of it to one line of that seat's log.
  void recount(const Happening& happening);

  /// Makes `tell_roll` add to that line too.
  void gather_rolls() { gathers_rolls_ = true; }

  /// Adds a line to a seat's log. The caller has ruled that the seat perceived it.
  void tell(SeatId seat, protocol::Event event);
  void tell(const std::function<bool(const Seat&)>& audience, const protocol::Event& event);
  void tell_all(const protocol::Event& event);

  /// Tells of a creature's roll. Those made with the party are open; others stay with the DM and
  /// its holder.
  void tell_roll(const Creature& roller, protocol::RollResult result);

  /// Tells the acting seat why its command fell short.
  void tell_setback(std::string text);

  /// Tells the DM what a player did, in a line from which it can be undone.
  void report(std::string text);

  /// Brings perception and knowledge up to date with what has been written.
  void perceive(const Occasion& occasion = {});

  /// Perceives, gives out handles, and lets every seat's view catch up.
  void end_beat();

  /// Ends the last beat, and the transaction.
  Changes finish();

 private:
  /// Adds what has been written since the last call, and returns that.
  Changes add_to_beat();
  void append_line(SeatId seat, protocol::Event event);
  void close_account(SeatId seat);
  Result<protocol::RollResult> throw_dice(std::string_view formula, const std::string& stream,
                                          std::deque<int>* faces);
  /// Null unless the deed keeps one.
  Take* take() { return deed_ && deed_->take ? &*deed_->take : nullptr; }

  Game* game_;
  Viewpoint actor_;
  Circumstances circumstances_;
  BeatChanges beat_;
  std::optional<Deed> deed_;
  std::map<SeatId, protocol::Account> accounts_;
  bool gathers_rolls_ = false;
  CreatureId faces_of_{};
  std::deque<int> faces_;
  LoadedDice loaded_;
  std::map<SeatId, std::vector<SeenRoll>> seen_;  ///< For each seat's next line.
  SeenRoll last_damage_;
  std::optional<Refusal> veto_;
};

inline bool is_dm(const Seat& seat) {
  return seat.role == Role::dm;
}

}  // namespace earshot
