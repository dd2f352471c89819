#include "server/scenario/session.hpp"

#include <algorithm>
#include <utility>

namespace earshot::scenario {
namespace {

/// So that a hearing range of 2d6 is taken as 6.
constexpr int usual_face_of_scene = 3;

template <class Key, class Entry>
void patch(std::map<Key, Entry>& entries, const protocol::Changed<Key, Entry>& changed) {
  if (!changed) return;
  for (const auto& [key, entry] : *changed) {
    entries.erase(key);
    if (entry) entries.emplace(key, *entry);
  }
}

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
  return send(dm_, protocol::Do{std::to_string(++requests_), command});
}

Result<protocol::Done> Session::ask(const protocol::Query& query) {
  return send(dm_, protocol::Ask{std::to_string(++requests_), query});
}

void Session::give_seat(const std::string& creature) {
  Actor& held = actor(creature);
  if (held.seat) return;
  const auto seated = sure(table_.seat_player(fmt::format("Player {}", requests_), std::nullopt));
  take_in(seated.outcome);
  held.seat = seated.value;
  run(protocol::GiveCreature{{}, held.handle, held.seat});
}

protocol::View Session::view_of(SeatId player) {
  const TabId tab = next_tab();
  const Outcome connected = table_.connect(tab, player);
  take_in(connected);
  take_in(table_.disconnect(tab));
  return std::get<protocol::FreshView>(last_for(tab, connected)).view;
}

Result<protocol::Done> Session::attempt_as(SeatId player, const protocol::Command& command) {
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
  patch(view_.tokens, beat.tokens);
  patch(view_.doors, beat.doors);
  patch(view_.prompts, beat.prompts);
  if (!beat.log) return;
  for (const auto& [number, line] : *beat.log) {
    if (line) events_.push_back(line->event);
  }
}

}  // namespace earshot::scenario
