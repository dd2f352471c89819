#pragma once

// What `earshot creature inspect` prints. Neither text ends with a newline.

#include <span>
#include <string>

#include "protocol/compendium.hpp"

namespace earshot::import {

/// A few lines each, for a person.
std::string creatures_summary(std::span<const protocol::ImportedCreature> creatures);

/// An array of their main numbers, for a program.
std::string creatures_json(std::span<const protocol::ImportedCreature> creatures);

}  // namespace earshot::import
