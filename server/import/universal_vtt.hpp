#pragma once

// Universal VTT, as Dungeondraft, Dungeon Alchemist and DungeonFog export it.

#include "server/import/json_field.hpp"
#include "server/import/sketch.hpp"

namespace earshot::import {

bool is_universal_vtt(const JsonField& root);

/// Throws BadJson for a field that is missing or of the wrong type.
Result<Sketch> read_universal_vtt(const JsonField& root);

}  // namespace earshot::import
