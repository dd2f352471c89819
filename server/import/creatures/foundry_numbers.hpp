#pragma once

// What Foundry works out when it loads an actor, and so does not store.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/influence.hpp"
#include "rulesets/content/json_node.hpp"

namespace earshot::import::foundry {

using content::JsonNode;

class Numbers {
 public:
  explicit Numbers(const JsonNode& actor);

  int level() const { return level_; }
  int proficiency() const { return proficiency_; }
  /// By Foundry's key, such as "dex".
  int modifier(std::string_view ability) const;
  /// The ability that it casts spells with.
  std::string casting_ability() const;

  /// A formula such as "10 + @abilities.dex.mod", as "10+2". `mod` is the value of "@mod".
  std::string filled_in(std::string_view formula, int mod = 0) const;
  /// Nothing unless it is a plain sum. An empty formula is 0.
  std::optional<int> total(std::string_view formula, int mod = 0) const;

  /// The values that its active effects give to a key, such as "system.attributes.ac.bonus".
  std::vector<std::string> changes_to(std::string_view key) const;
  /// The formula under a key, with what its active effects add to it.
  std::optional<int> total_at(std::string_view key) const;

 private:
  JsonNode actor_;
  JsonNode system_;
  int level_ = 0;
  int proficiency_ = 0;
  std::string class_ability_;
};

/// Those of the actor and of its items that are in force.
std::vector<JsonNode> effects_of(const JsonNode& actor);
std::vector<JsonNode> items_of_type(const JsonNode& actor, std::string_view type);
/// The one with the most levels is first.
std::vector<JsonNode> classes_of(const JsonNode& actor);
bool is_character(const JsonNode& actor);
bool has_property(const JsonNode& item, std::string_view property);

}  // namespace earshot::import::foundry
