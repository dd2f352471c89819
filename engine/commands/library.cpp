#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/view/fight_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

std::optional<SeatId> owner_for(const Viewpoint& seat) {
  return seat.is_dm() ? std::nullopt : std::optional{seat.seat()};
}

Result<> check_room(const Play& play, std::size_t added) {
  const std::optional<SeatId> owner = owner_for(play.actor());
  const auto has = static_cast<std::size_t>(
      std::ranges::count(play.game().world().all<Entry>(), owner, &Entry::owner));
  const std::size_t most = owner ? limits::players_entries : limits::library_entries;
  if (has + added > most) return refuse("Your library can hold at most {} creatures.", most);
  return {};
}

}  // namespace

Result<std::vector<Handle>> add_to_library(Play& play, std::span<const StatBlock> blocks) {
  if (play.actor().role() == Role::screen) return refuse("A screen only watches.");
  if (auto room = check_room(play, blocks.size()); !room) return refusal_of(room);
  for (const StatBlock& block : blocks) {
    if (auto valid = check_block(block, play.rules()); !valid)
      return refuse("{}: {}", block.name.substr(0, limits::name_characters), valid.error().reason);
  }
  play.begin_deed(std::nullopt, "the addition to the library");
  std::vector<EntryId> ids;
  for (const StatBlock& block : blocks) {
    ids.push_back(play.world().next_id<EntryId>());
    play.world().put(Entry{ids.back(), block, owner_for(play.actor())});
    play.report(fmt::format("A player's character is ready to be placed: {}.", block.name));
  }
  play.end_beat();  // A player has handles only now.
  const Viewpoint seat{play.game(), play.actor().seat()};
  std::vector<Handle> handles;
  handles.reserve(ids.size());
  for (const EntryId id : ids)
    handles.push_back(seat.handle_of(Thing::of(ThingKind::entry, id)).value());
  return handles;
}

Result<Reply> handle(Play& play, const protocol::SaveBlock& command) {
  if (!command.entry) {
    return add_to_library(play, {&command.block, 1}).map([](const std::vector<Handle>& handles) {
      return Reply{.made = handles.front()};
    });
  }
  const auto found = entry_named(play.actor(), *command.entry);
  if (!found) return refusal_of(found);
  if (auto valid = check_block(command.block, play.rules(), (*found)->block.statistics); !valid)
    return refusal_of(valid);
  play.begin_deed(std::nullopt, "the change to " + command.block.name);
  play.world().put(Entry{(*found)->id, command.block, (*found)->owner});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveBlock& command) {
  return entry_named(play.actor(), command.entry).map([&](const Entry* entry) {
    play.begin_deed(std::nullopt, fmt::format("removing {} from the library", entry->block.name));
    play.world().erase<Entry>(entry->id);
    return Reply{};
  });
}

}  // namespace earshot
