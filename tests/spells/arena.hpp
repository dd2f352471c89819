#pragma once

#include <string>
#include <vector>

#include "tests/support/evening.hpp"

namespace earshot::test {

/// With these faces of the d20, a dummy is hit and fails its saves, is missed, or passes its saves.
inline constexpr int middling = 10;
inline constexpr int low = 2;
inline constexpr int high = 15;

inline constexpr int dummys_hit_points = 500;

/// It has AC 10 and no modifiers.
StatBlock dummy(const std::string& kind = "humanoid", int hit_points = dummys_hit_points);

/// It has nine slots of each level and +3 Intelligence: at level 1, +5 to hit and a DC of 13.
StatBlock mage(const std::vector<std::string>& spells, int level = 1);

/// It has +3 Strength and Dexterity, and has equipped these items.
StatBlock adventurer(const std::string& its_class, int level,
                     const std::vector<std::string>& items = {});

/// An open field where Hero stands at (5, 5), with a player, and the dummy Foe at (6, 5). Each d20
/// falls as `d20` says, and every other die on its highest face.
class Arena : public Evening {
 public:
  explicit Arena(const StatBlock& hero, const StatBlock& foe = dummy(),
                 Brightness ambient = Brightness::bright);

  int d20 = middling;

  Tab& player() { return *player_; }
  void add(const std::string& name, Square at, const StatBlock& block, Side side = Side::enemy);

  /// An act of Hero's player, or of the DM for any other creature. `how` gives the rest of it.
  protocol::Act deed(const std::string& user, const std::string& action,
                     const std::vector<std::string>& targets = {}, protocol::Act how = {});
  void use(const std::string& action, const std::vector<std::string>& targets = {},
           const protocol::Act& how = {});
  std::string refusal_to_use(const std::string& action,
                             const std::vector<std::string>& targets = {},
                             const protocol::Act& how = {});
  /// Aims at Foe in whatever way the offer asks for.
  void use_on_foe(const std::string& action, std::optional<int> slot = {});
  void have(const std::string& user, const std::string& action,
            const std::vector<std::string>& targets = {});
  /// Takes the first choice of the player's only prompt.
  void accept();

  /// In this order, one turn each.
  void start_fight(const std::vector<std::string>& names = {"Hero", "Foe"});
  void end_turn(int times = 1);
  void hurt(const std::string& name, int amount, DamageType type = DamageType::force);

  protocol::FullSheet sheet(const std::string& name);
  std::optional<protocol::Offer> offer(const std::string& action);
  int most_targets(const std::string& action, std::optional<int> slot);
  int lost(const std::string& name);
  int carried(const std::string& item);
  /// Its own, and those that its influences bring.
  Ids conditions(const std::string& name);
  Ids influences(const std::string& name);
  Mode mode_of(const std::string& attacker, const std::string& target);
  /// The total of a check or a save, rolled now.
  int total_of(const std::string& name, const protocol::Test& test);

 private:
  Tab* player_ = nullptr;
};

/// Aims an area at a square's centre.
protocol::Act toward(Square square);

}  // namespace earshot::test
