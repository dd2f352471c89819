#include "server/import/creatures/foundry_entries.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/prose/action.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::import::foundry {
namespace {

using namespace prose;

std::string without_html(std::string text) {
  text = R"(</(?:p|li|h\d|tr|div)>|<br ?/?>)"_re.replace(text, "\n");
  text = R"(</?(?:em|strong)>(?=<(?:em|strong)>[+\d])|</td>)"_re.replace(text, " ");
  text = R"(</?\w[^<>]*>)"_re.replace(text, "");
  text = "&nbsp;"_re.replace(text, " ");
  text = "&(?:rsquo|lsquo|apos|#39|#x27);"_re.replace(text, "'");
  text = "&(?:ldquo|rdquo|quot);"_re.replace(text, "\"");
  text = "&(?:ndash|minus);"_re.replace(text, "-");
  return "&amp;"_re.replace(text, "&");
}

/// Foundry's links and roll buttons become their words.
std::string without_buttons(std::string text) {
  text = R"((?:[@&]\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\})"_re.replace(text, "$1");
  text = R"(&Reference\[(?:\w+=)?(\w+)[^\]]*\])"_re.replace(text, "$1");
  text = R"(\[\[lookup @name[^\]]*\]\])"_re.replace(text, "creature");
  text = R"(\[\[/r(?:oll)? ([^\]#]*)[^\]]*\]\])"_re.replace(text, "$1");
  text =
      R"(\[\[/damage (?:formula=)?"?(<dice>)[^\]]*?(<damage>)[^\]]*\]\])"_re.replace(text, "$1 $2");
  return R"(\[\[/save (?:ability=)?(\w+) (?:dc=)?(\d+)[^\]]*\]\])"_re.replace(text, "DC $2 $1");
}

std::string description_of(const JsonNode& item) {
  std::string html = cut_to(item["system.description.value"].text(), limits::characters_of_sheet);
  // The rest is what players are told.
  if (const auto secret = R"(^\s*<section[^<>]*secret[^<>]*>(.*?)</section>)"_re.find(html))
    html = (*secret)[1];
  return plain(without_buttons(without_html(html)));
}

std::string ability_for(const JsonNode& item, const JsonNode& attack, const Numbers& numbers) {
  std::string chosen = attack["attack.ability"].text();
  if (chosen == "spellcasting" ||
      (chosen.empty() && attack["attack.type.classification"].text() == "spell")) {
    return numbers.casting_ability();
  }
  if (!chosen.empty()) return chosen;
  if (has_property(item, "fin"))
    return numbers.modifier("dex") > numbers.modifier("str") ? "dex" : "str";
  const std::string type = item["system.type.value"].text();
  const bool ranged = type.ends_with('R') ||
                      (!type.ends_with('M') && attack["attack.type.value"].text() == "ranged");
  return ranged ? "dex" : "str";
}

std::optional<int> bonus_of(const JsonNode& item, const JsonNode& attack, const Numbers& numbers) {
  if (!attack) return {};
  const int mod = numbers.modifier(ability_for(item, attack, numbers));
  const auto extra = numbers.total(attack["attack.bonus"].text(), mod);
  if (!extra || attack["attack.flat"].is_true()) return extra;
  const int proficiency = item["system.proficient"].whole() == 0 ? 0 : numbers.proficiency();
  return mod + proficiency + *extra + item["system.magicalBonus"].whole().value_or(0);
}

std::string damage_phrase(const JsonNode& part, const std::string& dice) {
  if (dice.empty()) return "";
  return fmt::format("{} {} damage", dice.find('d') == std::string::npos ? dice : '(' + dice + ')',
                     joined(part["types"].texts(), " or "));
}

std::string damage_of(const JsonNode& item, const JsonNode& activity, const Numbers& numbers) {
  const int mod = numbers.modifier(ability_for(item, activity, numbers));
  std::vector<std::string> phrases;
  const JsonNode base = item["system.damage.base"];
  if (std::string dice = dice_of(base, numbers, mod);
      !dice.empty() && activity["damage.includeBase"].is_true()) {
    const bool adds_mod = dice.find('d') != std::string::npos &&
                          !"@mod"_re.is_in(base["bonus"].text() + base["custom.formula"].text());
    const int bonus = (adds_mod ? mod : 0) + item["system.magicalBonus"].whole().value_or(0);
    if (bonus != 0) dice += fmt::format("{:+}", bonus);
    phrases.push_back(damage_phrase(base, dice));
  }
  for (const JsonNode& part : activity["damage.parts"].items())
    phrases.push_back(damage_phrase(part, dice_of(part, numbers, mod)));
  return joined(phrases, " plus ");
}

std::string attack_in_words(const JsonNode& item, const JsonNode& attack, int bonus,
                            const Numbers& numbers) {
  const bool ranged = attack["attack.type.value"].text() == "ranged" ||
                      item["system.type.value"].text().ends_with('R');
  const JsonNode range = item["system.range.value"] ? item["system.range"] : attack["range"];
  std::vector<std::string> distances;
  if (!ranged) {
    const auto reach =
        range["reach"] || has_property(item, "thr") ? range["reach"] : range["value"];
    distances.push_back(
        fmt::format("reach {} ft.", reach.whole().value_or(has_property(item, "rch") ? 10 : 5)));
  }
  if ((ranged || has_property(item, "thr")) && range["value"].whole())
    distances.push_back("range " + joined({range["value"].text(), range["long"].text()}, "/") +
                        " ft.");
  return fmt::format("{} {} Attack: {:+} to hit, {}, one target. Hit: {}.",
                     ranged ? "Ranged" : "Melee",
                     attack["attack.type.classification"].text() == "spell" ? "Spell" : "Weapon",
                     bonus, joined(distances, " or "), damage_of(item, attack, numbers));
}

