#pragma once

// The monsters, spells, gear, classes and characters that Earshot ships. Each kind is read when it
// is first asked for, and any thread may ask.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot::content {

template <class Entry>
using ById = std::map<std::string, Entry, std::less<>>;

const ById<StatBlock>& monsters();
const ById<Spell>& spells();
const ById<Item>& items();
const ById<CharacterClass>& classes();
const std::vector<StatBlock>& characters();

/// Null if there is none.
template <class Entry>
const Entry* find(const ById<Entry>& entries, std::string_view id) {
  const auto found = entries.find(id);
  return found == entries.end() ? nullptr : &found->second;
}

}  // namespace earshot::content
