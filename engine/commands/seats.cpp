#include <algorithm>

#include <boost/algorithm/string/predicate.hpp>

#include "engine/commands/checks.hpp"
#include "engine/commands/commands.hpp"
#include "engine/commands/consent.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/view/table_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

const Seat* seat_called(const World& world, std::string_view name) {
  for (const Seat& seat : world.all<Seat>()) {
    if (boost::iequals(seat.name, name)) return &seat;
  }
  return nullptr;
}

Result<SeatId> add_seat(World& world, std::string name, Role role) {
  if (world.size<Seat>() >= limits::seats)
    return refuse("This table is full: it has {} seats.", limits::seats);
  Counter counter = world.get<Counter>();
  const SeatId last = std::max(counter.last_seat, world.all<Seat>().back().id);
  counter.last_seat = SeatId{static_cast<std::uint32_t>(last) + 1};
  world.put(counter);
  world.put(Seat{counter.last_seat, std::move(name), role});
  return counter.last_seat;
}

}  // namespace

Result<SeatId> seat_player(Play& play, const std::string& name,
                           const std::optional<std::string>& character) {
  World& world = play.world();
  const auto clean = checked_name(name, "Your name");
  if (!clean) return refusal_of(clean);
  if (const Seat* namesake = seat_called(world, *clean)) {
    return refuse(
        "Someone here is called {} already. If that is you, ask the DM for your seat's link.",
        namesake->name);
  }
  const auto creatures = world.all<Creature>();
  const auto picked = std::ranges::find_if(creatures, [&](const Creature& creature) {
    return is_free_character(creature) && creature.name == character;
  });
  if (character && picked == creatures.end())
    return refuse("That character is no longer free. Pick another.");
  auto id = add_seat(world, *clean, Role::player);
  if (!id) return id;

  std::string part;
  if (character && (*picked).played) {
    ask_consent(play, {*id, (*picked).id});
    part = ", and asks the DM to play " + *character;
  } else if (character) {
    Creature creature = *picked;
    creature.hand_to(*id);
    world.put(std::move(creature));
    part = " as " + *character;
  }
  play.tell_all(protocol::Narration{fmt::format("{} joins the table{}.", *clean, part)});
  return id;
}

Result<SeatId> seat_screen(Play& play) {
  std::string name = "Screen";
  for (int number = 2; seat_called(play.world(), name) != nullptr; ++number)
    name = fmt::format("Screen {}", number);
  return add_seat(play.world(), std::move(name), Role::screen);
}

void remove_seat(Play& play, SeatId seat) {
  World& world = play.world();
  const auto is_its = [&](const auto& record) { return record.id.seat == seat; };
  world.erase_if<Naming>(is_its);
  world.erase_if<Told>(is_its);
  world.erase_if<Receipt>(is_its);
  world.erase_if<Drawing>([&](const Drawing& drawing) { return drawing.maker == seat; });
  world.erase<Seat>(seat);
  drop_loose_ends(world);
}

}  // namespace earshot
