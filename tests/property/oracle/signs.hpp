#pragma once

#include "tests/property/oracle/encounter.hpp"

namespace earshot::oracle {

/// What a viewer has to go on, whatever happened before.
struct Signs {
  Cover cover = Cover::none;
  Obscurement obscurement = Obscurement::heavy;
  bool audible = false;
  bool felt = false;  ///< By tremorsense.
  bool smelled = false;
  bool touched = false;
  bool advantage = false;

  bool detectable() const { return audible || smelled || touched; }
  bool disadvantage() const { return obscurement == Obscurement::light && !detectable(); }
  int passive_perception(const Figure& viewer) const {
    return 10 + viewer.sheet.perception + (advantage ? 5 : 0) - (disadvantage() ? 5 : 0);
  }
};

/// With `allowed`, the DM lets the target hide where it stands.
Signs signs_of(const Encounter& encounter, const Figure& viewer, const Figure& target,
               const Overruling& dm, bool allowed);

/// Whether a Stealth total keeps its owner hidden.
bool beats(const Encounter& encounter, int stealth, int perception);

}  // namespace earshot::oracle
