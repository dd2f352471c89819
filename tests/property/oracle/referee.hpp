#pragma once

#include <set>

#include "tests/property/oracle/signs.hpp"

namespace earshot::oracle {

struct Facts {
  Cover cover = Cover::none;
  Obscurement obscurement = Obscurement::heavy;
  bool audible = false;
  Awareness awareness = Awareness::hidden;
};
BOOST_DESCRIBE_STRUCT(Facts, (), (cover, obscurement, audible, awareness))

/// The names of a viewer and a target.
using Pair = std::pair<std::string, std::string>;

/// Keeps who is hidden from whom. Tell it what a creature did, then let it `judge` the moment.
class Referee {
 public:
  /// Judges every pair, after a change or one square of a move.
  void judge(Encounter now);

  void hide(const std::string& hider, bool from_own_side);
  void set_total(const std::string& hider) { hiding_now_ = hider; }
  void allow_hiding(const std::string& hider);
  /// The faces are those of the two d20s.
  void search(const std::string& searcher, int first, int second);
  /// The viewer heard a deliberate sound of the target's, or walked into it.
  void give_away(const Pair& pair);
  void overrule(const Pair& pair, const Overruling& facts) { overruled_[pair] = facts; }

  const Encounter& encounter() const { return encounter_; }
  Overruling overruling(const Pair& pair) const;
  const Figure& figure(const std::string& name) const;
  /// Of every pair in which neither is veiled.
  const std::map<Pair, Facts>& facts() const { return facts_; }

 private:
  Signs signs_of(const Figure& viewer, const Figure& target) const;
  bool is_hidden(const Figure& viewer, const Figure& target, const Signs& signs) const;
  bool has_creature_cover(const Figure& viewer, const Figure& target) const;
  void forget_what_has_ended(const Encounter& now);

  Encounter encounter_;
  std::map<Pair, Facts> facts_;
  std::set<Pair> found_;
  std::map<Pair, Overruling> overruled_;
  std::set<std::string> hiding_from_own_side_;
  std::set<std::string> allowed_;
  std::string hiding_now_;
  std::string allowed_now_;
};

}  // namespace earshot::oracle
