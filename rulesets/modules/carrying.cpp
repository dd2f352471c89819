#include "engine/combat/combatant.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/goods.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int usual_multiple = 15;
constexpr int lifting_multiple = 30;

void limit_the_load(Rules& rules, int multiple) {
  rules.pounds_per_strength = multiple;
  rules.on<MayEditSheet>([multiple](MayEditSheet& edit) {
    const double load = load_of(*edit.after);
    const double most = capacity_of(*edit.after, edit.self->creature().size, multiple);
    if (load <= most || load <= load_of(edit.self->statistics())) return;
    const std::string reason = fmt::format("That would be {:g} lb, and {} can carry {:g} lb", load,
                                           edit.self->creature().name, most);
    edit.verdict = refuse("{}.", multiple == usual_multiple ? reason : by_house_rule(reason));
  });
  rules.on<SheetNotes>([multiple](SheetNotes& sheet) {
    const Statistics& statistics = sheet.self->statistics();
    if (statistics.inventory.empty() && statistics.coins.empty()) return;
    const Size size = sheet.self->creature().size;
    sheet.notes.push_back(
        {"Load", fmt::format("{:g} of {:g} lb; can push, drag or lift {:g} lb", load_of(statistics),
                             capacity_of(statistics, size, multiple),
                             capacity_of(statistics, size, lifting_multiple))});
  });
}

}  // namespace

Option carry() {
  return a_number({.name = "carry",
                   .label = "Carrying",
                   .group = groups::gear,
                   .description = "A creature can carry this many pounds for each point of "
                                  "Strength, with no penalty below that."},
                  {1, 30}, limit_the_load);
}

}  // namespace earshot::rulesets
