#pragma once

// The rulesets and the modules' data that the build compiles in, and how one lies over another.

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/sheet/derived.hpp"
#include "engine/state/seats.hpp"

namespace earshot::rulesets {

struct ShippedFile {
  std::string_view id;
  std::string_view toml;
};

/// The first is the default.
std::span<const ShippedFile> shipped_files();
std::span<const ShippedFile> data_files();

/// The one that all others extend.
inline constexpr const char* standard = "standard";

std::vector<std::string> shipped_names();

/// With every option, and all that it inherits. Null if there is none.
const Ruleset* shipped_ruleset(std::string_view id);

const Supplement& shipped_data(std::string_view id);

template <class Entry>
std::string id_of(const Entry& entry) {
  if constexpr (std::same_as<Entry, Item>) {
    return id_from(entry.name);
  } else {
    return entry.id;
  }
}

/// Each of `later` replaces the entry with its id, or else comes last.
template <class Entry>
void lay_over(std::vector<Entry>& entries, const std::vector<Entry>& later) {
  for (const Entry& entry : later) {
    const auto same = std::ranges::find(entries, id_of(entry), id_of<Entry>);
    (same == entries.end() ? entries.emplace_back() : *same) = entry;
  }
}

void lay_over(Supplement& supplement, const Supplement& later);

}  // namespace earshot::rulesets
