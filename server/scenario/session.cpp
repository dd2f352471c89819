#include "server/scenario/session.hpp"

#include <algorithm>
#include <utility>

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

Result<protocol::Done> Session::attempt(const protocol::Command& command) {
  if (player_ && acting_ == player_->creature()) {
    if (const auto own = player_->as_its_own(command, view_)) return attempt_as_player(*own);
  }
  return send(dm_, protocol::Do{std::to_string(++requests_), command});
}

/// A walk that pauses for a discovery goes on.
Result<protocol::Done> Session::attempt_as_player(const protocol::Command& command) {
  auto answer = send(player_->tab(), player_->request(command));
  while (answer && std::holds_alternative<protocol::Walk>(command)) {
    const auto going_on = player_->going_on();
    if (!going_on) break;
    answer = send(player_->tab(), player_->request(*going_on));
  }
  return answer;
}

Result<protocol::Done> Session::ask(const protocol::Query& query) {
  return send(dm_, protocol::Ask{std::to_string(++requests_), query});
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
  const std::string option = "watch-when-down";
  const OptionValue usual = view_.table.options.at(option);
  run(protocol::EditTable{.options = Options{{option, false}}});
  give_seat(creature);
  run(protocol::EditTable{.options = Options{{option, usual}}});
  const Actor& held = actor(creature);
  player_.emplace(next_tab(), held.seat.value(), held.handle);
  take_in(table_.connect(player_->tab(), player_->seat()));
}

void Session::let_act(const std::optional<std::string>& creature) {
  acting_ = creature ? std::optional{handle_of(*creature)} : std::nullopt;
}

protocol::View Session::view_of(SeatId player) {
  const TabId tab = next_tab();
  const Outcome connected = table_.connect(tab, player);
  take_in(connected);
  take_in(table_.disconnect(tab));
  return std::get<protocol::FreshView>(last_for(tab, connected)).view;
}

Result<protocol::Done> Session::attempt_as(SeatId player, const protocol::Command& command) {
  if (player_ && player_->seat() == player) return attempt_as_player(command);
  const TabId tab = next_tab();
  take_in(table_.connect(tab, player));
  auto answer = send(tab, protocol::Do{std::to_string(++requests_), command});
  take_in(table_.disconnect(tab));
  return answer;
}

Result<protocol::Done> Session::send(TabId tab, const protocol::Request& request) {
  events_.clear();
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
  patch_things(view_, beat);
  if (!beat.log) return;
  for (const auto& [number, line] : *beat.log) {
    if (line) events_.push_back(line->event);
  }
}

}  // namespace earshot::scenario
