#include "crawl.hpp"

#include <ranges>

#include "cast.hpp"
#include "copies.hpp"

namespace earshot::bench {
namespace {

constexpr int enemies_near = 12;
constexpr int squares_near = 12;
constexpr std::size_t longest_leg = 12;

class Crawl {
 public:
  Crawl(const Floor& floor, const CrawlPlan& plan)
      : floor_{floor},
        table_{connected_copies(floor, plan.copies)},
        chance_{plan.seed},
        asides_{plan.seed} {
    for (const auto& [door, look] : std::map{dm().view.doors})
      table_.run(dm(), protocol::SetDoor{door, DoorState::open});
    add_hero(table_, 0, [&] { return any_square(); });
    for (int i = 1; i < party_size; ++i) add_hero(table_, i, [&] { return square_near_party(4); });
    for (int i = 0; i < enemy_count; ++i) add_enemy(table_, i, [&] { return any_square(); });

    test::Chance afar{plan.seed};
    for (int i = enemy_count; i < enemy_count * plan.copies; ++i) {
      const Square corner{i / enemy_count * floor.map().size.columns, 0};
      add_enemy(table_, i, [&] { return corner + afar.pick(floor_.squares()); });
    }
  }

  Recording play(int moves) {
    table_.start();
    while (table_.counted() < moves) walk_a_leg(moves);
    moves_before_ += table_.counted();
    return table_.recording();
  }

 private:
  test::Tab& dm() { return table_.dm(); }
  test::Tab& player(int number) { return table_.tabs().at(number + 1); }

  /// The party walks a stretch, and after each of its steps an enemy takes one.
  void walk_a_leg(int most_moves) {
    for (int i = 0; i < enemies_near; ++i) {
      const Square near = square_near_party(squares_near);
      table_.record(Move::Kind::staging, dm(),
                    protocol::Lift{{}, dm().handle(enemy(i)), *dm().scene, near});
    }
    const Square goal = next_goal();
    for (int i = 0; i < party_size; ++i) {
      auto route = route_to(hero(i), goal + directions.at(i));
      if (route.empty()) route = route_to(hero(i), goal);
      for (const Square square : route | std::views::take(longest_leg)) {
        if (table_.counted() >= most_moves || !table_.step(player(i), hero(i), square)) break;
        add_any_aside(i);
        for (int tries = 0; tries < enemy_count && !shuffle_an_enemy();) ++tries;
        add_any_aside(i);
      }
    }
  }

  void add_any_aside(int number) {
    if ((moves_before_ + table_.counted()) % 10 != 9) return;
    if (asides_.one_in(2) || !attack(number)) swing_a_door(number);
  }

  bool attack(int number) {
    test::Tab& tab = player(number);
    const Handle archer = tab.handle(hero(number));
    return std::ranges::any_of(std::map{tab.view.tokens}, [&](const auto& entry) {
      return entry.second.side == Side::enemy &&
             table_.record(Move::Kind::other, tab, protocol::Act{archer, "bow", {}, entry.first});
    });
  }

  /// It closes the nearest, or opens the one that it closed.
  void swing_a_door(int number) {
    const Point here = centre_of(dm().square_of(hero(number)));
    const auto [door, look] =
        *std::ranges::min_element(dm().view.doors, {}, [&](const auto& entry) {
          return std::pair{entry.second.state == DoorState::open,
                           squared_distance(entry.second.from, here)};
        });
    const bool is_open = look.state == DoorState::open;
    table_.record(Move::Kind::other, dm(),
                  protocol::SetDoor{door, is_open ? DoorState::closed : DoorState::open});
  }

  bool shuffle_an_enemy() {
    const int among = chance_.one_in(2) ? enemies_near : enemy_count;
    const std::string name = enemy(chance_.between(0, among - 1));
    return table_.step(dm(), name, dm().square_of(name) + directions.at(chance_.between(0, 7)));
  }

  Square any_square() { return chance_.pick(floor_.squares()); }

  Square square_near_party(int most_steps) {
    return chance_.pick(floor_.within(most_steps, dm().square_of(hero(0))));
  }

  std::vector<Square> route_to(const std::string& name, Square to) {
    const auto done = table_.ask(dm(), protocol::FindRoute{dm().handle(name), to});
    return done ? std::get<protocol::Route>(done->finding.value()).squares : std::vector<Square>{};
  }

  /// It is kept until the party sees it. Once all is explored, any will do.
  Square next_goal() {
    for (int tries = 0; tries < 100; ++tries) {
      if (!dm().has_explored(goal_) && !route_to(hero(0), goal_).empty()) break;
      goal_ = any_square();
    }
    return goal_;
  }

  const Floor& floor_;
  Recorder table_;
  test::Chance chance_;
  test::Chance asides_;
  Square goal_;
  int moves_before_ = 0;
};

}  // namespace

Recording crawl(const Floor& floor, const CrawlPlan& plan) {
  Crawl crawl{floor, plan};
  crawl.play(plan.moves_before);
  return crawl.play(plan.moves);
}

}  // namespace earshot::bench
