#pragma once

// The steps that house rules call for: their keys, and what they report. docs/scenarios.md explains
// each.

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {

struct Give {
  static constexpr std::string_view verb = "give";
  std::string who;
  Counts items;
};
BOOST_DESCRIBE_STRUCT(Give, (), (who, items))

struct Judge {
  static constexpr std::string_view verb = "judge";
  std::optional<std::string> who;
  std::string judgement;
  std::optional<std::string> choice;
};
BOOST_DESCRIBE_STRUCT(Judge, (), (who, judgement, choice))

struct RollTable {
  static constexpr std::string_view verb = "roll-table";
  std::optional<std::string> who;
  std::string table;
};
BOOST_DESCRIBE_STRUCT(RollTable, (), (who, table))

struct Drawn {
  std::int64_t total = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Drawn, (), (total, text))

struct ChangeRules {
  static constexpr std::string_view verb = "rules";
  std::optional<std::string> ruleset;
  std::optional<Names> toml;
  std::optional<Options> options;
  std::optional<bool> reset;
};
BOOST_DESCRIBE_STRUCT(ChangeRules, (), (ruleset, toml, options, reset))

struct Changed {
  Names changes;
  Names consequences;
  Ids house_rules;
};
BOOST_DESCRIBE_STRUCT(Changed, (), (changes, consequences, house_rules))

/// Without `who`, the DM's.
struct Log : FromSeat {
  static constexpr std::string_view verb = "log";
  std::optional<std::string> who;
  std::optional<std::string> find;
};
BOOST_DESCRIBE_STRUCT(Log, (), (who, find))

struct Asked {
  static constexpr std::string_view verb = "asked";
  std::optional<std::string> find;
};
BOOST_DESCRIBE_STRUCT(Asked, (), (find))

struct Found {
  int count = 0;
  Names lines;
};
BOOST_DESCRIBE_STRUCT(Found, (), (count, lines))

Result<Nothing> perform(Session& session, const Give& step);
Result<Nothing> perform(Session& session, const Judge& step);
Result<Drawn> perform(Session& session, const RollTable& step);
Result<Changed> perform(Session& session, const ChangeRules& step);
Result<Found> perform(Session& session, const Log& step);
Result<Found> perform(Session& session, const Asked& step);

}  // namespace earshot::scenario
