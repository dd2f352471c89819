#pragma once

// Input past any of these is refused. docs/limits.md states them for users.

#include <cstddef>

namespace earshot::limits {

inline constexpr std::size_t frame_bytes = 65'536;
inline constexpr int frame_depth = 16;
inline constexpr std::size_t request_id_bytes = 64;
inline constexpr std::size_t name_characters = 60;
inline constexpr std::size_t chat_characters = 2'000;
inline constexpr std::size_t seats = 32;
inline constexpr std::size_t scenes = 200;
inline constexpr std::size_t creatures = 2'000;
inline constexpr std::size_t walls_in_scene = 50'000;
inline constexpr std::size_t lights_in_scene = 2'000;
inline constexpr std::size_t areas_in_scene = 200;
inline constexpr std::size_t corners_of_area = 100;
inline constexpr std::size_t points_of_brush = 500;
inline constexpr int brush_feet = 100;
inline constexpr std::size_t ids_of_creature = 40;
inline constexpr std::size_t squares_in_walk = 200;
inline constexpr int map_side = 2'500;
inline constexpr int map_squares = 250'000;
inline constexpr int imported_map_side = 500;
inline constexpr int range_feet = 1'000;
inline constexpr int bonus = 50;
inline constexpr int sheet_number = 1'000'000;
inline constexpr int hit_points = 9'999;
inline constexpr std::size_t library_entries = 3'000;
inline constexpr std::size_t players_entries = 10;
inline constexpr std::size_t entries_of_sheet = 200;
inline constexpr std::size_t text_characters = 10'000;
inline constexpr std::size_t characters_of_sheet = 40'000;
inline constexpr std::size_t influences = 50;
inline constexpr std::size_t creatures_in_command = 100;
inline constexpr std::size_t summoned_by_spell = 8;
inline constexpr int area_feet = 300;

inline constexpr std::size_t fixtures_in_scene = 500;
inline constexpr int prop_squares = 40;
inline constexpr int hazard_squares = 20;
inline constexpr int hours_of_travel = 24;
inline constexpr int days = 100'000;
inline constexpr std::size_t drawings_of_seat_in_scene = 300;
inline constexpr std::size_t points_of_scribble = 500;
inline constexpr std::size_t label_characters = 200;
inline constexpr int drawing_weight = 5;
inline constexpr std::size_t points_of_ruler = 50;
inline constexpr std::size_t auras = 4;
inline constexpr std::size_t handouts = 500;
inline constexpr std::size_t handout_characters = 15'000;
inline constexpr std::size_t images_of_dm = 5'000;
inline constexpr std::size_t images_of_player = 100;
inline constexpr std::size_t gaps_found = 500;
inline constexpr std::size_t search_characters = 200;

inline constexpr std::size_t ruleset_bytes = 40'000;
inline constexpr std::size_t ruleset_files = 16;
inline constexpr std::size_t entries_of_ruleset = 100;
inline constexpr int levels_of_condition = 10;
inline constexpr int sides_of_table = 1'000;

}  // namespace earshot::limits
