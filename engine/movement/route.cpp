#include "engine/movement/route.hpp"

#include <cmath>
#include <map>
#include <queue>
#include <string>
#include <tuple>

#include "engine/movement/stride.hpp"
#include "engine/rules/senses.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

using protocol::Motion;

/// How many feet a search goes out of its way to keep clear of a hazard, and of a fall.
constexpr int fear_of_hazard = 60;
constexpr int fear_of_fall = 1'000;

bool is_taken(const Ground& ground, const Space& space, bool stops_there) {
  return std::ranges::any_of(ground.occupants, [&](const Occupant& occupant) {
    return (stops_there || !occupant.lets_pass) && occupant.space.overlaps(space);
  });
}

/// Another creature's space is difficult terrain.
Footing footing_on(const Ground& ground, const Space& space) {
  Footing footing = footing_under(space, ground.footings);
  footing.difficult = footing.difficult || is_taken(ground, space, /*stops_there=*/true);
  return footing;
}

std::string remark_on_fall(Feet drop) {
  const int dice = dice_of_fall(drop);
  return fmt::format("Falls {} ft{}", count(drop), dice > 0 ? fmt::format(": {}d6", dice) : "");
}

/// Says of a route how each square is reached, and what there is to beware of.
class Commentary {
 public:
  explicit Commentary(const Burden& burden) : burden_{burden} {}

  void add(const Footing& from, const Footing& to, Momentum before, const Effort& effort) {
    const bool lands = before.leapt > 0_ft && effort.motion != Motion::fall;
    motions_.push_back(lands ? Motion::jump : effort.motion);
    if (effort.motion == Motion::jump) return;
    if (effort.motion == Motion::fall) return note(remark_on_fall(to.drop));
    if (before.leapt > 0_ft) {
      note(fmt::format("Jumps {} ft, of {}", count(before.leapt),
                       count(burden_.leap_after(before.run))));
    } else if (from.is_pit() != to.is_pit()) {
      note(fmt::format("Climbs {} ft {}", count(std::max(from.drop, to.drop)),
                       to.is_pit() ? "down" : "up"));
    }
    if (to.ground == AreaKind::water) note(burden_.swims ? "Swims" : "Swims, at half speed");
    if (to.ground == AreaKind::steep) note(burden_.climbs ? "Climbs" : "Climbs, at half speed");
    if (to.hazard) note(*to.hazard);
  }

  void put_into(protocol::Route& route) && {
    if (std::ranges::any_of(motions_, [](Motion motion) { return motion != Motion::walk; }))
      route.motions = std::move(motions_);
    if (!remarks_.empty()) route.remarks = std::move(remarks_);
  }

 private:
  void note(std::string remark) {
    if (std::ranges::count(remarks_, remark) == 0) remarks_.push_back(std::move(remark));
  }

  Burden burden_;
  std::vector<Motion> motions_;
  std::vector<std::string> remarks_;
};

bool has_straight_way(const Ground& ground, const Creature& walker, Square goal) {
  const Segment line{centre_of(walker.stance.at), centre_of(goal)};
  return std::ranges::none_of(ground.walls->along(line), [&](const Wall* wall) {
    return hindrance_of(*wall, line, walker.stance.elevation) == WallMovement::stops;
  });
}

/// An A* search, in feet. Of equal ways it takes the one that keeps nearest the straight line.
class Search {
 public:
  Search(const Ground& ground, const Rules& rules, const Creature& walker, Square goal)
      : ground_{&ground},
        walker_{&walker},
        goal_{goal},
        diagonal_{count(rules.ask(DiagonalStep{0}).length + rules.ask(DiagonalStep{1}).length) /
                  2.0} {}

  /// Empty if there is no way.
  std::vector<Square> run(bool into_the_unknown) {
    visits_ = {{walker_->stance}};
    best_.clear();
    frontier_ = {};
    frontier_.emplace(0, 0);
    while (!frontier_.empty()) {
      const std::size_t index = frontier_.top().second;
      frontier_.pop();
      if (visits_[index].stance.at == goal_) return path_to(index);
      for (const Square direction : directions) try_step(index, direction, into_the_unknown);
    }
    return {};
  }

 private:
  struct Visit {
    Stance stance;
    double cost = 0;
    std::size_t previous = 0;
    Momentum momentum;
  };
  using Ranked = std::pair<double, std::size_t>;

