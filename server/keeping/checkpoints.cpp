#include "server/keeping/checkpoints.hpp"

#include <algorithm>
#include <utility>

#include "server/hosting/hosted_table.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/keeping/sweep.hpp"
#include "server/table/checkpoint.hpp"
#include "server/table/named_pictures.hpp"

namespace earshot::keeping {
namespace {

using protocol::Checkpoint;

/// Only old ones go, since a DM who looks through checkpoints makes one at each return, and the
/// first of those holds the real present.
std::vector<Checkpoint> stale_among(std::vector<Checkpoint> automatic) {
  constexpr std::size_t kept_however_old = 4;
  automatic.erase(automatic.begin(),
                  std::ranges::next(automatic.begin(), kept_however_old, automatic.end()));
  const auto cutoff = (std::chrono::system_clock::now() - grace).time_since_epoch();
  std::erase_if(automatic, [&](const Checkpoint& checkpoint) {
    return std::chrono::milliseconds{checkpoint.taken} >
           std::chrono::floor<std::chrono::milliseconds>(cutoff);
  });
  return automatic;
}

Checkpoint taken_now(std::string name, bool automatic) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  return {store::new_id(), std::move(name), now.time_since_epoch().count(), automatic};
}

}  // namespace

store::AddCheckpoint adding_checkpoint(const std::string& table, Checkpoint checkpoint,
                                       std::span<const Row> rows) {
  return {table, std::move(checkpoint), lines_of(rows), pictures_named_in(rows)};
}

Result<store::Commit> naming_checkpoint(const store::Store& store, const std::string& table,
                                        const std::string& name) {
  const auto named = std::ranges::count(store.checkpoints(table), false, &Checkpoint::automatic);
  if (std::cmp_greater_equal(named, most_named_checkpoints))
    return refuse("A table can have at most {} checkpoints. Remove one.", most_named_checkpoints);
  return checked_checkpoint_name(name).map([&](std::string clean) {
    return store::Commit{adding_checkpoint(table, taken_now(std::move(clean), /*automatic=*/false),
                                           checkpoint_of(store.rows(table)))};
  });
}

Result<store::Commit> returning_to_checkpoint(const store::Store& store, const std::string& table,
                                              const std::string& id) {
  const std::vector<Checkpoint> all = store.checkpoints(table);
  const auto wanted = std::ranges::find(all, id, &Checkpoint::id);
  if (wanted == all.end()) return refuse("There is no such checkpoint.");

  std::vector<Checkpoint> automatic;
  std::ranges::copy_if(all, std::back_inserter(automatic), &Checkpoint::automatic);
  const std::vector<Checkpoint> stale = stale_among(automatic);
  if (automatic.size() - stale.size() >= most_automatic_checkpoints)
    return refuse(
        "A table can have at most {} automatic checkpoints, and a return makes one. Remove one "
        "first.",
        most_automatic_checkpoints);

  const std::vector<Row> present = store.rows(table);
  auto writes =
      rows_in(store.checkpoint_records(table, id).value()).and_then([&](const auto& past) {
        return return_to(wanted->name, past, present, hosting::real_surroundings());
      });
  if (!writes) return refuse("The table cannot return there. {}", writes.error().reason);

  store::Commit commit;
  commit.emplace_back(
      adding_checkpoint(table, taken_now("Before a return to a checkpoint", /*automatic=*/true),
                        checkpoint_of(present)));
  commit.emplace_back(store::WriteRows{table, *std::move(writes)});
  for (const Checkpoint& old : stale) commit.emplace_back(store::RemoveCheckpoint{table, old.id});
  return commit;
}

}  // namespace earshot::keeping
