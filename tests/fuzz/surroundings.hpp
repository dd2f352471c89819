#pragma once

#include <stdexcept>

#include "server/table/table.hpp"

namespace earshot::fuzz {

/// A stopped clock, and dice without memory, so that an input does the same whatever came before.
inline Surroundings steady_surroundings() {
  return {.now = [] { return std::chrono::system_clock::time_point{}; },
          .die = [](int sides, std::string_view /*stream*/) { return sides - sides / 3; }};
}

/// Writes the messages as a socket would. A fault is a finding.
inline void deliver(const Outcome& outcome) {
  if (outcome.fault) throw std::logic_error{"Fault: " + *outcome.fault};
  for (const Delivery& delivery : outcome.deliveries) protocol::write_message(delivery.message);
}

}  // namespace earshot::fuzz
