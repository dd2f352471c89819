#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot::prose {

/// The id of the SRD's spell with this name, which may begin with its inventor's.
std::optional<std::string> spell_named(std::string_view name);

struct SpellsRead {
  bool any = false;
  std::vector<std::string> unknown;  ///< The names that are not the SRD's.
};

/// Adds the spells, slots and numbers of a Spellcasting trait, or of an action that casts a spell.
/// `per_day` is the limit that its own name gives.
SpellsRead read_spellcasting(std::string_view text, std::optional<int> per_day,
                             Statistics& statistics);

}  // namespace earshot::prose
