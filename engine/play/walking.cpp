#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "engine/combat/influences.hpp"
#include "engine/combat/manoeuvres.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/zones.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/movement/stride.hpp"
#include "engine/perception/witnesses.hpp"
#include "engine/play/steps.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

constexpr std::string_view go_on = "Go on";
constexpr std::string_view stop_here = "Stop here";

std::vector<const Creature*> creatures_in_the_way(const Play& play, const Creature& walker,
                                                  const Space& space, bool stops_there) {
  std::vector<const Creature*> found;
  if (walker.veiled || is_figment(walker)) return found;
  const auto clinging = bound_to(play.game().world(), walker, Effect::clinging);
  for (const auto& [id, watcher] : play.game().perception().in(walker.scene).watchers()) {
    const Creature& other = watcher.creature();
    if (id == walker.id || is_figment(other) || !other.takes_up_room() ||
        !other.space().overlaps(space) || std::ranges::count(clinging, id, &Creature::id) > 0) {
      continue;
    }
    const bool makes_way =
        lets_pass(other, walker) && track_of(play.game().world(), {walker.id, id}) != nullptr;
    if (stops_there || !makes_way) found.push_back(&other);
  }
  return found;
}

/// Those whom the walker notices, or has a last-known marker for.
std::set<CreatureId> known_to(const World& world, const Creature& walker) {
  std::set<CreatureId> known;
  for (const Notice& notice : world.of<Notice>(walker.id)) {
    if (!notice.vague) known.insert(notice.id.target);
  }
  for (const LastKnown& marker : world.of<LastKnown>(walker.id)) known.insert(marker.id.target);
  return known;
}

/// A stranger that is only heard may be an enemy, and the pause must not tell whether it is.
bool notices_new_enemy(const World& world, const Creature& walker,
                       const std::set<CreatureId>& known) {
  return std::ranges::any_of(world.of<Notice>(walker.id), [&](const Notice& notice) {
    const auto& other = world.get<Creature>(notice.id.target);
    if (notice.vague || known.contains(other.id) || (other.is_with_party() && walker.is_in_party()))
      return false;
    const Side side = other.appearance().side;
    return notice.awareness == Awareness::located ||
           (side != Side::neutral && !on_same_side(walker.side, side));
  });
}

Question whether_to_go_on(const Creature& walker, std::string why, bool for_dm = false) {
  return {walker.id, std::move(why), {std::string{go_on}, std::string{stop_here}}, for_dm};
}

/// A warning, if the party would know more of the walker after its step than it does now.
std::optional<Question> warning_for(const Game& game, const Creature& moved) {
  const Witnesses now = witnesses_of(game.world(), game.perception(), moved);
  const Witnesses then = witnesses_if(game.perception(), moved, now);
  const Awareness best = best_of(then);
  if (best <= best_of(now)) return {};
  std::vector<std::string_view> names;
  for (const auto& [member, awareness] : then) {
    if (awareness == best) names.emplace_back(game.world().get<Creature>(member).name);
  }
  return whether_to_go_on(
      moved,
      fmt::format("On the next square, {} would be {} by {}.", moved.name,
                  best == Awareness::seen ? "seen" : "located", fmt::join(names, " and ")),
      /*for_dm=*/true);
}

/// Stops the walker, who finds out whoever is in its way.
bool bumps(Play& play, const Creature& walker, const Space& space, bool stops_there) {
  const auto others = creatures_in_the_way(play, walker, space, stops_there);
  if (others.empty()) return false;
  Occasion bump;
  for (const Creature* other : others) bump.found.insert({walker.id, other->id});
  play.perceive(bump);
  play.report(fmt::format("{} bumps into {}.", walker.name, others.front()->name));
  play.tell_setback(fmt::format("{} bumps into someone.", walker.name));
  return true;
}

