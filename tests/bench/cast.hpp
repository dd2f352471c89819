#pragma once

// Six characters with torches and darkvision, and enemies with darkvision of whom half hide.

#include <functional>
#include <string>

#include "recording.hpp"

namespace earshot::bench {

inline constexpr int party_size = 6;
inline constexpr int enemy_count = 40;

std::string hero(int number);
std::string enemy(int number);

/// Asked again until it gives a free square.
using Placing = std::function<Square()>;

/// Its player's tab is `number + 1`.
void add_hero(Recorder& table, int number, const Placing& somewhere);
void add_enemy(Recorder& table, int number, const Placing& somewhere);

}  // namespace earshot::bench
