#pragma once

// Version 1 of Open5e, as its API gives it or as it is stored, with JSON inside strings.

#include "rulesets/content/json_node.hpp"
#include "rulesets/content/prose/printed.hpp"

namespace earshot::import {

bool is_open5e(const content::JsonNode& fields);
prose::Printed printed_from_open5e(const content::JsonNode& fields);

}  // namespace earshot::import
