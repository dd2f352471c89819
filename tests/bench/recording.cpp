#include "recording.hpp"

#include "protocol/json_text.hpp"

namespace earshot::bench {

void Recorder::start() {
  recording_ = {.rows = rows()};
  for (const test::Tab& tab : tabs()) recording_.seats.push_back(tab.seat);
  counted_ = 0;
}

bool Recorder::record(Move::Kind kind, test::Tab& tab, const protocol::Command& command) {
  const protocol::Request request = protocol::Do{fmt::format("move.{}", ++requests_), command};
  const auto place = std::ranges::find(tabs(), tab.id, &test::Tab::id) - tabs().begin();
  Move move{kind, {static_cast<std::size_t>(place), protocol::json_text(request)}};

  const auto started = Clock::now();
  const Outcome outcome = table().receive(tab.id, request);
  for (const auto& [recipient, message] : outcome.deliveries) {
    std::string frame = protocol::write_message(message);
    if (recipient == tab.id && std::holds_alternative<protocol::Patch>(message))
      move.patch = std::move(frame);
  }
  move.work_ms = milliseconds_since(started);

  move.errand.messages = outcome.deliveries.size();
  for (const auto& [verb, row] : outcome.writes) {
    move.stored_bytes += static_cast<double>(row.value.size());
    move.explores = move.explores || row.kind == "explored-ground";
  }
  for (test::Tab& any : tabs()) any.messages.clear();
  carry_out(outcome);
  if (!std::holds_alternative<protocol::Done>(tab.messages.back())) return false;
  recording_.moves.push_back(std::move(move));
  counted_ += kind == Move::Kind::staging ? 0 : 1;
  return true;
}

bool Recorder::step(test::Tab& tab, const std::string& name, Square to) {
  const Square from = tab.square_of(name);
  if (!record(&tab == &dm() ? Move::Kind::enemy_step : Move::Kind::party_step, tab,
              protocol::Walk{tab.handle(name), from, to, std::vector<Square>{}}))
    return false;
  if (tab.square_of(name) != from) return true;
  recording_.moves.back().kind = Move::Kind::staging;
  --counted_;
  return false;
}

}  // namespace earshot::bench
