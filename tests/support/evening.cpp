#include "tests/support/evening.hpp"

#include <numeric>
#include <stdexcept>

namespace earshot::test {
namespace {

template <class T>
T sure(Result<T> result) {
  if (!result) throw std::runtime_error{"Refused: " + result.error().reason};
  return *std::move(result);
}

}  // namespace

Evening::Evening(const protocol::SceneDraft& scene, Options options) {
  auto founded = sure(Table::found({"Evening", {}, std::move(options)}, surroundings()));
  table_ = std::move(founded.value);
  carry_out(founded.outcome);
  carry_out(sure(table_->add_image(founding_seat, {any_image, "digest"})).outcome);
  run(open_tab(founding_seat), protocol::AddScene{{}, scene});
}

Evening::Evening(const std::vector<Row>& rows) : table_{sure(Table::load(rows, surroundings()))} {
  for (const Row& row : rows) storage_[{row.kind, row.key}] = row.value;
}

Surroundings Evening::surroundings() const {
  return {.now = [] { return std::chrono::system_clock::time_point{}; },
          .die =
              [dice = dice_](int sides, std::string_view stream) {
                if (!dice->loaded.empty()) {
                  const int face = dice->loaded.front();
                  dice->loaded.pop_front();
                  return face;
                }
                if (dice->fixed) return dice->fixed(sides);
                const unsigned seed = std::accumulate(stream.begin(), stream.end(), 0U);
                return dice->streams.try_emplace(std::string{stream}, seed)
                    .first->second.between(1, sides);
              }};
}

std::vector<Row> Evening::rows() const {
  std::vector<Row> rows;
  for (const auto& [name, value] : storage_) rows.push_back({name.first, name.second, value});
  return rows;
}

void Evening::carry_out(const Outcome& outcome) {
  if (outcome.fault) throw std::logic_error{"Fault: " + *outcome.fault};
  for (const auto& [verb, row] : outcome.writes) {
    if (verb == Write::Verb::put) {
      storage_[{row.kind, row.key}] = row.value;
    } else {
      storage_.erase({row.kind, row.key});
    }
  }
  for (const auto& [id, message] : outcome.deliveries) {
    std::ranges::find(tabs_, id, &Tab::id)->receive(message);
  }
}

Tab& Evening::join(const std::string& name, const std::optional<std::string>& character) {
  const auto seated = sure(table_->seat_player(name, character));
  carry_out(seated.outcome);
  return open_tab(seated.value);
}

Tab& Evening::add_screen() {
  const auto seated = sure(table_->seat_screen());
  carry_out(seated.outcome);
  return open_tab(seated.value);
}

Tab& Evening::open_tab(SeatId seat) {
  connect(tabs_.emplace_back(Tab{.seat = seat}));
  return tabs_.back();
}

void Evening::connect(Tab& tab) {
  tab.id = TabId{++tabs_opened_};
  carry_out(table_->connect(tab.id, tab.seat));
}

void Evening::close(Tab& tab) {
  carry_out(table_->disconnect(tab.id));
}

void Evening::restart() {
  table_ = sure(Table::load(rows(), surroundings()));
  for (Tab& tab : tabs_) connect(tab);
}

Result<protocol::Done> Evening::send(Tab& tab, const protocol::Request& request) {
  carry_out(table_->receive(tab.id, request));
  if (const auto* no = std::get_if<protocol::Refused>(&tab.messages.back())) {
    return refuse("{}", no->reason);
  }
  return std::get<protocol::Done>(tab.messages.back());
}

Result<protocol::Done> Evening::attempt(Tab& tab, const protocol::Command& command) {
  return send(tab, protocol::Do{std::to_string(++requests_[tab.seat]), command});
}

Result<protocol::Done> Evening::ask(Tab& tab, const protocol::Query& query) {
  return send(tab, protocol::Ask{"query", query});
}

protocol::Done Evening::run(Tab& tab, const protocol::Command& command) {
  return sure(attempt(tab, command));
}

std::string Evening::refusal(Tab& tab, const protocol::Command& command) {
  const auto result = attempt(tab, command);
  return result ? "" : result.error().reason;
}

Handle Evening::place(const std::string& name, Square at, protocol::CreatureEdit details) {
  details.name = name;
  details.idle = details.idle.value_or(false);
  return run(dm(), protocol::PlaceCreature{{}, dm().scene.value(), at, details}).made.value();
}

Tab& Evening::hero(const std::string& name, Square at, protocol::CreatureEdit details) {
  details.side = Side::party;
  place(name, at, details);
  return join(name + "'s player", name);
}

void Evening::edit(const std::string& name, const protocol::CreatureEdit& edit) {
  run(dm(), protocol::EditCreature{dm().handle(name), edit});
}

void Evening::lift(const std::string& name, Square to) {
  run(dm(), protocol::Lift{{}, dm().handle(name), dm().scene.value(), to});
}

void Evening::walk(Tab& tab, const std::string& name, Square to) {
  run(tab, protocol::Walk{tab.handle(name), tab.square_of(name), to});
}

void Evening::act(Tab& tab, const std::string& name, const std::string& action) {
  run(tab, protocol::Act{tab.handle(name), action});
}

void Evening::undo() {
  run(dm(), protocol::Undo{{}, dm().scene});
}

protocol::Facts Evening::look(const std::string& viewer, const std::string& target) {
  const auto done = sure(ask(dm(), protocol::Look{dm().handle(viewer), dm().handle(target)}));
  return std::get<protocol::Facts>(done.finding.value());
}

}  // namespace earshot::test