  void try_step(std::size_t from, Square direction, bool into_the_unknown) {
    const Square to = visits_[from].stance.at + direction;
    if (!ground_->region.contains(to)) return;
    const auto step = stride(*ground_->walls, walker_->size, visits_[from].stance, to);
    if (!step) return;
    const Space space = step->stance.space(walker_->size);
    if (is_taken(*ground_, space, to == goal_)) return;
    if (!into_the_unknown && to != goal_ && !ground_->is_explored(space.at)) return;

    const double length = is_diagonal(direction) ? diagonal_ + 0.01 : count(square_side);
    const Footing footing = footing_on(*ground_, space);
    const Footing behind =
        ground_->has_pits
            ? footing_under(visits_[from].stance.space(walker_->size), ground_->footings)
            : Footing{};
    const Effort effort =
        effort_of(square_side, 0_ft, behind, footing, ground_->burden, visits_[from].momentum);
    const Momentum momentum = ground_->has_pits ? effort.momentum : Momentum{};
    const int fear =
        (footing.hazard ? fear_of_hazard : 0) + (effort.motion == Motion::fall ? fear_of_fall : 0);
    const double cost = visits_[from].cost + (length * count(effort.cost) / count(square_side)) +
                        count(step->extra) + fear + (straying(to) * 1e-5);
    const auto [best, is_new] = best_.try_emplace({to, step->stance.squeezed, momentum}, cost);
    if (!is_new && best->second <= cost) return;
    best->second = cost;
    frontier_.emplace(cost + (steps_between(to, goal_) * count(square_side)), visits_.size());
    visits_.push_back({step->stance, cost, from, momentum});
  }

  /// How many squares from the straight line.
  [[nodiscard]] double straying(Square square) const {
    const Segment line{centre_of(walker_->stance.at), centre_of(goal_)};
    return std::sqrt(squared_distance(centre_of(square), line)) / units_per_square;
  }

  [[nodiscard]] std::vector<Square> path_to(std::size_t index) const {
    std::vector<Square> path;
    for (; index != 0; index = visits_[index].previous) path.push_back(visits_[index].stance.at);
    std::ranges::reverse(path);
    return path;
  }

  const Ground* ground_;
  const Creature* walker_;
  Square goal_;
  double diagonal_;
  std::vector<Visit> visits_;
  std::map<std::tuple<Square, bool, Momentum>, double> best_;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> frontier_;
};

}  // namespace

Result<protocol::Route> check_route(const Ground& ground, const Rules& rules,
                                    const Creature& walker, std::span<const Square> path) {
  if (path.size() > limits::squares_in_walk) {
    return refuse("A walk is at most {} squares long.", limits::squares_in_walk);
  }
  protocol::Route route;
  Stance stance = walker.stance;
  int diagonals = walker.spent.diagonals;
  Footing behind = footing_on(ground, walker.space());
  Momentum momentum;
  Commentary commentary{ground.burden};
  for (const Square square : path) {
    if (!Stance{square}.space(walker.size).fits(ground.walls->size())) {
      return refuse("That is off the map.");
    }
    if (steps_between(stance.at, square) != 1) return refuse("A walk goes one square at a time.");
    const auto step = stride(*ground.walls, walker.size, stance, square);
    if (!step) return refuse("The way is blocked.");
    route.squares.push_back(square);
    if (is_taken(ground, step->stance.space(walker.size), route.squares.size() == path.size())) {
      return refuse("Someone is in the way.");
    }
    const bool diagonal = is_diagonal(square - stance.at);
    const Feet length = diagonal ? rules.ask(DiagonalStep{diagonals++}).length : square_side;
    const Footing footing = footing_on(ground, step->stance.space(walker.size));
    Effort effort = effort_of(length, step->extra, behind, footing, ground.burden, momentum);
    if (effort.motion == Motion::jump && route.squares.size() == path.size())
      effort.motion = Motion::fall;
    route.length = route.length + effort.cost;
    commentary.add(behind, footing, momentum, effort);
    if (effort.motion == Motion::fall) break;
    stance = step->stance;
    behind = footing;
    momentum = effort.momentum;
  }
  std::move(commentary).put_into(route);
  return route;
}

Result<protocol::Route> find_route(const Ground& ground, const Rules& rules, const Creature& walker,
                                   Square goal) {
  const Space there = Stance{goal, walker.stance.elevation}.space(walker.size);
  if (!there.fits(ground.walls->size())) return refuse("That is off the map.");
  if (goal == walker.stance.at) return protocol::Route{};
  if (is_taken(ground, there, /*stops_there=*/true)) return refuse("Someone is standing there.");

  Search search{ground, rules, walker, goal};
  std::vector<Square> path = search.run(/*into_the_unknown=*/false);
  if (path.empty() && has_straight_way(ground, walker, goal)) {
    path = search.run(/*into_the_unknown=*/true);
  }
  if (path.empty()) return refuse("{} knows no way there.", walker.name);
  return check_route(ground, rules, walker, path);
}

}  // namespace earshot
