#include "engine/play/takes.hpp"

#include <fmt/format.h>

namespace earshot {

void note_throws(Take& take, const std::string& stream, const protocol::RollResult& roll) {
  for (const protocol::DiceTerm& term : roll.terms) {
    Throw& thrown = take.throws.emplace_back(Throw{.stream = stream, .sides = term.sides});
    for (const protocol::Die& die : term.dice) thrown.faces.push_back(die.face);
  }
}

SeenRoll claim_throws(Take& take, const protocol::RollResult& roll, const Creature* roller) {
  SeenRoll seen;
  for (const protocol::DiceTerm& term : roll.terms) {
    seen.sides = std::max(seen.sides, term.sides);
    const auto found = std::ranges::find_if(take.throws, [&](const Throw& thrown) {
      return !thrown.told && thrown.sides == term.sides && !term.dice.empty() &&
             !thrown.faces.empty() && thrown.faces.front() == term.dice.front().face &&
             (roller == nullptr || thrown.stream.ends_with(':' + roller->name));
    });
    if (found == take.throws.end()) continue;
    found->told = true;
    seen.throws.push_back(static_cast<int>(found - take.throws.begin()));
  }
  seen.is_strangers_save = roller != nullptr &&
                           !on_same_side(roller->appearance().side, Side::party) &&
                           roll.comment.value_or("").ends_with(" save");
  return seen;
}

std::optional<SeenRoll> claim_throws(Take& take, const Happening& happening,
                                     const SeenRoll& last_damage) {
  if (const auto* doing = std::get_if<Doing>(&happening); doing != nullptr && doing->roll)
    return claim_throws(take, *doing->roll, doing->subject);
  if (const auto* attack = std::get_if<Attacking>(&happening))
    return claim_throws(take, attack->blow->attack.value().result, attack->attacker);
  if (const auto* dealing = std::get_if<Dealing>(&happening))
    return claim_throws(take, dealing->roll, dealing->dealer);
  return std::holds_alternative<Wounding>(happening) ? std::optional{last_damage} : std::nullopt;
}

std::optional<SeenRoll> as_seen(SeenRoll roll, const Happening& happening,
                                const protocol::Fact& fact) {
  if (fact.roll) {
    roll.text = fmt::format("{} ({})", fact.text, fact.roll->total);
    return fact.roll->terms.empty() ? std::nullopt : std::optional{std::move(roll)};
  }
  const Creature* victim = nullptr;
  if (const auto* attack = std::get_if<Attacking>(&happening);
      attack != nullptr && !attack->blow->misses)
    victim = attack->target;
  if (const auto* wounding = std::get_if<Wounding>(&happening)) victim = wounding->victim;
  if (victim == nullptr || !victim->is_with_party()) return {};
  return SeenRoll{.text = fact.text, .throws = std::move(roll.throws)};
}

LoadedDice::LoadedDice(const std::vector<Throw>& throws, const std::vector<int>& except) {
  int place = 0;
  for (const Throw& thrown : throws) {
    const bool afresh = std::ranges::count(except, place++) > 0;
    for (const int face : thrown.faces)
      faces_[{thrown.stream, thrown.sides}].push_back(afresh ? std::nullopt : std::optional{face});
  }
}

std::optional<int> LoadedDice::next(const std::string& stream, int sides) {
  const auto found = faces_.find({stream, sides});
  if (found == faces_.end() || found->second.empty()) return {};
  const std::optional<int> face = found->second.front();
  found->second.pop_front();
  return face;
}

}  // namespace earshot
