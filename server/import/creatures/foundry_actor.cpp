#include "server/import/creatures/foundry_actor.hpp"

#include <cmath>

#include "protocol/limits.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/icons.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_entries.hpp"
#include "server/import/creatures/foundry_gear.hpp"
#include "server/import/creatures/foundry_heading.hpp"
#include "server/import/creatures/foundry_spells.hpp"

namespace earshot::import {
namespace {

using namespace foundry;
using namespace prose;

constexpr std::size_t most_items = 600;
/// A character's features are described at such length that they would not all fit on a sheet.
constexpr std::size_t longest_class_feature = 800;

/// In the order of `Skill`.
constexpr std::array skill_keys{"acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv",
                                "med", "nat", "prc", "prf", "per", "rel", "slt", "ste", "sur"};

class Reader {
 public:
  explicit Reader(const JsonNode& actor)
      : actor_{actor},
        system_{actor["system"]},
        classes_{classes_of(actor)},
        numbers_{actor},
        is_character_{is_character(actor)} {
    if (is_character_ && !classes_.empty())
      class_ = content::find(content::classes(), id_from(classes_.front()["name"].text()));
  }

  Result<protocol::ImportedCreature> read() {
    std::vector<Item> inventory = inventory_of(actor_, numbers_, warnings_);
    if (inventory.size() > limits::entries_of_sheet)
      return refuse("It carries more than {} items.", limits::entries_of_sheet);
    auto creature = read_printed(printed(inventory));
    if (!creature) return creature;

    Statistics& statistics = creature->block.statistics;
    statistics.inventory = std::move(inventory);
    for (const auto& [coin, name] : protocol::names_of<Coin>()) {
      if (const int coins = system_["currency"][name].whole().value_or(0); coins > 0)
        statistics.coins[coin] = coins;
    }
    if (is_character_) add_class(creature->block);
    add_proficiencies(statistics);
    add_spells(statistics, actor_, numbers_, warnings_);
    warn_of_effects();
    warn_of_unknown_items();
    creature->warnings.insert(creature->warnings.end(), warnings_.begin(), warnings_.end());
    return creature;
  }

 private:
  Printed printed(const std::vector<Item>& inventory) {
    Printed printed = heading_of(actor_, numbers_, inventory);
    for (const JsonNode& item : actor_["items"].items()) add_entry(item, printed);
    return printed;
  }

  bool comes_with_class(const std::string& name) const {
    const std::string id = id_from(without_brackets(name));
    return class_ != nullptr && std::ranges::any_of(class_->grants, [&](const Grant& grant) {
             return grant.level <= numbers_.level() &&
                    ((grant.power && id_from(grant.power->name) == id) || grant.trait == id ||
                     (grant.feature && id_from(grant.feature->name) == id) ||
                     (grant.attacks && id == "extra-attack") ||
                     (grant.unarmoured && id == "unarmored-defense"));
           });
  }

  void add_entry(const JsonNode& item, Printed& printed) {
    const std::string type = item["type"].text();
    if (type != "feat" && (is_character_ || type != "weapon")) return;
    if (comes_with_class(item["name"].text())) return;
    Entry entry = entry_of(item, numbers_, warnings_);
    if (entry.name == "Legendary Resistance")
      entry.name += fmt::format(" ({}/Day)", system_["resources.legres.max"].whole().value_or(0));
    if (is_character_ && entry.text.size() > longest_class_feature)
      entry.text = cut_to(entry.text, longest_class_feature) + "…";
    printed.entries.push_back(std::move(entry));
  }

  /// What its class and gear give by themselves is not overridden, so that it follows a change.
  void add_class(StatBlock& block) {
    Statistics& statistics = block.statistics;
    if (numbers_.level() > 0) statistics.level = numbers_.level();
    if (class_ != nullptr) {
      statistics.character_class = class_->id;
      block.icon = content::icon_for(class_->name, "humanoid");
    }
    if (class_ == nullptr || classes_.size() > 1)
      warnings_.emplace_back(
          "A sheet has one class of the SRD's, so check its features and slots.");

    Overrides& overrides = statistics.overrides.value();
    const auto armour_class = std::exchange(overrides.armour_class, std::nullopt);
    const auto hit_points = std::exchange(overrides.max_hit_points, std::nullopt);
    const Derived derived = derive(statistics, class_);
    if (armour_class != derived.armour_class) overrides.armour_class = armour_class;
    if (hit_points != derived.max_hit_points) overrides.max_hit_points = hit_points;
  }

