#pragma once

#include <map>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "protocol/shapes.hpp"
#include "tests/property/oracle/referee.hpp"

namespace earshot::test {

/// Counts the sorts of case that a property was tried on, so that it cannot hold for want of them.
class Variety {
 public:
  void add(const std::string& sort) { ++counts_[sort]; }

  template <protocol::NamedEnum Enum>
  void add(const std::string& fact, Enum value) {
    add(fact + ' ' + protocol::name_of(value));
  }

  void add(const oracle::Facts& facts) {
    add("cover", facts.cover);
    add("obscurement", facts.obscurement);
    add(facts.audible ? "audible" : "inaudible");
    add("awareness", facts.awareness);
  }

  void check_has(const std::vector<std::string>& sorts) {
    for (const std::string& sort : sorts) {
      CAPTURE(sort);
      CHECK(counts_[sort] >= 10);
    }
  }

  template <protocol::NamedEnum Enum>
  void check_has_every(const std::string& fact) {
    for (const auto& [value, name] : protocol::names_of<Enum>()) check_has({fact + ' ' + name});
  }

  void check_has_every_fact() {
    check_has_every<Cover>("cover");
    check_has_every<Obscurement>("obscurement");
    check_has({"audible", "inaudible"});
    check_has_every<Awareness>("awareness");
  }

 private:
  std::map<std::string, int> counts_;
};

}  // namespace earshot::test
