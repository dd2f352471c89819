#pragma once

#include <cstdint>

#include "engine/state/world.hpp"

namespace earshot {

/// Adds a record to the end of a seat's list, of which the world keeps the last `kept`.
template <class Record>
void append(World& world, SeatId seat, Record record, std::uint32_t kept) {
  const auto list = world.of<Record>(seat);
  const std::uint32_t number = list.empty() ? 1 : list.back().id.number + 1;
  record.id = {seat, number};
  world.put(std::move(record));
  if (number > kept) world.erase<Record>({seat, number - kept});
}

}  // namespace earshot
