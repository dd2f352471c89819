#include "engine/combat/marching.hpp"
#include "engine/combat/riding.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/play/steps.hpp"
#include "engine/view/known_ground.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

/// The squares ahead, if the seat may have it walk them now.
Result<std::vector<Square>> way_for(const Viewpoint& seat, const Creature& walker,
                                    const protocol::Walk& walk) {
  if (is_on_stage(seat.world(), walker)) return refuse("A stage has no map to walk on.");
  if (const auto free = check_free_of(Effect::immobile, {seat.game(), walker}, "move"); !free)
    return refusal_of(free);
  const auto route = plan_walk(seat, walker, walk.to, walk.via, walk.slow.value_or(false));
  if (!route) return refusal_of(route);
  if (route->squares.empty() || walk.regardless.value_or(false)) return route->squares;
  const Creature* mount = mount_of(seat.world(), walker);
  return check_march(seat, mount != nullptr ? as_steered(*mount, walker) : walker, *route).map([&] {
    return route->squares;
  });
}

void set_out(Play& play, const Creature& walker, const protocol::Walk& walk,
             std::vector<Square> way) {
  const bool by_dm = play.actor().is_dm();
  const bool is_free = walk.regardless.value_or(false);
  const Creature& body = mount_or_self(play.world(), walker);
  for (Square& square : way) square = square + body.stance.at - walker.stance.at;
  if (!is_free) begin_march(play, body);
  play.report(fmt::format("{} moves.", walker.name));
  call_off_walk(play.world(), body.id);
  const bool careful = by_dm && walk.careful.value_or(false) && !walker.is_in_party();
  run(play, {.deed = play.deed(),
             .steps = {Walking{.walker = walker.id,
                               .from = body.stance.at,
                               .ahead = std::move(way),
                               .wary = !by_dm,
                               .careful = careful,
                               .free = is_free,
                               .slow = walk.slow.value_or(false),
                               .mount = walker.mount}}});
}

Result<Reply> walk_together(Play& play, std::vector<const Creature*> group,
                            const protocol::MoveGroup& command) {
  const std::vector<const Creature*> named = group;
  std::erase_if(group, [&](const Creature* one) {
    return one->rider && std::ranges::count(named, *one->rider, &Creature::id) > 0;
  });
  // Those in front go first, and make room.
  std::ranges::stable_sort(group, std::greater{}, [by = command.by](const Creature* one) {
    return (one->stance.at.x * by.x) + (one->stance.at.y * by.y);
  });
  std::optional<std::string> why_one_stayed;
  bool any_went = false;
  for (const Creature* member : group) {
    play.act_as(play.actor().seat());  // It knows what those before have found.
    const auto* walker = play.world().find<Creature>(member->id);
    if (walker == nullptr) continue;
    const protocol::Walk walk{
        .to = walker->stance.at + command.by, .careful = command.careful, .slow = command.slow};
    auto way = way_for(play.actor(), *walker, walk);
    if (!way && !why_one_stayed)
      why_one_stayed = fmt::format("{} stays. {}", walker->name, way.error().reason);
    if (!way) continue;
    set_out(play, *walker, walk, *std::move(way));
    any_went = true;
  }
  if (!any_went) return refuse("{}", why_one_stayed.value());
  return Reply{.note = why_one_stayed};
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Walk& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& walker = **found;
  if (command.regardless.value_or(false) && !play.actor().is_dm())
    return refuse("Only the DM can do that.");
  if (command.from != walker.stance.at) return refuse("{} has moved since.", walker.name);
  return way_for(play.actor(), walker, command).map([&](std::vector<Square> way) {
    if (way.empty()) return Reply{};
    play.begin_deed(walker.scene, fmt::format("{}'s move", walker.name));
    set_out(play, walker, command, std::move(way));
    return Reply{};
  });
}

Result<Reply> handle(Play& play, const protocol::MoveGroup& command) {
  const auto group = play.actor().own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  if (command.lift && !play.actor().is_dm()) return refuse("Only the DM can do that.");
  constexpr int side = limits::map_side;
  if (!Squares{{-side, -side}, {side, side}}.contains(command.by))
    return refuse("That is off the map.");
  if (command.by == Square{}) return Reply{};

  play.begin_deed(group->front()->scene, "the group's move");
  if (!command.lift) return walk_together(play, *group, command);
  return lift_together(play, *group, command.by).map([] { return Reply{}; });
}

}  // namespace earshot
