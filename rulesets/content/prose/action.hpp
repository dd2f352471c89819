#pragma once

// Reads one action's text into what it does.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/power.hpp"

namespace earshot::prose {

struct Action {
  Power power;        ///< It has yet to get its id, name, text and uses, and a section's cost.
  bool whole = true;  ///< The power does all that the text says.
};

/// `text` is tidy. It may refer to one of the `earlier` powers, as "makes a tail attack" does.
std::optional<Action> read_action(const std::string& name, std::string_view text,
                                  std::span<const Power> earlier);

/// The power that words such as "claws" or "Life Drain" begin by naming. Null if there is none.
const Power* power_named(std::string_view words, std::span<const Power> powers);

/// Whether the text gives an attack's bonus.
bool states_attack(std::string_view text);

}  // namespace earshot::prose
