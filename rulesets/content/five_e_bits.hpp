#pragma once

#include "rulesets/content/json_node.hpp"
#include "rulesets/content/prose/printed.hpp"

namespace earshot::content {

/// A monster of 5e-bits' database, of which the SRD package is an early copy. Open5e grew from the
/// same data, and still shares most of its keys.
prose::Printed printed_from_5e_bits(const JsonNode& monster);

/// Adds a list of objects that each have a `name` and a `desc`.
void add_entries(const JsonNode& list, prose::Section section, prose::Printed& printed);

/// {"walk": 30} and {"walk": "30 ft."} both become "walk 30". Text stays as it is.
std::string line_from(const JsonNode& values);

}  // namespace earshot::content
