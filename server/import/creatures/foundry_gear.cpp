#include "server/import/creatures/foundry_gear.hpp"

#include "engine/dice/parse.hpp"
#include "protocol/limits.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_entries.hpp"

namespace earshot::import::foundry {
namespace {

using namespace prose;

constexpr int most_of_item = 9'999;

int bonus_in(const JsonNode& number) {
  return std::clamp(number.whole().value_or(0), -limits::bonus, limits::bonus);
}

std::optional<Feet> feet_in(const JsonNode& number) {
  const int feet = std::min(number.whole().value_or(0), limits::range_feet);
  return feet > 0 ? std::optional{Feet{feet}} : std::nullopt;
}

std::optional<Armour> armour_from(const JsonNode& item) {
  const std::string type = item["system.type.value"].text() + item["system.armor.type"].text();
  if (!"^(?:light|medium|heavy|natural|shield)$"_re.is_in(type)) return {};
  const JsonNode armour = item["system.armor"];
  Armour worn{
      .armour_class = std::max(0, bonus_in(armour["value"]) + bonus_in(armour["magicalBonus"])),
      .shield = type == "shield",
      .noisy = has_property(item, "stealthDisadvantage")};
  if (armour["dex"].whole()) worn.most_dexterity = std::max(0, bonus_in(armour["dex"]));
  if (type == "heavy") worn.most_dexterity = 0;
  return worn;
}

bool is_proficient(const JsonNode& item, const JsonNode& actor) {
  if (const auto stated = item["system.proficient"].whole()) return *stated != 0;
  const std::string type = item["system.type.value"].text();
  const auto known = actor["system.traits.weaponProf.value"].texts();
  return type == "natural" || std::ranges::count(known, type.substr(0, 3)) > 0 ||
         std::ranges::count(known, item["system.type.baseItem"].text()) > 0;
}

/// The name of the item that it shoots, if the actor carries one.
std::optional<std::string> ammunition_for(const JsonNode& item, const JsonNode& actor) {
  const std::string type = item["system.ammunition.type"].text();
  for (const JsonNode& other : items_of_type(actor, "consumable")) {
    if (!type.empty() && other["system.type.subtype"].text() == type)
      return short_text(other["name"]);
  }
  return {};
}

std::optional<Weapon> weapon_from(const JsonNode& item, const JsonNode& actor,
                                  const Numbers& numbers) {
  static const std::map<std::string, Property> properties{
      {"fin", Property::finesse},   {"hvy", Property::heavy}, {"lgt", Property::light},
      {"lod", Property::loading},   {"rch", Property::reach}, {"thr", Property::thrown},
      {"two", Property::two_handed}};
  const JsonNode base = item["system.damage.base"];
  const std::string dice = R"(\+0$)"_re.replace(dice_of(base, numbers), "");
  if (!dice::parse_formula(dice)) return {};

  Weapon weapon{.damage = Damage{dice, named<DamageType>(joined(base["types"].texts(), " "))},
                .ranged = item["system.type.value"].text().ends_with('R'),
                .ammunition = ammunition_for(item, actor),
                .unskilled = !is_proficient(item, actor)};
  for (const auto& [key, property] : properties) {
    if (has_property(item, key)) weapon.properties.insert(property);
  }
  if (weapon.ranged || has_property(item, "thr")) {
    weapon.range = feet_in(item["system.range.value"]).value_or(5_ft);
    weapon.long_range = feet_in(item["system.range.long"]);
  }
  const std::string versatile = dice_of(item["system.damage.versatile"], numbers);
  if (has_property(item, "ver") && dice::parse_formula(versatile)) weapon.versatile = versatile;
  if (has_property(item, "mgc") || bonus_in(item["system.magicalBonus"]) != 0)
    weapon.magic = bonus_in(item["system.magicalBonus"]);
  return weapon;
}

/// Whether its attack has more to it than a `Weapon` can say.
bool is_unusual(const JsonNode& item, const Numbers& numbers) {
  const JsonNode attack = activity_of(item, "attack");
  return numbers.total(attack["attack.bonus"].text()) != 0 ||
         !attack["damage.parts"].items().empty() ||
         !"^(?:str|dex|)$"_re.is_in(attack["attack.ability"].text());
}

}  // namespace

std::vector<Item> inventory_of(const JsonNode& actor, const Numbers& numbers,
                               std::vector<std::string>& warnings) {
  std::vector<Item> inventory;
  for (const JsonNode& item : actor["items"].items()) {
    const std::string type = item["type"].text();
    const bool is_weapon = is_character(actor) && type == "weapon";
    if (!is_weapon && !"^(?:equipment|consumable|tool|loot|container|backpack)$"_re.is_in(type))
      continue;
    Item carried{.name = short_text(item["name"]),
                 .count = std::clamp(item["system.quantity"].whole().value_or(1), 0, most_of_item),
                 .equipped = item["system.equipped"].is_true(),
                 .armour = type == "equipment" ? armour_from(item) : std::nullopt};
    if (carried.name.empty()) continue;
    if (const Item* known = content::find(content::items(), id_from(carried.name)))
      carried.power = known->power;
    if (is_weapon) carried.weapon = weapon_from(item, actor, numbers);
    if (is_weapon && (!carried.weapon || is_unusual(item, numbers)))
      warnings.push_back(carried.name + ": check its attack, of which some could not be read.");
    inventory.push_back(std::move(carried));
  }
  return inventory;
}

std::string armour_class_of(const JsonNode& actor, const Numbers& numbers,
                            const std::vector<Item>& inventory) {
  static const std::map<std::string, std::string> formulas{
      {"mage", "13 + @abilities.dex.mod"},
      {"draconic", "13 + @abilities.dex.mod"},
      {"unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"},
      {"unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"},
      {"unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"}};
  const JsonNode ac = actor["system.attributes.ac"];
  const auto imposed = numbers.changes_to("system.attributes.ac.calc");
  const std::string method = imposed.empty() ? ac["calc"].text() : imposed.back();
  if (method == "flat" || (method.empty() && (ac["flat"] || ac["value"])))
    return (ac["flat"] ? ac["flat"] : ac["value"]).text();

  const Statistics wearer{.abilities = {{Ability::dexterity, 10 + (2 * numbers.modifier("dex"))}},
                          .inventory = inventory};
  const auto bonus = numbers.total_at("system.attributes.ac.bonus");
  if (!bonus) return "with a bonus that is a formula";
  if (method == "default" || method.empty())
    return std::to_string(derive(wearer, nullptr).armour_class + *bonus);
  const auto usual = formulas.find(method);
  const std::string own = ac[method == "natural" ? "flat" : "formula"].text();
  const std::string formula = usual == formulas.end() ? own : usual->second;
  const auto base = formula.empty() ? std::nullopt : numbers.total(formula);
  return base ? std::to_string(*base + shield_of(wearer) + *bonus) : "by the formula " + formula;
}

}  // namespace earshot::import::foundry
