#pragma once

#include <stdexcept>

#include "protocol/map.hpp"

namespace earshot {

inline WallProperties properties_of(WallKind kind) {
  constexpr Barrier passes{};
  constexpr Barrier half{Cover::half};
  constexpr Barrier three_quarters{Cover::three_quarters};
  constexpr Barrier stops{Cover::total};
  constexpr Barrier second_stops{Cover::total, /*second_only=*/true};
  using Move = WallMovement;
  using Sound = WallSound;

  switch (kind) {
    using enum WallKind;
      // clang-format off
    //                        movement             sight           light         cover           sound
    case wall:        return {Move::stops,         stops,          stops,        stops,          Sound::stops};
    case door:
    case secret_door: return {Move::stops,         stops,          stops,        stops,          Sound::muffles};
    case window:      return {Move::stops,         passes,         passes,       stops,          Sound::muffles};
    case curtain:     return {Move::passes,        stops,          stops,        passes,         Sound::passes};
    case arrow_slit:  return {Move::stops,         three_quarters, passes,       three_quarters, Sound::passes};
    case bars:        return {Move::stops,         passes,         passes,       three_quarters, Sound::passes};
    case low_wall:    return {Move::difficult,     passes,         passes,       half,           Sound::passes};
    case ledge:       return {Move::stops_walkers, passes,         passes,       passes,         Sound::passes};
    case terrain:     return {Move::stops,         second_stops,   second_stops, second_stops,   Sound::passes};
      // clang-format on
  }
  throw std::logic_error{"There is no such kind of wall."};
}

}  // namespace earshot
