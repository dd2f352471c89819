#include "engine/commands/consent.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/commands/creature_edit.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/steps.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr std::string_view allow = "Allow";
constexpr std::string_view decline = "Decline";

template <class Words>
std::string listed(const Words& words) {
  return words.empty() ? "none" : fmt::to_string(fmt::join(words, ", "));
}

/// Leaves out what the creature has already, so that the DM allows only what the question names.
void keep_only_changes(protocol::CreatureEdit& edit, const Creature& creature) {
  if (edit.senses == creature.senses) edit.senses.reset();
  if (edit.perception == creature.perception) edit.perception.reset();
  if (edit.languages == creature.languages) edit.languages.reset();
  if (edit.size == creature.size) edit.size.reset();
  if (edit.side == creature.side) edit.side.reset();
  if (edit.traits == creature.traits) edit.traits.reset();
}

/// As in "Perception +5; languages common, elvish".
std::string in_words(const protocol::CreatureEdit& edit) {
  std::vector<std::string> parts;
  if (edit.senses) {
    std::vector<std::string> senses;
    for (const auto& [sense, range] : *edit.senses) {
      senses.push_back(fmt::format("{} {} ft", protocol::name_of(sense), count(range)));
    }
    parts.push_back("senses " + listed(senses));
  }
  if (edit.perception) parts.push_back(fmt::format("Perception {:+}", *edit.perception));
  if (edit.languages) parts.push_back("languages " + listed(*edit.languages));
  if (edit.size) parts.push_back("size " + protocol::name_of(*edit.size));
  if (edit.side) parts.push_back("side " + protocol::name_of(*edit.side));
  if (edit.traits) parts.push_back("traits " + listed(*edit.traits));
  return fmt::to_string(fmt::join(parts, "; "));
}

Question question_for(const Consenting& request, const Seat& player, const Creature& creature) {
  return {creature.id,
          request.edit ? fmt::format("{} wants to change {}: {}.", player.name, creature.name,
                                     in_words(*request.edit))
                       : fmt::format("{} wants to take over {}.", player.name, creature.name),
          {std::string{allow}, std::string{decline}},
          /*for_dm=*/true};
}

Result<> grant(Play& play, const Consenting& request, Creature creature) {
  if (request.edit) return edit_creature(play, creature, *request.edit);
  if (creature.holder) return refuse("Someone else has {} now.", creature.name);
  creature.hand_to(request.seat);
  play.world().put(std::move(creature));
  return {};
}

}  // namespace

void ask_consent(Play& play, Consenting request, DeedId deed) {
  for (const Action& action : play.world().all<Action>()) {
    const auto* earlier = std::get_if<Consenting>(&action.steps.back());
    if (earlier == nullptr || earlier->seat != request.seat ||
        earlier->creature != request.creature)
      continue;
    if (request.edit && earlier->edit) request.edit = laid_over(*request.edit, *earlier->edit);
    play.world().erase<Action>(action.id);
    break;
  }
  if (request.edit) keep_only_changes(*request.edit, play.world().get<Creature>(request.creature));
  run(play, {.deed = deed, .steps = {request}});
}

Next advance(Play& play, const Consenting& request, Choice choice) {
  const auto& creature = play.world().get<Creature>(request.creature);
  if (!choice)
    return {{request}, question_for(request, play.world().get<Seat>(request.seat), creature)};

  bool granted = choice == allow;
  if (granted) {
    // Why it fails may be a secret, so the player hears only that the DM declined.
    const auto done = grant(play, request, creature);
    if (!done) play.tell_setback(done.error().reason);
    granted = done.has_value();
  }
  play.tell(request.seat,
            protocol::Narration{fmt::format("The DM {} your {}.", granted ? "allows" : "declines",
                                            request.edit ? "change" : "choice of character"),
                                /*setback=*/!granted});
  return {};
}

}  // namespace earshot
