#include "server/import/creatures/foundry_actor.hpp"

#include <cmath>

#include "protocol/limits.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/icons.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/spellcasting.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_entries.hpp"
#include "server/import/creatures/foundry_gear.hpp"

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

JsonNode first_of(const std::vector<JsonNode>& nodes) {
  return nodes.empty() ? JsonNode{} : nodes.front();
}

/// Such as "fire; bludgeoning, piercing from nonmagical attacks".
std::string listed(const JsonNode& trait) {
  std::string line = joined(trait["value"].texts(), ", ");
  const auto bypasses = trait["bypasses"].texts();
  if (std::ranges::count(bypasses, "mgc") > 0) line += " from nonmagical attacks";
  if (std::ranges::count(bypasses, "sil") > 0) line += " that aren't silvered";
  if (std::ranges::count(bypasses, "ada") > 0) line += " that aren't adamantine";
  return joined({line, trait["custom"].text()}, "; ");
}

class Reader {
 public:
  explicit Reader(const JsonNode& actor)
      : actor_{actor},
        system_{actor["system"]},
        race_{first_of(items_of_type(actor, "race"))["system"]},
        classes_{items_of_type(actor, "class")},
        numbers_{actor},
        is_character_{actor["type"].text() == "character"} {
    const auto levels = [](const JsonNode& each) { return each["system.levels"].whole(); };
    std::ranges::stable_sort(classes_, std::greater{}, levels);
    if (is_character_)
      class_ = content::find(content::classes(), id_from(first_of(classes_)["name"].text()));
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
    add_spells(statistics);
    warn_of_effects();
    warn_of_unknown_items();
    creature->warnings.insert(creature->warnings.end(), warnings_.begin(), warnings_.end());
    return creature;
  }

 private:
  Printed printed(const std::vector<Item>& inventory) {
    const JsonNode traits = system_["traits"];
    const JsonNode senses = system_["attributes.senses"];
    Printed printed{
        .name = actor_["name"].text(),
        .type = type(),
        .armour_class = armour_class_of(actor_, numbers_, inventory),
        .hit_points = hit_points(),
        .speed = distances("movement", {"walk", "fly", "swim", "climb", "burrow"}),
        .vulnerabilities = listed(traits["dv"]),
        .resistances = listed(traits["dr"]),
        .immunities = joined({listed(traits["di"]), listed(traits["ci"])}, "; "),
        .senses =
            joined({distances("senses", {"darkvision", "blindsight", "tremorsense", "truesight"}),
                    senses["special"].text()},
                   ", "),
        .languages = R"(\bcant\b)"_re.replace(
            R"(\bdeep\b(?! ))"_re.replace(listed(traits["languages"]), "deep speech"),
            "thieves' cant"),
        .challenge = system_["details.cr"].text()};
    if (const int uses = system_["resources.legact.max"].whole().value_or(0); uses > 0)
      printed.legendary_rule = fmt::format("Legendary Action Uses: {}", uses);
    for (const auto& [key, ability] : system_["abilities"].members()) {
      if (const auto known = ability_named(key))
        printed.abilities[*known] = ability["value"].text();
    }
    for (const JsonNode& item : actor_["items"].items()) add_entry(item, printed);
    return printed;
  }

  std::string type() const {
    static const std::map<std::string, std::string> sizes{{"tiny", "Tiny"},  {"sm", "Small"},
                                                          {"med", "Medium"}, {"lg", "Large"},
                                                          {"huge", "Huge"},  {"grg", "Gargantuan"}};
    const auto size = sizes.find(system_["traits.size"].text());
    const JsonNode type = race_["type"] ? race_["type"] : system_["details.type"];
    std::string kind = type.text() + type["value"].text() + ' ' + type["custom"].text();
    if (is_character_ && trim(kind).empty()) kind = "humanoid";
    return joined({joined({size == sizes.end() ? "" : size->second, std::string{trim(kind)}}, " "),
                   system_["details.alignment"].text()},
                  ", ");
  }

