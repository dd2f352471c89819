#include "server/keeping/checkpoints.hpp"

#include <algorithm>
#include <utility>

#include "server/hosting/hosted_table.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/table/checkpoint.hpp"
#include "server/table/named_pictures.hpp"

namespace earshot::keeping {
namespace {

using protocol::Checkpoint;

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
  std::size_t automatic = 1;
  for (const Checkpoint& other : all) {
    if (other.automatic && ++automatic > automatic_checkpoints_kept)
      commit.emplace_back(store::RemoveCheckpoint{table, other.id});
  }
  return commit;
}

}  // namespace earshot::keeping
