#pragma once

#include "tests/property/oracle/referee.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {

/// An evening whose every command the oracle's referee is told of too.
class RefereedEvening {
 public:
  explicit RefereedEvening(protocol::SceneDraft map);

  /// Whether the DM's command was accepted. It checks where a walk ends, and who hears speech.
  bool attempt(const protocol::Command& command, Chance& dice);

  Evening& evening() { return evening_; }
  const oracle::Referee& referee() const { return referee_; }

 private:
  void follow(const protocol::Walk& walk, const protocol::Patch& patch);
  void tell_of(const protocol::Act& act, int first_face, int second_face);
  void tell_of(const protocol::Chat& chat);
  void bump(const oracle::Figure& walker, Square into, bool is_last);
  void judge(const Tab& dm);
  const std::string& name_of(Handle creature) const;

  protocol::SceneDraft map_;
  Evening evening_;
  oracle::Referee referee_;
  Tab before_;  ///< The DM's view before the command, which follows a walk beat by beat.
  std::map<Volume, int> rolled_ranges_;
};

}  // namespace earshot::test