  /// The actor's own, or else its race's.
  std::string distances(const std::string& group,
                        std::initializer_list<std::string_view> keys) const {
    const JsonNode own = system_["attributes"][group];
    std::vector<std::string> parts;
    for (const std::string_view key : keys) {
      JsonNode from = own[key] || own["ranges"][key] ? own : race_[group];
      const JsonNode value = from[key] ? from[key] : from["ranges"][key];
      const auto number = value.number();
      if (!value || (number == 0 && key != "walk")) continue;
      const bool metric = from["units"].text() == "m";
      parts.push_back(
          number ? fmt::format("{} {} ft.", key, std::lround(metric ? *number / 0.3 : *number))
                 : fmt::format("{} {}", key, value.text()));
    }
    if (own["hover"].is_true()) parts.emplace_back("(hover)");
    return joined(parts, ", ");
  }

  std::string hit_points() const {
    const JsonNode hp = system_["attributes.hp"];
    if (hp["max"] || classes_.empty())
      return fmt::format("{} ({})", (hp["max"] ? hp["max"] : hp["value"]).text(),
                         hp["formula"].text());

    const auto each_level = numbers_.total_at("system.attributes.hp.bonuses.level");
    const auto overall = numbers_.total_at("system.attributes.hp.bonuses.overall");
    if (!each_level || !overall) return "by a formula";
    int total = *overall;
    for (const JsonNode& each : classes_) {
      const auto die = R"(\d{1,2})"_re.find(each["system.hitDice"].text() +
                                            each["system.hd.denomination"].text());
      if (!die) return "by a class without a hit die";
      const int sides = die->number(0);
      JsonNode rolls;
      for (const JsonNode& advancement : each["system.advancement"].items()) {
        if (advancement["type"].text() == "HitPoints") rolls = advancement["value"];
      }
      for (int level = 1; level <= std::min(each["system.levels"].whole().value_or(1), 20);
           ++level) {
        const JsonNode roll = rolls[std::to_string(level)];
        const bool is_whole = roll ? roll.text() == "max" : total == *overall;
        const int gained =
            std::min(sides, roll.whole().value_or(is_whole ? sides : (sides / 2) + 1));
        total += std::max(1, gained + numbers_.modifier("con")) + *each_level;
      }
    }
    return std::to_string(total);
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

  void add_spells(Statistics& statistics) {
    const auto spells = items_of_type(actor_, "spell");
    if (spells.empty()) return;
    if (!statistics.casting_ability)
      statistics.casting_ability = ability_named(numbers_.casting_ability());
    for (const JsonNode& spell : spells) {
      const std::string name = cut_to(plain(spell["name"].text()), limits::name_characters);
      const auto id = spell_named(name);
      if (!id) warnings_.push_back(name + ": left out, as the SRD does not have this spell.");
      if (!id || std::ranges::count(statistics.spells, *id, &KnownSpell::id) > 0) continue;
      KnownSpell known{.id = *id};
      if ("atwill|innate"_re.is_in(spell["system.preparation.mode"].text() +
                                   spell["system.method"].text())) {
        const int uses = spell["system.uses.max"].whole().value_or(0);
        known.at_will = uses <= 0;
        if (uses > 0) known.per_day = std::min(uses, 9);
      }
      if (statistics.spells.size() < limits::entries_of_sheet) statistics.spells.push_back(known);
    }

    auto& slots = statistics.overrides->slots;
    if (class_ != nullptr || slots) return;
    slots.emplace();
    for (int level = 1; level <= 9; ++level) {
      const JsonNode stored = system_["spells"][fmt::format("spell{}", level)];
      slots->push_back(std::clamp(
          stored["override"].whole().value_or(stored["value"].whole().value_or(0)), 0, 9));
    }
    while (!slots->empty() && slots->back() == 0) slots->pop_back();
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
                                      cut_to(plain(item["name"].text()), limits::name_characters),
                                      cut_to(plain(type), limits::name_characters)));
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
          cut_to(plain(effect["name"].text()), limits::name_characters)));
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
  JsonNode race_;
  std::vector<JsonNode> classes_;  ///< The one with the most levels is first.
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
