#include "engine/commands/consent.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/combat/combatant.hpp"
#include "engine/commands/creature_edit.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/commands/sheets.hpp"
#include "engine/play/steps.hpp"
#include "protocol/listing.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr std::string_view allow = "Allow";
constexpr std::string_view decline = "Decline";

template <class Words>
std::string all_or_none(const Words& words) {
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
std::string changes_in(const protocol::CreatureEdit& edit) {
  std::vector<std::string> parts;
  if (edit.senses) {
    std::vector<std::string> senses;
    for (const auto& [sense, range] : *edit.senses) {
      senses.push_back(fmt::format("{} {} ft", protocol::name_of(sense), count(range)));
    }
    parts.push_back("senses " + all_or_none(senses));
  }
  if (edit.perception) parts.push_back(fmt::format("Perception {:+}", *edit.perception));
  if (edit.languages) parts.push_back("languages " + all_or_none(*edit.languages));
  if (edit.size) parts.push_back("size " + protocol::name_of(*edit.size));
  if (edit.side) parts.push_back("side " + protocol::name_of(*edit.side));
  if (edit.traits) parts.push_back("traits " + all_or_none(*edit.traits));
  return fmt::to_string(fmt::join(parts, "; "));
}

Question question_for(const Consenting& request, const Seat& player, const Creature& creature) {
  std::vector<std::string> changes;
  if (request.edit) changes.push_back(changes_in(*request.edit));
  if (request.sheet) {
    changes.push_back(fmt::format("its {}, in a way that bears on what it perceives",
                                  listed(request.sheet->fields)));
  }
  return {creature.id,
          request.takes_over()
              ? fmt::format("{} wants to take over {}.", player.name, creature.name)
              : fmt::format("{} wants to change {}: {}.", player.name, creature.name,
                            fmt::join(changes, "; ")),
          {std::string{allow}, std::string{decline}},
          /*for_dm=*/true};
}

/// What two requests ask for together.
void join(Consenting& later, const Consenting& earlier) {
  if (earlier.edit) later.edit = laid_over(later.edit.value_or(*earlier.edit), *earlier.edit);
  if (!earlier.sheet) return;
  protocol::EditStatistics both = *earlier.sheet;
  if (later.sheet) {
    both.statistics = with_fields(both.statistics, *later.sheet).value();
    both.fields.insert(later.sheet->fields.begin(), later.sheet->fields.end());
  }
  later.sheet = std::move(both);
}

Result<> grant(Play& play, const Consenting& request, Creature creature) {
  if (request.sheet) {
    const Statistics statistics =
        with_fields(statistics_of(play.world(), creature.id), *request.sheet).value();
    if (auto valid =
            check_statistics(statistics, play.rules(), statistics_of(play.world(), creature.id));
        !valid)
      return valid;
    edit_statistics(play, creature.id, statistics);
  }
  if (request.edit)
    return edit_creature(play, play.world().get<Creature>(creature.id), *request.edit);
  if (request.sheet) return {};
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
    if (!request.takes_over()) join(request, *earlier);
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
  play.tell(request.seat, protocol::Narration{
                              fmt::format("The DM {} your {}.", granted ? "allows" : "declines",
                                          request.takes_over() ? "choice of character" : "change"),
                              /*setback=*/!granted});
  return {};
}

}  // namespace earshot
