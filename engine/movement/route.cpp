#include "engine/movement/route.hpp"

#include <cmath>
#include <cstdlib>
#include <map>
#include <queue>

#include "engine/movement/stride.hpp"
#include "engine/rules/senses.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

bool is_taken(const Ground& ground, const Space& space, bool stops_there) {
  return std::ranges::any_of(ground.occupants, [&](const Occupant& occupant) {
    return (stops_there || !occupant.lets_pass) && occupant.space.overlaps(space);
  });
}

/// Another creature's space is difficult terrain.
bool is_hard_going(const Ground& ground, const Space& space) {
  return is_taken(ground, space, /*stops_there=*/true) ||
         (space.elevation == 0_ft &&
          std::ranges::any_of(space.squares(), std::ref(ground.is_difficult)));
}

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
    const double cost = visits_[from].cost + (length * (is_hard_going(*ground_, space) ? 2 : 1)) +
                        count(step->extra) + (straying(to) * 1e-5);
    const auto [best, is_new] = best_.try_emplace({to, step->stance.squeezed}, cost);
    if (!is_new && best->second <= cost) return;
    best->second = cost;
    frontier_.emplace(cost + (steps_between(to, goal_) * count(square_side)), visits_.size());
    visits_.push_back({step->stance, cost, from});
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
  std::map<std::pair<Square, bool>, double> best_;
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
    const bool is_hard = is_hard_going(ground, step->stance.space(walker.size));
    route.length = route.length + cost_of_step(length, step->extra, is_hard, ground.burden);
    stance = step->stance;
  }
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
