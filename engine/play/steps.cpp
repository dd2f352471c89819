#include "engine/play/steps.hpp"

#include "engine/combat/upkeep.hpp"

namespace earshot {

void run(Play& play, Action action, Choice choice) {
  play.world().erase<Action>(action.id);
  while (!action.steps.empty()) {
    Next next = std::visit([&](auto& step) { return advance(play, std::move(step), choice); },
                           action.steps.back());
    choice = {};
    keep_up(play);
    action.steps.pop_back();
    std::ranges::move(next.steps, std::back_inserter(action.steps));
    if (next.question) {
      action.id = play.world().next_id<ActionId>();  // So that a stale answer finds nothing.
      action.waits_on = *next.question;
      play.world().put(action);
    }
    // The last step has a beat too, or the beats would tell whether a secret step came after it.
    play.end_beat();
    if (next.question) return;
  }
}

void call_off_walk(World& world, CreatureId creature) {
  world.erase_if<Action>([&](const Action& action) {
    const auto* walk = std::get_if<Walking>(&action.steps.back());
    return walk != nullptr && (walk->walker == creature || walk->mount == creature);
  });
}

}  // namespace earshot
