#pragma once

// Shipped data has the shape of the protocol's structs, so one reader serves all of it. A mistake
// in it is a broken invariant, and throws.

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "protocol/statistics.hpp"

namespace earshot::content {

using Json = nlohmann::json;

Json from_toml(std::string_view toml);

/// `base` with what `changes` has. Tables are merged, and lists are replaced.
Json patched(Json base, const Json& changes);

/// For a Spell, an Item, a CharacterClass or a StatBlock. What the JSON lacks keeps its default.
template <class Entry>
Entry read(const Json& json);

/// The package's list of paragraphs under `key`, as one text.
std::string paragraphs(const Json& entry, const char* key);

/// Gives this name to each of the power's influences that has none.
void name_influences(Power& power, const std::string& name);

}  // namespace earshot::content
