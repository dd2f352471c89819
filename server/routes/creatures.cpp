#include "server/routes/creatures.hpp"

#include <ranges>
#include <utility>

#include "rulesets/content/content.hpp"
#include "server/import/creature_file.hpp"
#include "server/routes/answers.hpp"
#include "server/routes/cacheable.hpp"
#include "server/routes/room.hpp"
#include "server/routes/seat.hpp"

namespace earshot::routes {
namespace {

/// Enough for a few characters.
constexpr std::size_t players_file_bytes = 2'000'000;

template <class Entry>
std::vector<Entry> listed(const content::ById<Entry>& entries) {
  const auto values = entries | std::views::values;
  return {values.begin(), values.end()};
}

protocol::Compendium whole_compendium() {
  protocol::Compendium all{.spells = listed(content::spells()),
                           .items = listed(content::items()),
                           .classes = listed(content::classes()),
                           .characters = content::characters()};
  for (const auto& [id, block] : content::monsters())
    all.monsters[id] = protocol::summary_of(block);
  return all;
}

/// `answer` has an entry for each block, but for its handle.
net::Response stock_library(const Services& services, const protocol::SeatAddress& seat,
                            const Consignment& consignment, protocol::AddedCreatures answer) {
  const auto added = services.tables.at(seat.table).change([&](Table& table) {
    return table.add_to_library(seat.seat, consignment).map([&](Made<std::vector<Handle>>&& made) {
      for (std::size_t i = 0; i < made.value.size(); ++i)
        answer.creatures.at(i).entry = made.value[i];
      return hosting::HostedTable::Work{std::move(made.outcome)};
    });
  });
  return added ? success(answer) : refused(added.error());
}

net::Response add_creatures(const Services& services, const protocol::SeatAddress& seat,
                            std::string_view bytes) {
  auto creatures = import::read_creatures(bytes);
  if (!creatures) return refused(creatures.error());
  Consignment consignment;
  protocol::AddedCreatures answer;
  for (auto& [block, warnings] : *creatures) {
    answer.creatures.push_back({.name = block.name, .warnings = std::move(warnings)});
    consignment.blocks.push_back(std::move(block));
  }
  return stock_library(services, seat, consignment, std::move(answer));
}

net::Response copy_creatures(const Services& services, const protocol::SeatAddress& seat,
                             const protocol::Borrowing& wanted) {
  if (wanted.entries.empty() || wanted.entries.size() > limits::creatures_in_command)
    return refused({fmt::format("Choose from 1 to {} creatures.", limits::creatures_in_command)});
  const auto lent =
      services.tables.at(wanted.from.table)
          .read([&](const Table& table) { return table.lend(wanted.from.seat, wanted.entries); })
          .and_then([](Result<Consignment> inner) { return inner; });
  if (!lent) return refused(lent.error());
  protocol::AddedCreatures answer;
  for (const StatBlock& block : lent->blocks) answer.creatures.push_back({.name = block.name});
  return stock_library(services, seat, *lent, std::move(answer));
}

}  // namespace

net::Response compendium(const net::Request& request) {
  static const Cacheable all{protocol::write_body(whole_compendium())};
  return all.answer(request);
}

net::Response brief_spells(const net::Request& request) {
  static const Cacheable all = [] {
    protocol::Compendium brief{.spells = listed(content::spells())};
    for (Spell& spell : brief.spells) spell.text.clear();
    return Cacheable{protocol::write_body(brief)};
  }();
  return all.answer(request);
}

net::Response monster(const std::string& id, const net::Request& request) {
  const StatBlock* block = content::find(content::monsters(), id);
  return block != nullptr ? Cacheable{protocol::write_body(*block)}.answer(request) : not_found();
}

net::Reception upload_creatures(const Services& services, const protocol::SeatAddress& seat) {
  const auto card = card_of(services, seat);
  if (!card) return refused(card.error());
  if (!*card || (*card)->role == Role::screen)
    return net::failure(net::Status::forbidden, "A screen cannot add creatures.");

  const Role role = (*card)->role;
  const auto answer = [&services, seat](std::string_view bytes) {
    return add_creatures(services, seat, bytes);
  };
  const std::size_t limit = role == Role::dm ? import::creature_file_bytes : players_file_bytes;
  return take_upload(services, seat, role, {limit, answer});
}

net::Response shelves(const Services& services, const Browser& browser,
                      const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(seat, "borrow from other tables")) return std::move(*refusal);
  protocol::Shelves answer;
  for (const protocol::SeatAddress& other : browser.seats()) {
    if (other.table == seat.table) continue;
    auto shelf = services.tables.at(other.table)
                     .read([&](const Table& table) { return table.shelf(other.seat); })
                     .value_or(std::nullopt);
    if (!shelf || shelf->entries.empty()) continue;
    shelf->address = other;
    answer.shelves.push_back(*std::move(shelf));
  }
  return success(answer);
}

net::Reception borrow(const Services& services, const Browser& browser,
                      const protocol::SeatAddress& seat) {
  if (auto refusal = unless_dm(seat, "borrow from other tables")) return std::move(*refusal);
  if (auto refusal = unless_room(services, seat)) return std::move(*refusal);
  return with_body<protocol::Borrowing>(
      [&services, browser, seat](const protocol::Borrowing& wanted) {
        return browser.holds(wanted.from) ? copy_creatures(services, seat, wanted) : not_found();
      });
}

}  // namespace earshot::routes
