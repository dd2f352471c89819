#include "twin.hpp"

#include <random>
#include <stdexcept>

#include "server/table/rows.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

TabId tab_of(SeatId seat) {
  return TabId{static_cast<std::uint32_t>(seat)};
}

/// Handles, logs and answers are what the view code wrote, so no percept may come from them.
bool is_truth(std::string_view kind) {
  return kind != Naming::stored_as && kind != Told::stored_as && kind != Receipt::stored_as &&
         kind != Deed::stored_as;
}

}  // namespace

Truth::Truth(const Truth& before, const Outcome& outcome)
    : rows_{before.rows_}, table_{before.table_} {
  for (const auto& [verb, row] : outcome.writes) {
    if (!is_truth(row.kind)) continue;
    rows_.erase({row.kind, row.key});
    if (verb == Write::Verb::put) rows_[{row.kind, row.key}] = std::make_shared<Row>(row);
  }
  for (const auto& [tab, message] : outcome.deliveries) {
    if (tab != tab_of(founding_seat)) continue;
    if (const auto* fresh = std::get_if<FreshView>(&message)) table_ = fresh->view.table;
    if (const auto* patch = std::get_if<Patch>(&message)) {
      for (const Beat& beat : patch->beats) {
        if (beat.table) table_ = *beat.table;
      }
    }
  }
}

const World& Truth::world() const {
  if (world_) return *world_;
  std::vector<Row> rows;
  for (const auto& [name, row] : rows_) rows.push_back(*row);
  return world_.emplace(world_of(rows).value());
}

int Twin::Dice::roll(int sides, std::string_view stream) {
  std::vector<unsigned> key{stream.begin(), stream.end()};
  key.push_back(stream.starts_with("scene:") ? scene_seed : seed);
  key.push_back(turn);
  key.push_back(drawn[std::string{stream}]++);
  std::array<unsigned, 1> number{};
  std::seed_seq(key.begin(), key.end()).generate(number.begin(), number.end());
  return 1 + static_cast<int>(number[0] % sides);
}

Twin::Twin(unsigned seed, unsigned scene_seed, const Options& options)
    : dice_{std::make_shared<Dice>(Dice{seed, scene_seed})} {
  const auto carry_out = [&](Outcome outcome) {
    turn_of(std::move(outcome));
    keep();
  };
  auto founded = Table::found({"Evening", {}, options},
                              {.now = [] { return std::chrono::system_clock::time_point{}; },
                               .die = std::bind_front(&Dice::roll, dice_)})
                     .value();
  table_ = std::move(founded.value);
  carry_out(founded.outcome);
  for (const char* name : {"Watched", "Other"})
    carry_out(table_->seat_player(name, std::nullopt).value().outcome);
  for (const SeatId seat : {founding_seat, watched_seat, other_seat}) {
    tabs_[seat] = {.id = tab_of(seat), .seat = seat};
    carry_out(table_->connect(tab_of(seat), seat));
  }
}

Turn Twin::turn_of(Outcome outcome) {
  if (outcome.fault) throw std::logic_error{"Fault: " + *outcome.fault};
  pending_ = std::move(outcome);
  const bool stands = pending_.writes.empty() && !truth_->table().options.empty();
  next_truth_ = stands ? truth_ : std::make_shared<Truth>(*truth_, pending_);
  Turn turn{truth_, next_truth_};
  for (const auto& [verb, row] : pending_.writes) {
    if (verb == Write::Verb::put && row.kind == Deed::stored_as)
      turn.deed = static_cast<Handle>(std::stoul(row.key));
  }
  for (const auto& [tab, message] : pending_.deliveries) {
    if (tab == tab_of(watched_seat)) turn.bytes += write_message(message) + '\n';
    const auto* patch = std::get_if<Patch>(&message);
    if (patch != nullptr && tab == tab_of(founding_seat)) turn.beats = patch->beats;
  }
  return turn;
}

Turn Twin::play(int number, SeatId seat, const std::optional<Command>& command) {
  if (!command) return turn_of({});
  dice_->turn = number;
  dice_->drawn.clear();
  Turn turn = turn_of(table_->receive(tab_of(seat), Do{std::to_string(number), *command}));
  if (const auto* done = std::get_if<Done>(&pending_.deliveries.back().message)) {
    turn.command = command;
    turn.made = done->made;
  }
  return turn;
}

Turn Twin::ask(const Query& query) {
  return turn_of(table_->receive(tab_of(watched_seat), Ask{"query", query}));
}

Turn Twin::reload() {
  turn_of(table_->disconnect(tab_of(watched_seat)));
  keep();
  return turn_of(table_->connect(tab_of(watched_seat), watched_seat));
}

void Twin::keep() {
  truth_ = next_truth_;
  for (const auto& [id, message] : std::exchange(pending_, {}).deliveries) {
    Tab& tab = tabs_.at(static_cast<SeatId>(id));
    tab.receive(message);
    tab.messages.clear();
  }
}

void Twin::take_back() {
  if (!std::exchange(pending_, {}).writes.empty()) table_->roll_back();
}

}  // namespace earshot::test
