#include "engine/play/acting.hpp"

#include "engine/commands/handlers.hpp"
#include "engine/play/steps.hpp"

namespace earshot {

Result<Reply> handle(Play& play, const protocol::Act& command) {
  return take_action(play, command).map([] { return Reply{}; });
}

Result<Reply> handle(Play& play, const protocol::AnswerPrompt& command) {
  const auto* waiting = play.actor().named<Action>(ThingKind::prompt, command.prompt);
  if (waiting == nullptr || !play.actor().may_answer(*waiting)) {
    return refuse("That question is no longer open.");
  }
  const auto& choices = waiting->waits_on.choices;
  if (std::ranges::find(choices, command.choice) == choices.end()) {
    return refuse("\"{}\" is not one of the choices.", command.choice);
  }
  const auto& creature = play.world().get<Creature>(waiting->waits_on.creature);
  const std::vector<int> faces = command.faces.value_or(std::vector<int>{});
  if (auto allowed = check_faces(play.actor(), faces); !allowed) return refusal_of(allowed);
  play.load_faces(creature.id, faces);
  Action action = *waiting;
  action.deed =
      play.resume_deed(action.deed, creature.scene, fmt::format("{}'s action", creature.name));
  if (action.deed != waiting->deed)
    play.report(fmt::format("{}: {}.", creature.name, command.choice));
  run(play, std::move(action), Choice{command});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::DismissMarker& command) {
  const auto target = play.actor().number_of(ThingKind::last_known, command.marker);
  const LastKnown* marker = target ? play.actor().last_known(CreatureId{*target}) : nullptr;
  if (marker == nullptr) return refuse("There is no such marker.");
  const auto is_own = [&](const Creature* eye) { return play.actor().commands(*eye); };
  if (std::ranges::none_of(play.actor().eyes(), is_own)) {
    return refuse("Only those who play a character can dismiss its markers.");
  }
  play.begin_deed(marker->scene, "dismissing a marker");
  for (const Creature* eye : play.actor().eyes()) {
    play.world().erase<LastKnown>({eye->id, marker->id.target});
  }
  return Reply{};
}

}  // namespace earshot
