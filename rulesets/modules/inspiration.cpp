// A reroll undoes what the roll did, so the DM has the last word on whether it is too late.

#include <ranges>

#include "engine/commands/retake.hpp"
#include "engine/play/consulting.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* inspired = "inspiration";
constexpr const char* allow = "Reroll";
constexpr const char* too_late = "Too late";
constexpr const char* by_hand = "by-hand";
constexpr int lines_back = 4;
constexpr int percentile = 100;

bool is_inspired(const Combatant& self) {
  return recorded(self.creature().records, inspired) != 0;
}

Result<> inspire(Play& play, const Judged& judged) {
  for (const Creature* creature : judged.creatures) {
    play.record_on(creature->id, inspired, judged.choice == "take" ? 0 : 1);
    if (judged.choice == "grant")
      play.recount(Doing{
          .subject = creature, .predicate = "has inspiration", .audience = Audience::friends});
  }
  return {};
}

const Judgement granting{
    {.id = inspired,
     .label = "Inspiration",
     .hint = "A character holds one at most.",
     .choices = {{"grant", "Grant"}, {"quietly", "Grant unannounced"}, {"take", "Take away"}}},
    inspire};

struct Candidate {
  protocol::Term term;
  const Told* line = nullptr;
  const SeenRoll* roll = nullptr;
};

/// From the seat's own log, the latest line first.
std::vector<Candidate> candidates_for(const Viewpoint& seat) {
  std::vector<Candidate> candidates;
  for (const Told& line :
       seat.world().of<Told>(seat.seat()) | std::views::reverse | std::views::take(lines_back)) {
    if (line.struck || !line.rolls) continue;
    for (const SeenRoll& roll : *line.rolls) {
      if (roll.is_strangers_save || roll.sides == percentile) continue;
      candidates.push_back(
          {{fmt::format("{}.{}", line.id.number, &roll - line.rolls->data()), roll.text},
           &line,
           &roll});
    }
  }
  return candidates;
}

std::vector<protocol::Term> rolls_seen(const Viewpoint& seat, const Combatant& /*self*/) {
  std::vector<protocol::Term> choices;
  for (Candidate& candidate : candidates_for(seat)) choices.push_back(std::move(candidate.term));
  choices.push_back({by_hand, "Another roll, to be made again by hand"});
  return choices;
}

/// `numbers` has the deed, and then its throws.
Result<> reroll(Play& play, const Consulting& request) {
  if (!request.numbers.empty()) {
    const DeedId deed{static_cast<std::uint32_t>(request.numbers.front())};
    if (auto done = retake(play, deed, {request.numbers.begin() + 1, request.numbers.end()}); !done)
      return done;
  }
  if (const auto* creature = play.world().find<Creature>(request.creature)) {
    play.record_on(creature->id, inspired, 0);
    play.recount(Doing{.subject = creature,
                       .predicate = "spends inspiration on a reroll",
                       .audience = Audience::friends,
                       .reasons = {by_house_rule("inspiration")}});
  }
  return {};
}

std::optional<Question> ask_the_dm(Play& play, const Consulting& request, Choice choice) {
  const Combatant self{play.game(), request.creature};
  if (!is_inspired(self)) return {};
  if (!choice) {
    return Question{.creature = request.creature,
                    .text = fmt::format("{} spends inspiration on this: {}", self.creature().name,
                                        request.text),
                    .choices = {allow, too_late},
                    .for_dm = true};
  }
  if (choice == too_late) {
    play.recount(Doing{.subject = &self.creature(),
                       .predicate = "is too late for a reroll, and keeps its inspiration",
                       .audience = Audience::holder});
  } else if (const auto done = reroll(play, request); !done) {
    play.veto({"That roll cannot be made again. " + done.error().reason});
  }
  return {};
}

constexpr Consultation rerolling{inspired, ask_the_dm};

Result<> ask_to_reroll(Play& play, const Creature& creature, const protocol::Act& act) {
  Consulting request{
      .rule = inspired, .creature = creature.id, .text = "a roll to be made again by hand."};
  for (const auto& [term, line, roll] : candidates_for(play.actor())) {
    if (term.id != act.choice) continue;
    request.text = roll->text;
    request.numbers = roll->throws;
    request.numbers.insert(request.numbers.begin(),
                           static_cast<int>(line->deed.value_or(DeedId{})));
  }
  // A new request replaces one that is still open.
  play.world().erase_if<Action>([&](const Action& action) {
    const auto* open = std::get_if<Consulting>(&action.steps.back());
    return open != nullptr && open->rule == inspired && open->creature == creature.id;
  });
  consult(play, request);
  play.recount(Doing{
      .subject = &creature, .predicate = "asks the DM for a reroll", .audience = Audience::holder});
  return {};
}

constexpr Activity spending{.id = "reroll",
                            .label = "Reroll",
                            .hint = "Spend your inspiration on a roll that you have just seen.",
                            .perform = ask_to_reroll,
                            .kind = protocol::OfferKind::feature,
                            .cost = Cost::free,
                            .suits = is_inspired,
                            .choices = rolls_seen};

void note_it(SheetNotes& sheet) {
  if (is_inspired(*sheet.self)) sheet.notes.push_back({"Inspiration", "Good for one reroll"});
}

void allow_rerolls(Rules& rules) {
  rules.keeps_takes = true;
  rules.judgements.push_back(&granting);
  rules.activities.push_back(&spending);

  rules.on(note_it);
}

}  // namespace

Option inspiration() {
  return a_choice({.name = "inspiration",
                   .label = "Inspiration",
                   .group = groups::characters,
                   .description = "What inspiration does.",
                   .on_change = "Inspiration that has been granted is kept."},
                  {{"off", "Earshot does not keep track of inspiration."},
                   {"reroll",
                    "You can hold one inspiration, and spend it to reroll any roll after it is "
                    "seen, but for an enemy's save or a d100.",
                    allow_rerolls}})
      .always([](Rules& rules) { rules.consultations.push_back(&rerolling); });
}

}  // namespace earshot::rulesets
