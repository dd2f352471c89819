#pragma once

// Hearing and smell.

#include "tests/property/oracle/encounter.hpp"

namespace earshot::oracle {

/// The noise that a creature makes when it is not speaking.
Volume noise_of(const Figure& figure);

bool is_keen(const Encounter& encounter, const Figure& figure, const std::string& trait);

bool hears(const Encounter& encounter, const Figure& listener, const Figure& source, Volume volume);

/// Whether the words are clear, whatever their language.
bool makes_out_words(const Encounter& encounter, const Figure& listener, const Figure& source,
                     Volume volume);

bool smells(const Encounter& encounter, const Figure& sniffer, const Figure& source);

}  // namespace earshot::oracle