std::optional<int> dc_of(const JsonNode& save, const Numbers& numbers) {
  const std::string by = save["save.dc.calculation"].text();
  if (by.empty()) return numbers.total(save["save.dc.formula"].text());
  return 8 + numbers.proficiency() +
         numbers.modifier(by == "spellcasting" ? numbers.casting_ability() : by);
}

/// Empty unless it deals damage, as its other effects are not in its numbers.
std::string save_in_words(const JsonNode& item, const JsonNode& save, const Numbers& numbers) {
  const auto ability = ability_named(joined(save["save.ability"].texts(), " "));
  const auto dc = dc_of(save, numbers);
  const std::string damage = damage_of(item, save, numbers);
  if (!ability || !dc || damage.empty()) return "";
  const JsonNode area = save["target.template"];
  const std::string whom =
      area["size"].whole()
          ? fmt::format("each creature in a {}-foot {}", area["size"].text(), area["type"].text())
          : fmt::format("one creature within {} feet", save["range.value"].whole().value_or(5));
  return fmt::format("{} saving throw: DC {}, {}. Failure: {}.{}", protocol::name_of(*ability), *dc,
                     whom, damage,
                     save["damage.onSave"].text() == "half" ? " Success: Half damage." : "");
}

Section section_of(const std::string& activation, bool attacks) {
  if (activation == "bonus") return Section::bonus_actions;
  if (activation == "reaction") return Section::reactions;
  if (activation == "legendary") return Section::legendary;
  if (activation == "lair" || activation == "mythic") return Section::lair;
  return activation == "action" || attacks ? Section::actions : Section::traits;
}

std::string usage_of(const JsonNode& uses, const Numbers& numbers) {
  const int most = numbers.total(uses["max"].text()).value_or(0);
  for (const JsonNode& recovery : uses["recovery"].items()) {
    const std::string period = recovery["period"].text();
    if (period == "recharge")
      return fmt::format(" (Recharge {})", recovery["formula"].whole().value_or(6));
    if (most > 0) return fmt::format(" ({}/{})", most, period == "sr" ? "Short Rest" : "Day");
  }
  return "";
}

}  // namespace

std::string short_text(const JsonNode& node) {
  return cut_to(plain(node.text()), limits::name_characters);
}

Entry entry_of(const JsonNode& item, const Numbers& numbers, std::vector<std::string>& warnings) {
  const JsonNode attack = activity_of(item, "attack");
  const JsonNode first = activity_of(item, "");
  const JsonNode activation = first ? first["activation"] : item["system.activation"];
  Entry entry{section_of(activation["type"].text(), item["type"].text() == "weapon"),
              cut_to(item["name"].text(), limits::text_characters), description_of(item)};
  if (!R"(\((?:recharge|\d+/))"_re.is_in(entry.name)) {
    const std::string usage = usage_of(item["system.uses"], numbers);
    entry.name += usage.empty() ? usage_of(first["uses"], numbers) : usage;
  }
  const int cost = activation["value"].whole().value_or(1);
  if (entry.section == Section::legendary && cost > 1 && !R"(\(costs)"_re.is_in(entry.name))
    entry.name += fmt::format(" (Costs {} Actions)", cost);

  const auto bonus = bonus_of(item, attack, numbers);
  if (states_attack(entry.text)) {
    const auto stated = R"([+-] ?\d+)"_re.find(entry.text);
    if (bonus && stated && stated->number(0) != *bonus) {
      warnings.push_back(
          fmt::format("{}: its text has {:+} to hit, which is used, but Foundry rolls {:+}.",
                      plain(entry.name), stated->number(0), *bonus));
    }
  } else if (bonus && !R"(^[^.]*\bmakes (?:one|an?)\b)"_re.is_in(entry.text)) {
    const std::string rest =
        R"(^(?:\[\[/(?:attack|damage)[^\]]*\]\]\.? ?)+)"_re.replace(entry.text, "");
    entry.text = joined({attack_in_words(item, attack, *bonus, numbers), rest}, "\n");
  } else if (const JsonNode save = activity_of(item, "save");
             save && !R"(DC ?\d)"_re.is_in(entry.text)) {
    entry.text = joined({save_in_words(item, save, numbers), entry.text}, "\n");
  }
  return entry;
}

std::string dice_of(const JsonNode& part, const Numbers& numbers, int mod) {
  if (part["custom.enabled"].is_true())
    return numbers.filled_in(part["custom.formula"].text(), mod);
  const int count = part["number"].whole().value_or(0);
  const int sides = part["denomination"].whole().value_or(0);
  const std::string dice = count > 0 && sides > 0 ? fmt::format("{}d{}", count, sides) : "";
  return numbers.filled_in(joined({dice, part["bonus"].text()}, "+"), mod);
}

JsonNode activity_of(const JsonNode& item, std::string_view type) {
  for (const auto& [id, activity] : item["system.activities"].members()) {
    if (activity["type"].text().starts_with(type)) return activity;
  }
  return {};
}

}  // namespace earshot::import::foundry
