#include "crawl.hpp"

#include <chrono>
#include <ranges>

#include "floor.hpp"
#include "tests/support/evening.hpp"

namespace earshot::bench {
namespace {

using namespace protocol;
using test::Tab;

constexpr int party_size = 6;
constexpr int enemy_count = 40;
constexpr int enemies_near = 12;
constexpr int squares_near = 12;
constexpr std::size_t longest_leg = 12;

template <class Work>
double milliseconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
      .count();
}

std::string hero(int number) {
  return fmt::format("Hero {}", number);
}

std::string enemy(int number) {
  return fmt::format("Enemy {}", number);
}

class Crawl {
 public:
  explicit Crawl(const SceneDraft& map) : floor_{map}, evening_{map} {
    for (const auto& [door, look] : std::map{dm().view.doors}) {
      evening_.run(dm(), SetDoor{door, DoorState::open});
    }
    for (int i = 0; i < party_size; ++i) {
      place(hero(i), {.side = Side::party, .senses = test::darkvision, .light = "torch"});
      evening_.join(hero(i), hero(i));
    }
    for (int i = 0; i < enemy_count; ++i) {
      place(enemy(i),
            {.senses = test::darkvision, .hiding = i % 2 == 0 ? std::optional{15} : std::nullopt});
    }
  }

  /// The party walks a stretch, and after each of its steps an enemy takes one.
  void walk_a_leg(std::vector<Step>& steps) {
    for (int i = 0; i < enemies_near; ++i) {
      evening_.attempt(
          dm(), Lift{{}, dm().handle(enemy(i)), *dm().scene, square_near_party(squares_near)});
    }
    const Square goal = next_goal();
    for (int i = 0; i < party_size; ++i) {
      const auto route = route_to(hero(i), goal + directions.at(i));
      for (const Square square : route | std::views::take(longest_leg)) {
        if (!take_step(evening_.tabs().at(i + 1), hero(i), square, steps)) break;
        for (int tries = 0; tries < enemy_count && !shuffle_an_enemy(steps);) ++tries;
      }
    }
  }

 private:
  Tab& dm() { return evening_.dm(); }

  Square any_square() { return chance_.pick(floor_.squares()); }

  Square square_near_party(int most_steps) {
    return chance_.pick(floor_.within(most_steps, dm().square_of(hero(0))));
  }

  /// The party starts around its first member, and everyone else anywhere.
  void place(const std::string& name, CreatureEdit details) {
    details.name = name;
    details.idle = false;
    const bool follows = details.side == Side::party && name != hero(0);
    for (;;) {
      const Square at = follows ? square_near_party(4) : any_square();
      if (evening_.attempt(dm(), PlaceCreature{{}, *dm().scene, at, details})) return;
    }
  }

  std::vector<Square> route_to(const std::string& name, Square to) {
    const auto done = evening_.ask(dm(), FindRoute{dm().handle(name), to});
    return done ? std::get<Route>(done->finding.value()).squares : std::vector<Square>{};
  }

  /// It is kept until the party sees it. Once all is explored, any will do.
  Square next_goal() {
    for (int tries = 0; tries < 100; ++tries) {
      if (!dm().has_explored(goal_) && !route_to(hero(0), goal_).empty()) break;
      goal_ = any_square();
    }
    return goal_;
  }

  bool shuffle_an_enemy(std::vector<Step>& steps) {
    const int among = chance_.one_in(2) ? enemies_near : enemy_count;
    const std::string name = enemy(chance_.between(0, among - 1));
    return take_step(dm(), name, dm().square_of(name) + directions.at(chance_.between(0, 7)),
                     steps);
  }

  /// Whether the creature got there. Only then is the step noted.
  bool take_step(Tab& tab, const std::string& name, Square to, std::vector<Step>& steps) {
    const Square from = tab.square_of(name);
    const Request request = Do{fmt::format("step {}", ++requests_),
                               Walk{tab.handle(name), from, to, std::vector<Square>{}}};
    Step step{.by_party = &tab != &dm()};
    Outcome outcome;
    step.ruling_ms = milliseconds_for([&] { outcome = evening_.table().receive(tab.id, request); });
    for (const auto& [recipient, message] : outcome.deliveries) {
      std::string frame;
      step.wording_ms += milliseconds_for([&, &sent = message] { frame = write_message(sent); });
      if (recipient == tab.id && std::holds_alternative<Patch>(message)) {
        step.patch_bytes = static_cast<double>(frame.size());
      }
    }
    evening_.carry_out(outcome);
    if (tab.square_of(name) == from) return false;
    steps.push_back(step);
    return true;
  }

  Floor floor_;
  test::Evening evening_;
  test::Chance chance_{1};
  Square goal_;
  int requests_ = 0;
};

}  // namespace

std::vector<Step> crawl(const SceneDraft& map, int steps) {
  Crawl crawl{map};
  std::vector<Step> taken;
  while (std::ssize(taken) < steps) crawl.walk_a_leg(taken);
  taken.resize(steps);
  return taken;
}

}  // namespace earshot::bench
