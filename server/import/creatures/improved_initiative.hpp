#pragma once

#include "rulesets/content/json_node.hpp"
#include "rulesets/content/prose/printed.hpp"

namespace earshot::import {

prose::Printed printed_from_improved_initiative(const content::JsonNode& block);

}  // namespace earshot::import
