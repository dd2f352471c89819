#pragma once

// A scene that Foundry VTT exported, of version 13 or any before it. Its picture is not in the
// file.

#include "server/import/json_field.hpp"
#include "server/import/sketch.hpp"

namespace earshot::import {

bool is_foundry_scene(const JsonField& root);

/// Throws BadJson for a field that is missing or of the wrong type.
Sketch read_foundry_scene(const JsonField& root);

}  // namespace earshot::import
