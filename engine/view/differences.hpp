#pragma once

// How a beat tells an entry to a tab that has it as it was before. Most entries are told whole.

#include <algorithm>
#include <optional>
#include <vector>

#include "protocol/beat.hpp"

namespace earshot {

template <class Entry>
Entry difference(const Entry& /*before*/, const Entry& now) {
  return now;
}

/// Before, an empty text stands for a chunk with nothing in it.
protocol::Cells difference(const protocol::Cells& before, const protocol::Cells& now);
protocol::SightChange difference(const protocol::SightChunk& before,
                                 const protocol::SightChunk& now);

std::optional<protocol::Shift> shift_between(const protocol::Token& before,
                                             const protocol::Token& now);

/// Both lists are sorted.
template <class Item>
std::vector<protocol::Splice<Item>> splices_between(const std::vector<Item>& before,
                                                    const std::vector<Item>& now) {
  std::vector<protocol::Splice<Item>> splices;
  auto old = before.begin();
  for (auto fresh = now.begin();;) {
    std::tie(old, fresh) = std::mismatch(old, before.end(), fresh, now.end());
    if (old == before.end() && fresh == now.end()) return splices;
    const auto at = static_cast<int>(old - before.begin());
    if (splices.empty() || splices.back().at + splices.back().drop != at) splices.push_back({at});
    if (fresh == now.end() || (old != before.end() && *old < *fresh)) {
      ++splices.back().drop;
      ++old;
    } else {
      splices.back().put.push_back(*fresh++);
    }
  }
}

inline auto difference(const std::vector<protocol::Stroke>& before,
                       const std::vector<protocol::Stroke>& now) {
  return splices_between(before, now);
}

inline auto difference(const std::vector<protocol::Glow>& before,
                       const std::vector<protocol::Glow>& now) {
  return splices_between(before, now);
}

}  // namespace earshot
