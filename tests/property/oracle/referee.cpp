#include "tests/property/oracle/referee.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/property/oracle/sight.hpp"

namespace earshot::oracle {

const Figure& Referee::figure(const std::string& name) const {
  const auto found = std::ranges::find(encounter_.figures, name, &Figure::name);
  if (found == encounter_.figures.end()) throw std::logic_error{"There is no " + name};
  return *found;
}

void Referee::hide(const std::string& hider, bool from_own_side) {
  hiding_now_ = hider;
  hiding_from_own_side_.erase(hider);
  if (from_own_side) hiding_from_own_side_.insert(hider);
}

void Referee::allow_hiding(const std::string& hider) {
  allowed_now_ = hider;
  allowed_.insert(hider);
}

void Referee::give_away(const Pair& pair) {
  found_.insert(pair);
}

void Referee::search(const std::string& searcher, int first, int second) {
  const Figure& viewer = figure(searcher);
  for (const Figure& target : encounter_.figures) {
    if (!facts_.contains({searcher, target.name}) || !target.sheet.hiding) continue;
    const Signs signs = signs_of(viewer, target);
    if (signs.obscurement == Obscurement::heavy && !signs.detectable()) continue;
    int face = first;
    if (signs.advantage && !signs.disadvantage()) face = std::max(first, second);
    if (signs.disadvantage() && !signs.advantage) face = std::min(first, second);
    if (!beats(encounter_, *target.sheet.hiding, face + viewer.sheet.perception)) {
      found_.insert({searcher, target.name});
    }
  }
}

Overruling Referee::overruling(const Pair& pair) const {
  return overruled_.contains(pair) ? overruled_.at(pair) : Overruling{};
}

Signs Referee::signs_of(const Figure& viewer, const Figure& target) const {
  return oracle::signs_of(encounter_, viewer, target, overruling({viewer.name, target.name}),
                          allowed_.contains(target.name));
}

bool Referee::is_hidden(const Figure& viewer, const Figure& target, const Signs& signs) const {
  if (viewer.is_senseless()) return true;
  if (signs.obscurement == Obscurement::none || signs.felt) return false;
  if (signs.obscurement == Obscurement::heavy && !signs.detectable()) return true;

  const bool friends = viewer.is_on_the_side_of(target);
  const bool allowed = allowed_.contains(target.name) && !friends;
  const bool takes_action = hiding_now_ == target.name || (allowed_now_ == target.name && allowed);
  const bool starts = takes_action && (signs.obscurement == Obscurement::heavy ||
                                       viewer.is("distracted") || allowed);
  if (found_.contains({viewer.name, target.name}) && !starts) return false;
  if (!target.sheet.hiding || (friends && !hiding_from_own_side_.contains(target.name)))
    return false;
  return beats(encounter_, *target.sheet.hiding, signs.passive_perception(viewer));
}

bool Referee::has_creature_cover(const Figure& viewer, const Figure& target) const {
  return encounter_.option_is("creature-cover", true) &&
         std::ranges::any_of(encounter_.figures, [&](const Figure& other) {
           const auto known = facts_.find({viewer.name, other.name});
           return other.name != target.name && known != facts_.end() &&
                  known->second.awareness == Awareness::seen &&
                  stands_between(other, viewer, target);
         });
}

void Referee::forget_what_has_ended(const Encounter& now) {
  for (const Figure& was : encounter_.figures) {
    const auto is = std::ranges::find(now.figures, was.name, &Figure::name);
    const bool hides = is != now.figures.end() && is->sheet.hiding;
    if (!hides) hiding_from_own_side_.erase(was.name);
    if (is == now.figures.end() || is->at != was.at || is->sheet.elevation != was.sheet.elevation)
      allowed_.erase(was.name);
  }
}

void Referee::judge(Encounter now) {
  forget_what_has_ended(now);
  encounter_ = std::move(now);
  facts_.clear();
  std::set<Pair> found;
  for (const Figure& viewer : encounter_.figures) {
    for (const Figure& target : encounter_.figures) {
      if (viewer.name == target.name || viewer.sheet.veiled || target.sheet.veiled) continue;
      const Pair pair{viewer.name, target.name};
      const Signs signs = signs_of(viewer, target);
      Awareness awareness =
          signs.obscurement == Obscurement::heavy ? Awareness::located : Awareness::seen;
      if (is_hidden(viewer, target, signs)) awareness = Awareness::hidden;
      awareness = overruling(pair).awareness.value_or(awareness);
      if (awareness != Awareness::hidden) found.insert(pair);
      facts_[pair] = {signs.cover, signs.obscurement, signs.audible, awareness};
    }
  }
  for (auto& [pair, facts] : facts_) {
    if (!overruling(pair).cover && has_creature_cover(figure(pair.first), figure(pair.second))) {
      facts.cover = std::max(facts.cover, Cover::half);
    }
  }
  found_ = std::move(found);
  hiding_now_.clear();
  allowed_now_.clear();
}

}  // namespace earshot::oracle
