#pragma once

// The state's own names for things. They come from one counter, and no player is ever sent one.

#include <cstdint>

namespace earshot {

enum class SceneId : std::uint32_t {};
enum class WallId : std::uint32_t {};
enum class LightId : std::uint32_t {};
enum class AreaId : std::uint32_t {};
enum class CreatureId : std::uint32_t {};
enum class CastingId : std::uint32_t {};
enum class EntryId : std::uint32_t {};
enum class FixtureId : std::uint32_t {};
enum class DrawingId : std::uint32_t {};
enum class HandoutId : std::uint32_t {};
enum class ActionId : std::uint32_t {};
enum class DeedId : std::uint32_t {};

/// Orders pieces of knowledge, so that of two the later wins.
enum class Moment : std::uint32_t {};

}  // namespace earshot
