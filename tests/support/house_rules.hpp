#pragma once

#include "protocol/api.hpp"
#include "tests/support/maps.hpp"

namespace earshot::test {

OptionValue random_value(Chance& chance, const protocol::OptionInfo& option);

/// A value for every option, such that they all work together.
Options random_options(Chance& chance);

/// An adept with a class, and with gear for every rule that counts gear.
StatBlock veteran();

}  // namespace earshot::test
