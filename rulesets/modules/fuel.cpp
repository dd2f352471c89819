// Lights burn down. Those of the DM's creatures do not, or a prepared scene would go dark before it
// was met.

#include <boost/algorithm/string/case_conv.hpp>

#include "engine/combat/supplies.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

/// Null unless it carries a light that runs out.
const LightSource* flame_of(const Rules& rules, const Creature& creature) {
  const LightSource* source =
      creature.light && creature.explores() ? rules.light_source(*creature.light) : nullptr;
  return source != nullptr && source->minutes ? source : nullptr;
}

std::string burnt(const LightSource& source) {
  return "burnt/" + source.id;
}

void lights_burn_down(ClockRuns& clock) {
  Play& play = *clock.play;
  for (const Creature& bearer : play.world().all<Creature>()) {
    const LightSource* source = flame_of(play.rules(), bearer);
    if (source == nullptr) continue;
    const int minutes = recorded(bearer.records, burnt(*source)) + clock.to - clock.from;
    play.record_on(bearer.id, burnt(*source), minutes < source->minutes ? minutes : 0);
    if (minutes < source->minutes) continue;
    play.recount(Doing{.subject = &bearer,
                       .predicate = fmt::format("is left without light, as its {} burns out",
                                                boost::to_lower_copy(source->label)),
                       .audience = Audience::holder});
    use_up_item(play, bearer.id, {.uses_up = source->fuel}, 1);
    play.edit(bearer.id, [](Creature& one) { one.light.reset(); });
  }
}

void note_the_flame(SheetNotes& sheet) {
  const Creature& creature = sheet.self->creature();
  if (const LightSource* source = flame_of(sheet.self->game().rules(), creature))
    sheet.notes.push_back(
        {source->label,
         fmt::format("{} min left",
                     source->minutes.value() - recorded(creature.records, burnt(*source)))});
}

}  // namespace

void add_fuel(Rules& rules) {
  rules.on(lights_burn_down);
  rules.on(note_the_flame);
}

}  // namespace earshot::rulesets
