#include "server/scenario/session.hpp"

#include <algorithm>
#include <utility>

#include "server/scenario/choices.hpp"

namespace earshot::scenario {
namespace {

/// So that a hearing range of 2d6 is taken as 6.
constexpr int usual_face_of_scene = 3;

/// The last message that an outcome has for a tab.
const protocol::Message& last_for(TabId tab, const Outcome& outcome) {
  const auto& all = outcome.deliveries;
  const auto last = std::ranges::find(all.rbegin(), all.rend(), tab, &Delivery::tab);
  if (last == all.rend()) throw std::logic_error{"The table did not answer."};
  return last->message;
}

}  // namespace

int Session::Dice::roll(int sides, std::string_view stream) {
  const bool for_scene = stream.starts_with("scene:");
  std::deque<int>& faces = for_scene ? of_scene : of_step;
  if (faces.empty()) return for_scene ? std::min(usual_face_of_scene, sides) : 1;
  const int face = faces.front();
  faces.pop_front();
  if (face >= 1 && face <= sides) return face;
  impossible = fmt::format("\"dice\" has {} for a d{}.", face, sides);
  return 1;
}

Session::Session(const protocol::NewTable& table, const std::vector<int>& scene_dice)
    : dice_{std::make_shared<Dice>(Dice{.of_scene = {scene_dice.begin(), scene_dice.end()}})},
      table_{within("\"options\"", [&] {
        const Surroundings surroundings{
            .now = [] { return std::chrono::system_clock::time_point{}; },
            .die = std::bind_front(&Dice::roll, dice_)};
        return sure(Table::found(table, surroundings)).value;
      })} {
  take_in(table_.connect(dm_, founding_seat));
}

void Session::load_dice(const std::vector<int>& faces) {
  dice_->of_step.assign(faces.begin(), faces.end());
}

std::vector<Handle> Session::handles_of(const std::vector<std::string>& ids, std::string_view key) {
  std::vector<Handle> handles;
  handles.reserve(ids.size());
  for (const std::string& id : ids) handles.push_back(handle_of(id, key));
  return handles;
}

protocol::FullSheet Session::sheet_of(Handle creature) {
  const bool is_guests = guest_ && guest_->creature() == creature;
  const protocol::ReadSheet read{is_guests ? guest_->own_token() : creature};
  const auto done =
      send(is_guests ? guest_->tab() : dm_, protocol::Ask{std::to_string(++requests_), read});
  return std::get<protocol::FullSheet>(sure(done).finding.value());
}

protocol::TableRules Session::rules() {
  return std::get<protocol::TableRules>(sure(ask(protocol::ReadRules{})).finding.value());
}

bool Session::has_levels(std::string_view condition) const {
  return std::ranges::any_of(view_.table.conditions, [&](const protocol::ConditionInfo& known) {
    return known.id == condition && known.levels;
  });
}

Ids Session::ids_of(const std::vector<Handle>& creatures) const {
  Ids ids;
  for (const auto& [id, actor] : cast_.creatures.all()) {
    if (std::ranges::count(creatures, actor.handle) > 0) ids.insert(id);
  }
  return ids;
}

std::vector<protocol::Fact> Session::facts() const {
  std::vector<protocol::Fact> facts;
  for (const protocol::Event& event : events_) {
    if (const auto* account = std::get_if<protocol::Account>(&event))
      facts.insert(facts.end(), account->facts.begin(), account->facts.end());
  }
  return facts;
}

void Session::let_react(const Ids& creatures) {
  reacting_.clear();
  for (const std::string& id : creatures) reacting_.insert(handle_of(id, "react"));
}

Ids Session::offered_but(Handle actor) const {
  std::vector<Handle> others = offered_;
  std::erase(others, actor);
  return ids_of(others);
}

Result<protocol::Done> Session::attempt(const protocol::Command& command) {
  std::optional<Player>& seated = guest_ ? guest_ : player_;
  const bool is_players = seated && acting_ == seated->creature();
  if (const auto own = is_players ? seated->as_its_own(command, view_) : std::nullopt)
    return play(&*seated, *own);
  if (guest_) throw Mistake{R"(Only the DM takes such a step, so it cannot have "player".)"};
  return play(nullptr, command);
}

Result<protocol::Done> Session::play(Player* sender, const protocol::Command& command) {
  events_.clear();
  offered_.clear();
  // A seat's requests are told apart by their ids, so a guest's go on from those of the last.
  const bool is_watching = player_ && sender == &*player_;
  auto answer = send(
      sender != nullptr ? sender->tab() : dm_,
      is_watching ? sender->request(command) : protocol::Do{std::to_string(++requests_), command});
  answer_prompts(/*interludes_too=*/false);
  return answer;
}

void Session::end_interludes() {
  answer_prompts(/*interludes_too=*/true);
}

/// The watching player answers what it is asked.
void Session::answer_prompts(bool interludes_too) {
  const auto is_due = [&](const auto& entry) {
    return interludes_too || entry.second.interlude != true;
  };
  for (;;) {
    const auto due = std::ranges::find_if(view_.prompts, is_due);
    if (due == view_.prompts.end()) return;
    const auto [handle, prompt] = *due;
    protocol::AnswerPrompt answer = prompt.lines ? reactions_to(prompt) : answer_to(prompt);
    const auto own = player_ ? player_->prompt_like(prompt) : std::nullopt;
    answer.prompt = own.value_or(handle);
    sure(own ? send(player_->tab(), player_->request(answer))
             : send(dm_, protocol::Do{std::to_string(++requests_), answer}));
  }
}

/// Without an answer it takes the first choice, by which a walk that has paused goes on.
protocol::AnswerPrompt Session::answer_to(const protocol::Prompt& prompt) {
  asked_.push_back(prompt.question);
  for (auto answer = answers_.begin(); answer != answers_.end(); ++answer) {
    if (const auto place = choice_among(prompt.choices, *answer)) {
      answers_.erase(answer);
      return {.choice = prompt.choices.at(*place)};
    }
  }
  return {.choice = prompt.choices.front()};
}

protocol::AnswerPrompt Session::reactions_to(const protocol::Prompt& card) {
  std::set<Handle> undecided = reacting_;
  std::vector<int> taken;
  for (int line = 0; const auto& [creature, text] : card.lines.value()) {
    offered_.push_back(creature);
    asked_.push_back(text);
    if (undecided.erase(creature) > 0) taken.push_back(line);
    ++line;
  }
  if (taken.empty()) return {.choice = card.choices.back()};
  return {.choice = card.choices.front(), .lines = taken};
}

Result<protocol::Done> Session::ask(const protocol::Query& query) {
  return send(dm_, protocol::Ask{std::to_string(++requests_), query});
}

/// A watching player would be told of the change, and nobody reads the answer while one watches.
Result<protocol::Done> Session::ask_out_of_turn(const protocol::Query& query) {
  if (player_ || !has_fight()) return ask(query);
  const OptionValue usual = set_option("enforce-turns", false);
  auto answer = ask(query);
  set_option("enforce-turns", usual);
  return answer;
}

OptionValue Session::set_option(const std::string& name, const OptionValue& value) {
  OptionValue former = view_.table.options.at(name);
  run(protocol::EditTable{.options = Options{{name, value}}});
  return former;
}

void Session::give_seat(const std::string& creature) {
  Actor& held = actor(creature);
  if (held.seat) return;
  const auto seated = sure(table_.seat_player(fmt::format("Player {}", ++players_), std::nullopt));
  take_in(seated.outcome);
  held.seat = seated.value;
  run(protocol::GiveCreature{{}, held.handle, held.seat});
}

void Session::watch_as(const std::string& creature) {
  // Until it is given its creature, the seat must meet nothing through the party's eyes.
  const OptionValue usual = set_option("watch-when-down", false);
  give_seat(creature);
  set_option("watch-when-down", usual);
  const Actor& held = actor(creature);
  player_.emplace(next_tab(), held.seat.value(), held.handle);
  take_in(table_.connect(player_->tab(), player_->seat()));
}

void Session::let_act(const std::optional<std::string>& creature, bool by_player) {
  acting_ = creature ? std::optional{handle_of(*creature)} : std::nullopt;
  if (const auto gone = std::exchange(guest_, {})) take_in(table_.disconnect(gone->tab()));
  if (!by_player || player_) return;
  const Actor& held = actor(creature.value());
  guest_.emplace(next_tab(), held.seat.value(), held.handle);
  take_in(table_.connect(guest_->tab(), guest_->seat()));
}

protocol::View Session::view_of(SeatId player) {
  const TabId tab = next_tab();
  const Outcome connected = table_.connect(tab, player);
  take_in(connected);
  take_in(table_.disconnect(tab));
  return std::get<protocol::FreshView>(last_for(tab, connected)).view;
}

Result<protocol::Done> Session::attempt_as(SeatId player, const protocol::Command& command) {
  if (player_ && player_->seat() == player) return send(player_->tab(), player_->request(command));
  const TabId tab = next_tab();
  take_in(table_.connect(tab, player));
  auto answer = send(tab, protocol::Do{std::to_string(++requests_), command});
  take_in(table_.disconnect(tab));
  return answer;
}

Result<protocol::Done> Session::send(TabId tab, const protocol::Request& request) {
  const Outcome outcome = table_.receive(tab, request);
  if (outcome.fault) throw Mistake{"Earshot itself failed: {}", *outcome.fault};
  if (dice_->impossible) throw Mistake{"{}", *dice_->impossible};
  take_in(outcome);
  const protocol::Message& answer = last_for(tab, outcome);
  if (const auto* no = std::get_if<protocol::Refused>(&answer)) return refuse("{}", no->reason);
  return std::get<protocol::Done>(answer);
}

void Session::take_in(const Outcome& outcome) {
  for (const auto& [tab, message] : outcome.deliveries) {
    if (player_ && tab == player_->tab()) player_->receive(message);
    if (guest_ && tab == guest_->tab()) guest_->receive(message);
    if (tab != dm_) continue;
    if (const auto* fresh = std::get_if<protocol::FreshView>(&message)) {
      view_ = fresh->view;
    } else if (const auto* next = std::get_if<protocol::Patch>(&message)) {
      for (const protocol::Beat& beat : next->beats) take_in(beat);
    }
  }
}

void Session::take_in(const protocol::Beat& beat) {
  if (beat.table) view_.table = *beat.table;
  if (beat.order) view_.order = *beat.order;
  patch_things(view_, beat);
  if (!beat.log) return;
  for (const auto& [number, line] : *beat.log) {
    if (line) events_.push_back(line->event);
  }
}

}  // namespace earshot::scenario
