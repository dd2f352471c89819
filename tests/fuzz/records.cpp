// The records within an archive are vetted, and then the table is loaded, watched and played at.
// An input's first letter picks the stage. Each further line has a kind, a key and a value, between
// tabs, and takes the place of that row. One without a value removes it.

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "server/table/checkpoint.hpp"
#include "server/table/vetting.hpp"
#include "tests/fuzz/stages.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

using namespace protocol;

std::string line_of(const Row& row) {
  return fmt::format("\n{}\t{}\t{}", row.kind, row.key, row.value);
}

std::vector<Row> rows_of(std::string_view input) {
  std::vector<Row> rows = stage(static_cast<unsigned char>(input.front() - 'a'));
  for (const std::string_view line : split_lines(input)) {
    std::vector<std::string> parts;
    if (boost::split(parts, line, boost::is_any_of("\t")).size() != 3) continue;
    std::erase_if(rows,
                  [&](const Row& row) { return row.kind == parts[0] && row.key == parts[1]; });
    if (!parts[2].empty()) rows.push_back({parts[0], parts[1], parts[2]});
  }
  return rows;
}

/// Records may contradict each other in more ways than can be checked. A server rolls back the
/// command that meets one and goes on, so only what it would not survive is a finding.
template <class Work>
void despite_faults(const Work& work) {
  try {
    work();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

void play_at(const std::vector<Row>& rows, unsigned seed) {
  test::Evening evening = evening_at(rows);
  test::Tab& dm = evening.dm();
  test::Gambler player = gambler(seed);
  test::Chance chance{seed};
  const bool undoes = chance.one_in(2);
  if (undoes) despite_faults([&] { evening.attempt(dm, Undo{{}, dm.scene}); });
  for (int i = 0; i < 8; ++i) {
    despite_faults([&] { evening.attempt(dm, next_command(evening, dm, player, chance)); });
    if (i % 4 == 0) despite_faults([&] { evening.ask(dm, player.query(dm)); });
  }
}

}  // namespace

/// A stage's own rows, and what commands write there: of each kind of row and of step, the first.
std::vector<std::string> own_seeds() {
  std::vector<std::string> seeds;
  for (unsigned number = 0; number < stage_count; ++number) {
    const std::string letter{static_cast<char>('a' + number)};
    std::set<std::string> kinds;
    for (const Row& row : stage(number)) {
      if (kinds.insert(row.kind).second) seeds.push_back(letter + line_of(row));
    }
    test::Evening evening = evening_at(stage(number));
    test::Gambler player = gambler(number);
    test::Chance chance{number};
    for (int i = 0; i < 200; ++i) {
      test::Tab& tab = evening.tabs().at(chance.between(0, 1));
      const Do request{"id", next_command(evening, tab, player, chance)};
      std::string seed = letter;
      std::string shape;
      for (const auto& [verb, row] : evening.table().receive(tab.id, request).writes) {
        seed += line_of(row);
        if (!shape.ends_with(row.kind)) shape += row.kind;
      }
      if (!shape.empty()) evening.table().roll_back();
      if (seed.size() < 10'000 && kinds.insert(shape).second) seeds.push_back(seed);
    }
  }
  return seeds;
}

void try_input(std::string_view input) {
  if (input.empty()) return;
  const auto rows = vetted(rows_of(input));
  if (!rows) return;
  const auto seed = static_cast<unsigned>(input.size());
  // They are played at whatever `try_out` says, since a checkpoint's rows are only vetted.
  if (seed % 8 == 0) try_out(*rows, steady_surroundings());
  if (seed % 8 == 1) despite_faults([&] { return_to("", *rows, stage(0), steady_surroundings()); });
  despite_faults([&] { play_at(*rows, seed); });
}

}  // namespace earshot::fuzz
