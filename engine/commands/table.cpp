#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/view/table_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {

Result<SeatId> seat_player(Play& play, const std::string& name,
                           const std::optional<std::string>& character) {
  World& world = play.world();
  const auto clean = checked_name(name, "Your name");
  if (!clean) return refusal_of(clean);
  if (world.size<Seat>() >= limits::seats) {
    return refuse("This table is full: it has {} seats.", limits::seats);
  }
  for (const Seat& seat : world.all<Seat>()) {
    if (same_but_for_case(seat.name, *clean)) {
      return refuse(
          "Someone here is called {} already. If that is you, ask the DM for your seat's link.",
          seat.name);
    }
  }
  const auto creatures = world.all<Creature>();
  const auto picked = std::ranges::find_if(creatures, [&](const Creature& creature) {
    return is_free_character(creature) && creature.name == character;
  });
  if (character && picked == creatures.end()) {
    return refuse("That character is no longer free. Pick another.");
  }

  const SeatId id{static_cast<std::uint32_t>(world.all<Seat>().back().id) + 1};
  world.put(Seat{id, *clean, Role::player});
  if (character) {
    Creature creature = *picked;
    creature.holder = id;
    world.put(std::move(creature));
  }
  const std::string role = character ? " as " + *character : "";
  play.tell([](const Seat&) { return true; },
            protocol::Narration{fmt::format("{} joins the table{}.", *clean, role)});
  return id;
}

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

}  // namespace earshot
