#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/view/rules_view.hpp"

namespace earshot {

Result<Reply> handle(Play& play, const protocol::EditTable& command) {
  World& world = play.world();
  Settings settings = world.get<Settings>();
  const auto name = checked_name(command.name.value_or(settings.name), "A table's name");
  if (!name) return refusal_of(name);
  settings.name = *name;
  auto ruleset = edited_rules(play.game(), command);
  if (!ruleset) return refusal_of(ruleset);
  const Rules rules = play.game().rulebook().rules_of(*ruleset).value();
  const protocol::RulesChange change = change_to(play.game(), rules);
  if (ruleset->own != settings.own) ++settings.edition;
  settings.adopt(*std::move(ruleset));

  play.begin_deed(std::nullopt, "the change to the table's settings");
  if (!change.consequences.empty()) {
    protocol::Account account;
    for (const std::string& consequence : change.consequences)
      account.facts.push_back({.text = consequence});
    play.tell(is_dm, account);
  }
  world.put(std::move(settings));
  for (Scene scene : world.all<Scene>()) {
    roll_for_scene(play, rules, scene);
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
