#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/mistake.hpp"
#include "server/scenario/player.hpp"
#include "server/table/table.hpp"

namespace earshot::scenario {

/// The things of one kind that a scenario has given ids.
template <class Thing>
class Roster {
 public:
  explicit Roster(std::string_view kind) : kind_{kind} {}

  void add(const std::string& id, Thing thing) {
    if (!things_.emplace(id, std::move(thing)).second) {
      throw Mistake{"Another {} has the same \"id\".", kind_};
    }
  }

  /// `key` is where the scenario wrote the id.
  Thing& at(const std::string& id, std::string_view key) {
    const auto found = things_.find(id);
    if (found == things_.end()) throw Mistake{R"("{}" names no {}: "{}".)", key, kind_, id};
    return found->second;
  }

  /// In the order of their ids.
  [[nodiscard]] const std::map<std::string, Thing>& all() const { return things_; }

 private:
  std::string_view kind_;
  std::map<std::string, Thing> things_;
};

struct Actor {
  Handle handle{};
  std::optional<SeatId> seat;
};

struct PlacedArea {
  protocol::AreaDraft draft;
  std::optional<Handle> handle;  ///< Absent while a step has taken it away.
};

/// What an `effect` step has put on a creature.
struct GivenEffect {
  std::string bearer;
  std::string spell;
  std::optional<std::string> id;
  int number = 0;  ///< As on the bearer's sheet.
};

/// What a scenario's ids stand for in the DM's view.
struct Cast {
  Handle scene{};
  Roster<Actor> creatures{"creature"};
  Roster<Handle> doors{"door"};
  Roster<Handle> lights{"light"};
  Roster<PlacedArea> areas{"area"};
  std::vector<GivenEffect> effects;
};

/// A real table with the DM's tab open, a stopped clock and loaded dice.
class Session {
 public:
  /// `scene_dice` are for what the rules roll once a scene.
  Session(const protocol::NewTable& table, const std::vector<int>& scene_dice);

  Cast& cast() { return cast_; }
  /// `key` is where the scenario wrote the creature's id.
  Actor& actor(const std::string& id, std::string_view key = "who") {
    return cast_.creatures.at(id, key);
  }
  Handle handle_of(const std::string& id, std::string_view key = "who") {
    return actor(id, key).handle;
  }
  std::vector<Handle> handles_of(const std::vector<std::string>& ids, std::string_view key);
  const protocol::Token& token_of(const std::string& id) { return view_.tokens.at(handle_of(id)); }

  /// As the DM reads it, unless the creature's player takes the step.
  protocol::FullSheet sheet_of(Handle creature);
  protocol::TableRules rules();
  [[nodiscard]] bool has_levels(std::string_view condition) const;
  /// Creatures that the scenario has not named, such as the summoned, are left out.
  [[nodiscard]] Ids ids_of(const std::vector<Handle>& creatures) const;
  [[nodiscard]] bool has_fight() const { return !view_.order.ranks.empty(); }

  /// The DM's view. Only its table, its order and what `patch_things` knows are kept up to date.
  [[nodiscard]] const protocol::View& view() const { return view_; }
  /// What the DM's log gained by the last command, and by the answers to its prompts.
  [[nodiscard]] const std::vector<protocol::Event>& events() const { return events_; }
  /// The sentences of the accounts among those.
  [[nodiscard]] std::vector<protocol::Fact> facts() const;
  /// The first event of one kind, which the command must have caused.
  template <class Event>
  [[nodiscard]] const Event& event() const {
    for (const protocol::Event& any : events_) {
      if (const auto* wanted = std::get_if<Event>(&any)) return *wanted;
    }
    throw std::logic_error{fmt::format("The DM's log has no {}.", Event::tag)};
  }

  /// The next dice fall like this, and any after them come up 1.
  void load_dice(const std::vector<int>& faces);

  /// From now on these creatures take the reactions that they are offered, and all others decline.
  void let_react(const Ids& creatures);
  /// Each is used once, for the first question that has it among its choices.
  void let_answer(std::vector<std::string> answers) { answers_ = std::move(answers); }
  void add_answer(std::string answer) { answers_.push_back(std::move(answer)); }
  /// Every question and offer of a reaction so far.
  [[nodiscard]] const std::vector<std::string>& asked() const { return asked_; }
  /// Who was offered a reaction to the last command, but for the creature that acted.
  [[nodiscard]] Ids offered_but(Handle actor) const;

  /// Sends the command, and answers every prompt that comes of it but for an interlude.
  Result<protocol::Done> attempt(const protocol::Command& command);
  Result<protocol::Done> ask(const protocol::Query& query);
  /// As if the table did not enforce turns.
  Result<protocol::Done> ask_out_of_turn(const protocol::Query& query);
  /// For a command of the DM's whose refusal is a mistake in the scenario.
  protocol::Done run(const protocol::Command& command) { return sure(play(nullptr, command)); }
  /// Answers the prompts during which a creature may act.
  void end_interludes();

  /// Seats a player who holds this creature alone, unless there is one.
  void give_seat(const std::string& creature);
  /// Opens a tab for the player of this creature, which stays open and keeps its frames.
  void watch_as(const std::string& creature);
  [[nodiscard]] const std::optional<Player>& player() const { return player_; }
  /// Says whose step is next. If that is the watching player's creature, it sends what it may.
  /// With `by_player`, the player who holds it opens a tab for the step.
  void let_act(const std::optional<std::string>& creature, bool by_player);

  protocol::View view_of(SeatId player);
  Result<protocol::Done> attempt_as(SeatId player, const protocol::Command& command);

 private:
  struct Dice {
    std::deque<int> of_scene;
    std::deque<int> of_step;
    std::optional<std::string> impossible;  ///< A face that was loaded on a die without it.

    int roll(int sides, std::string_view stream);
  };

  Result<protocol::Done> send(TabId tab, const protocol::Request& request);
  /// Without a sender, the DM sends it.
  Result<protocol::Done> play(Player* sender, const protocol::Command& command);
  void answer_prompts(bool interludes_too);
  protocol::AnswerPrompt answer_to(const protocol::Prompt& prompt);
  protocol::AnswerPrompt reactions_to(const protocol::Prompt& card);
  /// Returns the value that it had.
  OptionValue set_option(const std::string& name, const OptionValue& value);
  void take_in(const Outcome& outcome);
  void take_in(const protocol::Beat& beat);
  TabId next_tab() { return TabId{++tabs_opened_}; }

  std::shared_ptr<Dice> dice_;
  Table table_;
  std::uint64_t tabs_opened_ = 0;
  std::uint64_t requests_ = 0;
  TabId dm_ = next_tab();
  protocol::View view_;
  std::vector<protocol::Event> events_;
  Cast cast_;
  int players_ = 0;
  std::optional<Player> player_;
  std::optional<Player> guest_;  ///< For one step.
  std::optional<Handle> acting_;
  std::set<Handle> reacting_;
  std::vector<Handle> offered_;
  std::vector<std::string> answers_;
  std::vector<std::string> asked_;
};

}  // namespace earshot::scenario