  /// The sum of some bonuses. One that is not a plain number is left out, with a warning.
  int bonus(const std::string& what, std::initializer_list<JsonNode> formulas) {
    int sum = 0;
    for (const JsonNode& formula : formulas) {
      const auto total = numbers_.total(formula.text());
      if (total && std::abs(*total) <= limits::bonus / 5) {
        sum += *total;
      } else {
        warnings_.push_back(fmt::format("Its bonus to {}, “{}”, is left out.", what,
                                        cut_to(formula.text(), limits::name_characters)));
      }
    }
    return sum;
  }

  void add_proficiencies(Statistics& statistics) {
    Overrides& overrides = statistics.overrides.value();
    const JsonNode all = system_["bonuses.abilities"];
    for (const auto& [ability, name] : protocol::names_of<Ability>()) {
      const JsonNode own = system_["abilities"][name.substr(0, 3)];
      const bool proficient = own["proficient"].number() >= 1;
      if (proficient) statistics.saves.insert(ability);
      if (const int extra = bonus(name + " saves", {own["bonuses.save"], all["save"]}); extra != 0)
        overrides.saves[ability] = extra + derive(statistics, class_).saves.at(ability);
    }
    for (const auto& [skill, name] : protocol::names_of<Skill>()) {
      const JsonNode own = system_["skills"][skill_keys.at(static_cast<std::size_t>(skill))];
      const double times = std::clamp(own["value"].number().value_or(0), 0.0, 2.0);
      if (times >= 1) (times == 2 ? statistics.expertise : statistics.skills).insert(skill);
      const Ability ability = ability_named(own["ability"].text()).value_or(ability_of(skill));
      const int extra = bonus(name, {own["bonuses.check"], all["check"], all["skill"]});
      if (extra != 0 || ability != ability_of(skill) || times != std::floor(times)) {
        overrides.skills[skill] = numbers_.modifier(protocol::name_of(ability).substr(0, 3)) +
                                  static_cast<int>(times * numbers_.proficiency()) + extra;
      }
    }
    if (const int extra = bonus("initiative", {system_["attributes.init.bonus"]}); extra != 0)
      overrides.initiative = numbers_.modifier("dex") + extra;
  }

  /// Modules add types of their own.
  void warn_of_unknown_items() {
    const Pattern& known =
        "^(?-i:weapon|equipment|consumable|tool|loot|container|backpack|feat|"
        "spell|class|subclass|race|background)$"_re;
    for (const JsonNode& item : actor_["items"].items()) {
      const std::string type = item["type"].text();
      if (known.is_in(type)) continue;
      warnings_.push_back(fmt::format("{}: left out, as “{}” is not a known type of item.",
                                      short_text(item["name"]), short_text(item["type"])));
    }
  }

  void warn_of_effects() {
    const auto is_applied = [](const JsonNode& change) {
      return R"(^system\.attributes\.(?:ac\.(?:calc|bonus)|hp\.bonuses\.\w+)$)"_re.is_in(
          change["key"].text());
    };
    for (const JsonNode& effect : effects_of(actor_)) {
      if (std::ranges::all_of(effect["changes"].items(), is_applied)) continue;
      warnings_.push_back(fmt::format(
          "{}: this active effect is not applied, so check the numbers that it changes.",
          short_text(effect["name"])));
    }
    for (const char* kind : {"mwak", "rwak", "msak", "rsak"}) {
      const JsonNode bonuses = system_["bonuses"][kind];
      if (numbers_.total(bonuses["attack"].text()) == 0 &&
          numbers_.total(bonuses["damage"].text()) == 0)
        continue;
      warnings_.emplace_back("Its global bonuses to attacks and damage are left out.");
      return;
    }
  }

  JsonNode actor_;
  JsonNode system_;
  std::vector<JsonNode> classes_;
  Numbers numbers_;
  bool is_character_;
  const CharacterClass* class_ = nullptr;
  std::vector<std::string> warnings_;
};

}  // namespace

Result<protocol::ImportedCreature> read_foundry_actor(const content::JsonNode& actor) {
  if (actor["items"].items().size() > most_items)
    return refuse("It has more than {} items.", most_items);
  return Reader{actor}.read();
}

}  // namespace earshot::import
