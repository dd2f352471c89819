#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "engine/sheet/derived.hpp"

namespace earshot {

/// The XP that each level takes, from 1 up.
inline constexpr std::array experience_by_level{
    0,      300,     900,     2'700,   6'500,   14'000,  23'000,  34'000,  48'000,  64'000,
    85'000, 100'000, 120'000, 140'000, 165'000, 195'000, 225'000, 265'000, 305'000, 355'000};

/// At least what its level takes.
inline int experience_of(const Statistics& character) {
  return std::max(character.experience.value_or(0),
                  experience_by_level.at(character.level.value_or(1) - 1));
}

/// The least total above this one that is a new level. Nothing at the last.
inline std::optional<int> next_level_after(int experience) {
  const auto* next = std::ranges::upper_bound(experience_by_level, experience);
  return next == experience_by_level.end() ? std::nullopt : std::optional{*next};
}

/// The total that takes it to its next level.
inline std::optional<int> next_level_of(const Statistics& character) {
  return next_level_after(experience_by_level.at(character.level.value_or(1) - 1));
}

/// What defeating it is worth. Without a challenge, nothing.
inline int worth_of(const Statistics& monster) {
  constexpr std::array by_challenge{
      10,     200,    450,    700,    1'100,  1'800,   2'300,   2'900,   3'900,  5'000,  5'900,
      7'200,  8'400,  10'000, 11'500, 13'000, 15'000,  18'000,  20'000,  22'000, 25'000, 33'000,
      41'000, 50'000, 62'000, 75'000, 90'000, 105'000, 120'000, 135'000, 155'000};
  const std::optional<double> rating = challenge_rating(monster.challenge.value_or(""));
  if (!rating) return 0;
  if (*rating > 0 && *rating < 1) return static_cast<int>(std::lround(*rating * by_challenge[1]));
  return by_challenge.at(std::min(static_cast<std::size_t>(*rating), by_challenge.size() - 1));
}

}  // namespace earshot