/// What waits for the creature to move of its own will. A push or a teleport sets off none of it.
std::vector<Use> set_off_by_moving(Play& play, const Creature& moved) {
  std::vector<Use> uses;
  if (moved.influences.empty() && moved.conditions.empty()) return uses;
  const Combatant self{play.game(), moved};
  for (const Influenced* one : self.influences()) {
    if (one->influence.moving_damage)
      uses.push_back(harm_from(one->influence, *one->influence.moving_damage, moved.id));
  }
  undergo(play, moved.id, Occurrence::moves);
  return uses;
}

/// Takes the step. Gives what it sets off: zones strike first, then readied actions.
std::vector<Step> arrive(Play& play, const Creature& before, const Creature& moved, bool is_free) {
  const std::vector<Opening> waiting = readied_against(play.game(), before);
  play.world().put(moved);
  bring_along(play, before, moved);
  play.perceive();

  std::vector<Step> steps;
  Reacting readied{{.open = newly_readied_against(play.game(), moved, waiting)}};
  if (!is_free)
    std::ranges::move(play.rules().ask(StepProvokes{&play.game(), &before, &moved}).openings,
                      std::back_inserter(readied.offering.open));
  if (!readied.offering.open.empty()) steps.emplace_back(std::move(readied));
  Resolving strikes{.uses = strikes_on(play, moved, Exposed::entering, before.space())};
  std::ranges::move(strikes_on(play, moved, Exposed::each_square),
                    std::back_inserter(strikes.uses));
  if (!is_free) std::ranges::move(set_off_by_moving(play, moved), std::back_inserter(strikes.uses));
  if (!strikes.uses.empty()) steps.emplace_back(std::move(strikes));
  return steps;
}

}  // namespace

Next advance(Play& play, Walking walk, Choice choice) {
  World& world = play.world();
  const auto* walker = world.find<Creature>(walk.walker);
  if (choice == stop_here || walker == nullptr || walker->stance.at != walk.from ||
      play.rules().is(Effect::immobile, *walker)) {
    return {};
  }

  const Square to = walk.ahead.front();
  const bool is_last = walk.ahead.size() == 1;
  const auto step = stride(play.stage(walker->scene).walls, walker->size, walker->stance, to);
  if (!step) {
    play.tell_setback(fmt::format("Something bars {}'s way.", walker->name));
    return {};
  }
  if (bumps(play, *walker, step->stance.space(walker->size), is_last)) return {};

  Creature moved = *walker;
  moved.stance = step->stance;
  moved.facing = static_cast<int>(std::lround(direction_of({centre_of(walk.from), centre_of(to)})));
  moved.stir();
  if (!walk.free && !pay_for_step(play.game(), moved, walk.from, step->extra)) {
    play.recount(Doing{
        .subject = walker, .predicate = "runs out of movement", .audience = Audience::holder});
    return {};
  }
  if (walk.careful && !choice && !walk.provoked) {
    if (auto warning = warning_for(play.game(), moved)) return {{walk}, std::move(warning)};
  }
  if (!walk.free && !std::exchange(walk.provoked, true)) {
    Reacting attacks{{.open = provoked_by(play.game(), *walker, moved.space())}};
    if (!attacks.offering.open.empty()) return {{walk, std::move(attacks)}};
  }

  const bool may_pause = walk.wary && !is_last;
  const std::set<CreatureId> known = may_pause ? known_to(world, *walker) : std::set<CreatureId>{};
  Next next{arrive(play, *walker, moved, walk.free)};
  if (is_last) return next;

  walk.from = to;
  walk.ahead.erase(walk.ahead.begin());
  walk.provoked = false;
  const bool is_quiet = next.steps.empty();
  next.steps.insert(next.steps.begin(), std::move(walk));
  if (is_quiet && may_pause && notices_new_enemy(world, moved, known)) {
    next.question = whether_to_go_on(moved, fmt::format("{} notices someone.", moved.name));
  } else if (is_quiet && may_pause && play.is_paused()) {
    next.question =
        whether_to_go_on(moved, fmt::format("The pause interrupted {}'s move.", moved.name));
  }
  return next;
}

}  // namespace earshot
