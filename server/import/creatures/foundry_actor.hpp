#pragma once

#include "protocol/compendium.hpp"
#include "protocol/refusal.hpp"
#include "rulesets/content/json_node.hpp"

namespace earshot::import {

/// A monster or a character of Foundry's dnd5e system, version 4.
Result<protocol::ImportedCreature> read_foundry_actor(const content::JsonNode& actor);

}  // namespace earshot::import
