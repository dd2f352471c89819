#include "cast.hpp"

#include "protocol/limits.hpp"

namespace earshot::bench {
namespace {

void add_creature(Recorder& table, protocol::CreatureEdit details, const Placing& somewhere) {
  // Nobody falls, so the dice change no later move.
  StatBlock block = test::soldier();
  block.statistics.overrides.value().max_hit_points = limits::hit_points;
  details.senses = test::darkvision;
  details.idle = false;
  protocol::PlaceCreature command{{}, *table.dm().scene, somewhere(), details, block};
  while (!table.attempt(table.dm(), command)) command.at = somewhere();
}

}  // namespace

std::string hero(int number) {
  return fmt::format("Hero {}", number);
}

std::string enemy(int number) {
  return fmt::format("Enemy {}", number);
}

void add_hero(Recorder& table, int number, const Placing& somewhere) {
  add_creature(table, {.name = hero(number), .side = Side::party, .light = "torch"}, somewhere);
  table.join(hero(number), hero(number));
}

void add_enemy(Recorder& table, int number, const Placing& somewhere) {
  const auto hiding = number % 2 == 0 ? std::optional{15} : std::nullopt;
  add_creature(table, {.name = enemy(number), .hiding = hiding}, somewhere);
}

}  // namespace earshot::bench
