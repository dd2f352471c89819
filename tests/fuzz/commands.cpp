// Frames are read, and played at a table. An input's first letter picks the stage, and each further
// line is a letter for the seat and then a frame.

#include <deque>

#include "server/table/vetting.hpp"
#include "tests/fuzz/frames.hpp"
#include "tests/fuzz/stages.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

using namespace protocol;

constexpr std::size_t most_moves = 12;

struct Move {
  std::size_t seat = 0;
  Request request;
};

char letter_for(std::size_t number) {
  return static_cast<char>('a' + number);
}
std::size_t number_of(char letter) {
  return static_cast<unsigned char>(letter - 'a');
}
std::string line_of(const Move& move) {
  return fmt::format("\n{} {}", letter_for(move.seat), frame_of(move.request));
}

/// It plays one move and takes it back, which is far quicker than loading a table. Gives whether
/// the move was accepted.
bool try_and_roll_back(std::size_t stage_number, const Move& move) {
  static std::deque<Table> tables;
  while (tables.size() < stage_count) {
    tables.push_back(Table::load(stage(tables.size()), steady_surroundings()).value());
    for (std::size_t seat = 0; seat < seat_count; ++seat)
      tables.back().connect(TabId{seat}, seat_at(seat));
  }
  Table& table = tables.at(stage_number % stage_count);
  const Outcome outcome = table.receive(TabId{move.seat}, move.request);
  deliver(outcome);
  if (!outcome.writes.empty()) table.roll_back();
  const bool accepted = std::holds_alternative<Done>(outcome.deliveries.back().message);
  if (const auto* ask = std::get_if<Ask>(&move.request);
      ask != nullptr && accepted &&
      (holds_alternative<ViewAs>(ask->query) || holds_alternative<ShowPlan>(ask->query))) {
    table.disconnect(TabId{move.seat});
    table.connect(TabId{move.seat}, seat_at(move.seat));
  }
  return accepted;
}

void play_through(std::size_t stage_number, const std::vector<Move>& moves) {
  test::Evening evening = evening_at(stage(stage_number));
  for (const auto& [seat, request] : moves) evening.send(evening.tabs().at(seat), request);
  const auto imported = vetted(evening.rows());
  require(imported.has_value(), "Its export would be refused: " + reason_of(imported).value_or(""));
}

/// Accepted moves of as many kinds as a gambler soon finds.
void add_single_moves(unsigned stage_number, std::vector<std::string>& seeds) {
  test::Evening evening = evening_at(stage(stage_number));
  test::Gambler player = gambler(stage_number);
  test::Chance chance{stage_number};
  std::set<std::string> kinds;
  for (int i = 0; i < 600; ++i) {
    const auto seat = chance.pick<std::size_t>({0, 0, 0, 1, 2});
    test::Tab& tab = evening.tabs().at(seat);
    Request request;
    std::string kind;
    if (i % 8 == 0) {
      kind = std::to_string(request.emplace<Ask>("id", player.query(tab)).query.index());
    } else {
      const Command command = next_command(evening, tab, player, chance);
      const auto* act = std::get_if<Act>(&command);
      kind = act != nullptr ? act->action : test::tag_of(command);
      request = Do{"id", command};
    }
    if (kinds.contains(kind) || !try_and_roll_back(stage_number, {seat, request})) continue;
    kinds.insert(kind);
    seeds.push_back(letter_for(stage_number) + line_of({seat, request}));
  }
}

std::string story(unsigned seed) {
  test::Evening evening = evening_at(stage(seed));
  test::Gambler player = gambler(seed);
  test::Chance chance{seed};
  std::string story{letter_for(seed % stage_count)};
  for (int moves = 0; moves < 6;) {
    const auto seat = chance.pick<std::size_t>({0, 0, 0, 1, 2});
    test::Tab& tab = evening.tabs().at(seat);
    const Do request{{letter_for(moves)}, next_command(evening, tab, player, chance)};
    if (!evening.send(tab, request)) continue;
    story += line_of({seat, request});
    ++moves;
  }
  return story;
}

}  // namespace

std::vector<std::string> own_seeds() {
  std::vector<std::string> seeds;
  for (unsigned number = 0; number < stage_count; ++number) add_single_moves(number, seeds);
  for (unsigned seed = 0; seed < 40; ++seed) seeds.push_back(story(seed));
  return seeds;
}

void try_input(std::string_view input) {
  std::vector<Move> moves;
  for (const std::string_view line : split_lines(input)) {
    if (line.size() < 2 || moves.size() == most_moves) continue;
    if (auto request = read_request(line.substr(1))) {
      moves.push_back({number_of(line.front()) % seat_count, *std::move(request)});
    } else {
      write_message(request.error());
    }
  }
  if (moves.size() == 1) try_and_roll_back(number_of(input.front()), moves.front());
  if (moves.size() > 1) play_through(number_of(input.front()), moves);
}

}  // namespace earshot::fuzz
