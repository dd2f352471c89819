#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"

namespace earshot {

Result<Reply> handle(Play& play, const protocol::EditTable& command) {
  World& world = play.world();
  Settings settings = world.get<Settings>();
  const auto name = checked_name(command.name.value_or(settings.name), "A table's name");
  if (!name) return refusal_of(name);
  settings.name = *name;
  for (const auto& [option, value] : command.options.value_or(Options{})) {
    settings.options[option] = value;
  }
  const auto rules = play.game().rulebook()(settings.ruleset, settings.options);
  if (!rules) return refusal_of(rules);

  play.begin_deed(std::nullopt, "the change to the table's settings");
  world.put(std::move(settings));
  for (Scene scene : world.all<Scene>()) {
    roll_for_scene(play, *rules, scene);
    world.put(std::move(scene));
  }
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::SetPause& command) {
  if (command.paused) {
    play.world().put(Pause{});
  } else {
    play.world().erase<Pause>({});
  }
  return Reply{};
}

}  // namespace earshot
