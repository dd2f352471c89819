#include "server/table/checkpoint.hpp"

#include "engine/commands/checks.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/view/naming.hpp"
#include "protocol/shapes.hpp"
#include "rulesets/rulebook.hpp"
#include "server/table/rows.hpp"
#include "server/table/running.hpp"

namespace earshot {
namespace {

using boost::mp11::mp_list;

template <class Records>
bool is_among(const Row& row) {
  bool among = false;
  protocol::for_each_type<Records>([&]<class Record>(std::type_identity<Record>) {
    among = among || row.kind == Record::stored_as;
  });
  return among;
}

/// Handles go too: one that outlasted the return would tell what a stranger was later to become.
/// So does what is damaged, if a table can do without it.
bool stays(const Row& row) {
  return is_among<mp_list<Counter, Seat>>(row) ||
         (is_among<mp_list<Pause, Told, Receipt, Upload>>(row) && is_legible(row));
}

bool returns(const Row& row) {
  return is_among<boost::mp11::mp_push_back<GameChanges, Upload>>(row);
}

std::vector<Write> difference(std::span<const Row> before, std::span<const Row> after) {
  std::map<std::pair<std::string_view, std::string_view>, const Row*> left;
  for (const Row& row : before) left[{row.kind, row.key}] = &row;
  std::vector<Write> writes;
  for (const Row& row : after) {
    const auto old = left.extract({row.kind, row.key});
    if (!old || old.mapped()->value != row.value) writes.push_back({Write::Verb::put, row});
  }
  for (const auto& [key, row] : left) writes.push_back({Write::Verb::erase, {row->kind, row->key}});
  return writes;
}

/// Fits the game of then to the seats of now.
Changes settle(Game& game, const std::string& name, const Surroundings& surroundings) {
  Play play{game, founding_seat, circumstances_of(surroundings, [](const BeatChanges&) {})};
  World& world = play.world();
  world.erase_if<Drawing>(
      [&](const Drawing& drawing) { return world.find<Seat>(drawing.maker) == nullptr; });
  drop_loose_ends(world);
  play.perceive({.stagecraft = true, .rewound = true});
  give_handles(world, game, {}, /*everything_changed=*/true);

  play.tell(is_dm, protocol::Narration{fmt::format("The table returned to “{}”.", name)});
  play.tell(std::not_fn(is_dm), protocol::Narration{"The DM returned the table to a checkpoint."});
  return play.finish();
}

}  // namespace

Result<std::string> checked_checkpoint_name(std::string_view name) {
  return checked_name(name, "A checkpoint's name");
}

// With its seats and its counter, it can be checked as a table in its own right.
std::vector<Row> checkpoint_of(std::vector<Row> rows) {
  std::erase_if(
      rows, [](const Row& row) { return !returns(row) && !is_among<mp_list<Counter, Seat>>(row); });
  return rows;
}

Result<std::vector<Write>> return_to(const std::string& name, std::span<const Row> checkpoint,
                                     std::span<const Row> present,
                                     const Surroundings& surroundings) {
  std::vector<Row> rows;
  std::ranges::copy_if(present, std::back_inserter(rows), stays);
  std::ranges::copy_if(checkpoint, std::back_inserter(rows), returns);
  auto world = world_of(rows);
  if (!world) return refusal_of(world);
  if (const auto rules = rulesets::rules_of(world->get<Settings>().rules()); !rules)
    return refusal_of(rules);

  Game game{*std::move(world), rulesets::rulebook()};
  std::vector<Write> writes = difference(present, rows);
  std::ranges::move(writes_of(settle(game, name, surroundings)), std::back_inserter(writes));
  return writes;
}

}  // namespace earshot
