#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "engine/combat/falling.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/manoeuvres.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/zones.hpp"
#include "engine/geometry/shape.hpp"
#include "engine/movement/stride.hpp"
#include "engine/perception/witnesses.hpp"
#include "engine/play/steps.hpp"
#include "engine/rules/questions.hpp"
#include "protocol/listing.hpp"

namespace earshot {
namespace {

using protocol::Motion;

constexpr std::string_view go_on = "Go on";
constexpr std::string_view stop_here = "Stop here";

std::vector<const Creature*> creatures_in_the_way(const Play& play, const Creature& walker,
                                                  const Creature& body, const Space& space,
                                                  bool stops_there) {
  std::vector<const Creature*> found;
  if (walker.veiled || is_figment(walker)) return found;
  const auto clings = [&](CreatureId id) {
    const auto* climber = play.game().world().find<Creature>(id);
    return climber != nullptr && is_bound_to(*climber, body.id, Effect::clinging);
  };
  for (const auto& [id, watcher] : play.game().perception().in(walker.scene).watchers()) {
    if (!watcher.box().touches(space.squares().box())) continue;
    const Creature& other = watcher.creature();
    if (id == walker.id || walker.rides_with(id) || is_figment(other) || !other.takes_up_room() ||
        !other.space().overlaps(space) || clings(id)) {
      continue;
    }
    const bool makes_way =
        lets_pass(other, body) && track_of(play.game().world(), {walker.id, id}) != nullptr;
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
  return whether_to_go_on(moved,
                          fmt::format("On the next square, {} would be {} by {}.", moved.name,
                                      best == Awareness::seen ? "seen" : "located", listed(names)),
                          /*for_dm=*/true);
}

/// Stops the walker, who finds out whoever is in its way.
bool bumps(Play& play, const Creature& walker, const Creature& moved, bool stops_there) {
  const auto others = creatures_in_the_way(
      play, walker, walker.mount ? as_steered(moved, walker) : moved, moved.space(), stops_there);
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

/// Adds what one creature's step sets off.
void add_answers(Play& play, const Creature& before, const std::vector<Opening>& waiting,
                 bool is_free, Reacting& readied, Resolving& strikes) {
  const auto add = [](auto& all, auto more) { std::ranges::move(more, std::back_inserter(all)); };
  if (play.world().find<Creature>(before.id) == nullptr) return;
  const auto& moved = play.world().get<Creature>(before.id);
  add(readied.offering.open, newly_readied_against(play.game(), moved, waiting));
  if (!is_free)
    add(readied.offering.open,
        play.rules().ask(StepProvokes{&play.game(), &before, &moved}).openings);
  add(strikes.uses, strikes_on(play, moved, Exposed::entering, before.space()));
  add(strikes.uses, strikes_on(play, moved, Exposed::each_square));
  if (!is_free) add(strikes.uses, set_off_by_moving(play, moved));
}

/// Takes the step. Gives what it sets off: zones strike first, then readied actions.
std::vector<Step> arrive(Play& play, const Creature& before, const Creature& moved, bool is_free) {
  const Creature* rider = rider_of(play.world(), before);
  const std::vector<Opening> waiting = readied_against(play.game(), before);
  const std::vector<Opening> waiting_for_rider =
      rider != nullptr ? readied_against(play.game(), *rider) : std::vector<Opening>{};
  play.world().put(moved);
  bring_along(play, before, moved);
  play.perceive();

  Reacting readied;
  Resolving strikes;
  if (rider != nullptr) add_answers(play, *rider, waiting_for_rider, is_free, readied, strikes);
  add_answers(play, before, waiting, is_free, readied, strikes);
  std::vector<Step> steps;
  if (!readied.offering.open.empty()) steps.emplace_back(std::move(readied));
  if (!strikes.uses.empty()) steps.emplace_back(std::move(strikes));
  return steps;
}

/// Whoever a mount provokes may attack its rider instead.
std::vector<Opening> provoked_by_step(const Game& game, const Creature& before,
                                      const Creature& moved) {
  std::vector<Opening> openings;
  if (const Creature* rider = rider_of(game.world(), before);
      rider != nullptr && !is_disengaged(game, before))
    openings = provoked_by(game, *rider, seat_on(moved, rider->size).space(rider->size));
  std::ranges::move(provoked_by(game, before, moved.space()), std::back_inserter(openings));
  return openings;
}

/// Returns whether a fall or a hazard stops it.
bool meet_the_ground(Play& play, const Creature& before, const Effort& effort,
                     const Walking& walk) {
  if (play.world().find<Creature>(before.id) == nullptr) return true;
  if (walk.free || before.veiled || is_figment(before)) return false;
  if (effort.motion == Motion::jump && walk.ahead.size() > 1) return false;
  const bool falls = effort.motion == Motion::jump || effort.motion == Motion::fall;
  if (falls) fall_down(play, before.id);
  return enter_hazards(play, before.id, before.space(), walk.slow) || falls;
}

/// What a player might rather stop for, as it was before a step.
struct Lookout {
  std::set<CreatureId> creatures;
  std::set<FixtureId> dangers;
  bool is_prone = false;

  Lookout(const World& world, const Creature& walker)
      : creatures{known_to(world, walker)}, is_prone{walker.conditions.contains(prone)} {
    for (const KnownFixture& known : world.of<KnownFixture>(walker.id)) {
      if (danger_in(known.look) != nullptr) dangers.insert(known.id.fixture);
    }
  }

  [[nodiscard]] std::optional<std::string> news_for(const Play& play,
                                                    const Creature& walker) const {
    const World& world = play.game().world();
    const Lookout now{world, walker};
    if (notices_new_enemy(world, walker, creatures))
      return fmt::format("{} notices someone.", walker.name);
    if (!std::ranges::includes(dangers, now.dangers))
      return fmt::format("{} notices a danger.", walker.name);
    if (now.is_prone && !is_prone)
      return fmt::format("{} has fallen, and would have to crawl.", walker.name);
    if (play.is_paused()) return fmt::format("The pause interrupted {}'s move.", walker.name);
    return {};
  }
};

/// Takes a step that nothing has prevented.
Next go(Play& play, Walking walk, const Creature& body, const Creature& moved,
        const Effort& effort) {
  const World& world = play.world();
  const bool is_last = walk.ahead.size() == 1;
  std::optional<Lookout> lookout;
  if (walk.wary && !is_last && effort.motion != Motion::jump)
    lookout.emplace(world, world.get<Creature>(walk.walker));
  Next next{arrive(play, body, moved, walk.free)};
  if (meet_the_ground(play, body, effort, walk) || is_last) return next;

  const auto* walker = world.find<Creature>(walk.walker);
  if (lookout && walker != nullptr && next.steps.empty()) {
    if (auto news = lookout->news_for(play, *walker))
      next.question = whether_to_go_on(*walker, *std::move(news));
  }
  walk.from = walk.ahead.front();
  walk.ahead.erase(walk.ahead.begin());
  walk.provoked = false;
  walk.momentum = effort.momentum;
  next.steps.insert(next.steps.begin(), std::move(walk));
  return next;
}

/// Nothing if it cannot go on. `body` is the walker or its mount.
std::optional<Next> try_step(Play& play, Walking walk, const Creature& walker, const Creature& body,
                             Choice choice) {
  const Square to = walk.ahead.front();
  const auto step = stride(play.stage(body.scene).walls, body.size, body.stance, to);
  if (!step) {
    play.tell_setback(fmt::format("Something bars {}'s way.", walker.name));
    return {};
  }
  Creature moved = body;
  moved.stance = step->stance;
  if (bumps(play, walker, moved, walk.ahead.size() == 1)) return {};

  moved.facing = static_cast<int>(std::lround(direction_of({centre_of(walk.from), centre_of(to)})));
  moved.stir();
  const Effort effort =
      walk.free ? Effort{} : effort_of(play.game(), body, moved, step->extra, walk);
  if (!walk.free && !pay_for_step(play.game(), moved, walk.from, effort.cost)) {
    play.recount(Doing{
        .subject = &walker, .predicate = "runs out of movement", .audience = Audience::holder});
    return {};
  }
  if (walk.careful && !choice && !walk.provoked) {
    if (auto warning = warning_for(play.game(), moved)) return Next{{walk}, std::move(warning)};
  }
  if (!walk.free && !std::exchange(walk.provoked, true)) {
    Reacting attacks{{.open = provoked_by_step(play.game(), body, moved)}};
    if (!attacks.offering.open.empty()) return Next{{walk, std::move(attacks)}};
  }
  return go(play, std::move(walk), body, moved, effort);
}

}  // namespace

Next advance(Play& play, const Walking& walk, Choice choice) {
  const auto* walker = play.world().find<Creature>(walk.walker);
  const auto* body = play.world().find<Creature>(walk.mount.value_or(walk.walker));
  if (walker == nullptr || body == nullptr || body->stance.at != walk.from) return {};

  const auto is_stuck = [&](const Creature* one) {
    return play.rules().is(Effect::immobile, *one);
  };
  const bool can_go =
      choice != stop_here && walker->mount == walk.mount && !is_stuck(walker) && !is_stuck(body);
  if (auto next = can_go ? try_step(play, walk, *walker, *body, choice) : std::nullopt)
    return *std::move(next);
  if (walk.momentum.leapt > 0_ft && !body->veiled && !is_figment(*body)) fall_down(play, body->id);
  return {};
}

}  // namespace earshot
