#include "rulesets/content/prose/heading.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr int highest_score = 30;

/// Tidy, on one line, and empty if it is only a dash or "None".
std::string line_of(std::string_view text) {
  std::string line = R"(\n)"_re.replace(tidied(text), " ");
  return R"(^(?:-*|—|none)$)"_re.is_in(line) ? "" : line;
}

class HeadingReader {
 public:
  explicit HeadingReader(protocol::ImportedCreature& creature)
      : block_{creature.block},
        statistics_{block_.statistics},
        overrides_{statistics_.overrides.value()},
        warnings_{creature.warnings} {}

  void read(const Printed& printed) {
    read_type(line_of(printed.type));
    read_abilities(printed.abilities);
    read_armour_class(line_of(printed.armour_class));
    read_hit_points(line_of(printed.hit_points));
    read_speed(line_of(printed.speed));
    read_bonuses("Saving throws", line_of(printed.saves), ability_named, overrides_.saves);
    read_bonuses("Skills", line_of(printed.skills), named<Skill>, overrides_.skills);
    if (const std::string initiative = line_of(printed.initiative); !initiative.empty())
      overrides_.initiative = number("initiative", initiative, -limits::bonus, limits::bonus);
    read_defences(printed);
    read_senses(line_of(printed.senses));
    read_languages(line_of(printed.languages));
    read_challenge(line_of(printed.challenge));
    if (!notes_.empty()) statistics_.notes = joined(notes_, "\n");
  }

 private:
  void note(std::string_view label, std::string_view line) {
    notes_.push_back(fmt::format("{}: {}", label, line));
  }

  void leave(std::string_view label, std::string_view line) {
    note(label, line);
    warnings_.push_back(fmt::format("{}: “{}” is partly for the DM to apply.", label, line));
  }

  void warn_unread(std::string_view what, std::string_view line) {
    warnings_.push_back(line.empty()
                            ? fmt::format("It gives no {}. Set that on its sheet.", what)
                            : fmt::format("Its {}, “{}”, cannot be read. Set that on its sheet.",
                                          what, cut_to(line, limits::name_characters)));
  }

  /// The whole number that the line starts with.
  std::optional<int> number(std::string_view what, std::string_view line, int least, int most) {
    const auto found =
        R"(^([+-]?\d{1,3}(?:,\d{3})+|[+-]?\d+)(?:\.0)?(?![\w/]|[.,]\d))"_re.find(line);
    if (found && found->number(1) >= least && found->number(1) <= most) return found->number(1);
    warn_unread(what, line);
    return {};
  }

  void read_type(const std::string& line) {
    if (const auto size = R"(\b<size>\b)"_re.find(line)) {
      block_.size = named<Size>((*size)[0]).value();
    } else {
      warn_unread("size", line);
    }
    if (const auto kind = R"(\b(?:(monstrosit)ies|(<kind>)s?)\b)"_re.find(line))
      statistics_.kind = kind->has(1) ? "monstrosity" : lower((*kind)[2]);
    else if ("swarm"_re.is_in(line))
      statistics_.kind = "beast";
    else
      warn_unread("type", line);
    if (!line.empty()) notes_.push_back(line);
  }

  void read_abilities(const std::map<Ability, std::string>& scores) {
    if (scores.empty()) {
      warn_unread("ability scores", "");
      return;
    }
    for (const auto& [ability, name] : protocol::names_of<Ability>()) {
      const std::string line =
          scores.contains(ability) ? line_of(cut_to(scores.at(ability), 20)) : "";
      if (const auto score = number(name, line, 1, highest_score))
        statistics_.abilities[ability] = *score;
    }
  }

  void read_armour_class(const std::string& line) {
    overrides_.armour_class = number("Armor Class", line, 0, limits::bonus);
    if (R"(^\d+ ?(?:\+|plus))"_re.is_in(line)) {
      leave("Armor Class", line);
    } else if (R"(^\d+\D)"_re.is_in(line)) {
      note("Armor Class", line);
    }
  }

  void read_hit_points(const std::string& line) {
    overrides_.max_hit_points = number("hit points", line, 1, limits::hit_points);
    if (R"(^\d+ ?(?:\+|plus))"_re.is_in(line)) leave("Hit points", line);
    if (const auto dice = R"(\b([1-9]\d?) ?d(4|6|8|10|12|20)\b(?! ?\+ ?\d+d))"_re.find(line))
      overrides_.hit_dice = HitDice{dice->number(1), dice->number(2)};
  }

  void read_speed(const std::string& line) {
    const std::string usual = without_brackets(line);
    for (const Match& speed :
         R"((?:\b(walk|fly|swim|climb|burrow)[a-z]*:? |^)(\d{1,3})(?:ft|feet)?\b(?! ?m\b|\.\d))"_re
             .find_all(usual)) {
      statistics_.speeds.try_emplace(named<Gait>(speed[1]).value_or(Gait::walk),
                                     Feet{speed.number(2)});
    }
    if (statistics_.speeds.empty()) {
      warn_unread("speed", line);
      return;
    }
    statistics_.speeds.try_emplace(Gait::walk, 0_ft);
    if (usual != line || "hover|form"_re.is_in(line)) note("Speed", line);
  }

  template <class Key>
  void read_bonuses(std::string_view label, const std::string& line,
                    std::optional<Key> (*key_named)(std::string_view),
                    std::map<Key, int>& bonuses) {
    std::string rest = line;
    bool whole = true;
    while (const auto bonus = R"(\b([a-z][a-z ]{1,20}?):? ?([+-] ?\d+|\d+)\b)"_re.take(rest)) {
      const auto key = key_named((*bonus)[1]);
      const bool fits = key && std::abs(bonus->number(2)) <= limits::bonus;
      if (fits) bonuses.try_emplace(*key, bonus->number(2));
      whole = whole && fits;
    }
    if (!whole || R"(\w)"_re.is_in(rest)) leave(label, line);
  }

  /// `mundane` gets those that hold only against what is not magical.
  void read_damage_types(std::string_view label, const std::string& line, DamageTypes& always,
                         DamageTypes& mundane) {
    for (const std::string& printed : ";"_re.split(line)) {
      std::string group = "B/P/S"_re.replace(printed, "bludgeoning, piercing, slashing");
      const bool nonmagical =
          R"((?:from |that is )?non[- ]?magic(?:al)?)"_re.take(group).has_value();
      // Such as "piercing from weapons wielded by good creatures".
      const bool qualified =
          !nonmagical && R"([^,]*\b(?:from|while|in|against|except)\b.*)"_re.take(group);
      while (const auto type = R"(\b<damage>\b)"_re.take(group)) {
        const bool physical = "bludgeoning|piercing|slashing"_re.is_in((*type)[0]);
        (nonmagical && physical ? mundane : always).insert(named<DamageType>((*type)[0]).value());
      }
      if (qualified || R"(\b(?!(?:and|damage|attacks|weapons)\b)\w)"_re.is_in(group))
        leave(label, printed);
    }
  }

  void read_defences(const Printed& printed) {
    Defences defences;
    const std::string immunities = line_of(printed.immunities);
    read_damage_types("Vulnerabilities", line_of(printed.vulnerabilities), defences.vulnerabilities,
                      defences.vulnerabilities);
    read_damage_types("Resistances", line_of(printed.resistances), defences.resistances,
                      defences.mundane_resistances);
    read_damage_types("Immunities",
                      R"(\b(?:exhaust\w+|<condition>)\b,? ?)"_re.replace(immunities, ""),
                      defences.immunities, defences.mundane_immunities);
    defences.conditions = conditions_in(immunities);
    if ("exhaust"_re.is_in(immunities)) defences.conditions.insert("exhaustion");
    if (defences != Defences{}) statistics_.defences = defences;
  }

  void read_senses(const std::string& line) {
    std::string rest = line;
    const bool devilish =
        R"(\(?(?:unimpeded by|penetrates) magical darkness\)?)"_re.take(rest).has_value();
    while (
        const auto sense =
            R"(\b(dark ?vision|blind ?sight|tremor ?sense|true ?sight):? \(?(\d{1,3})(?:ft|feet)?\b)"
            R"((?! ?m\b) ?(?:ft|feet)?)"_re.take(rest)) {
      block_.senses.try_emplace(named<Sense>(" "_re.replace((*sense)[1], "")).value(),
                                Feet{sense->number(2)});
    }
    if (devilish && block_.senses.contains(Sense::darkvision))
      block_.senses[Sense::devils_sight] = block_.senses.at(Sense::darkvision);
    R"(passive perception:? ?\d*)"_re.take(rest);
    if (R"(\w)"_re.is_in(rest)) leave("Senses", line);
  }

  void read_languages(const std::string& line) {
    Ids& languages = block_.languages;
    if (R"(^all\b(?! lang))"_re.is_in(line)) {
      languages = {"abyssal", "celestial", "common",     "deep speech", "draconic", "dwarvish",
                   "elvish",  "giant",     "gnomish",    "goblin",      "halfling", "infernal",
                   "orc",     "sylvan",    "primordial", "undercommon"};
    }
    if (R"(\blanguages?\b)"_re.is_in(line)) languages.insert("common");
    const Pattern& between = R"([,;]|\b(?:and|plus|understands|but [^,;]*)\b)"_re;
    for (const std::string& name : between.split(without_brackets(line))) {
      const bool is_name =
          name.size() < 30 && !R"(language|telepath|^all$|\d|^\W*$)"_re.is_in(name);
      if (is_name && languages.size() < limits::ids_of_creature) languages.insert(lower(name));
    }
    if (R"(language|telepath|understand|\()"_re.is_in(line)) note("Languages", line);
  }

  void read_challenge(const std::string& line) {
    static const std::map<std::string, std::string> fractions{
        {".125", "1/8"}, {".25", "1/4"}, {".5", "1/2"}, {"⅛", "1/8"}, {"¼", "1/4"}, {"½", "1/2"}};
    if (R"(^(?:$|none|-|—))"_re.is_in(line)) return;
    if (const auto part = R"(^0?(\.125|\.25|\.5|⅛|¼|½)(?!\d))"_re.find(line)) {
      statistics_.challenge = fractions.at((*part)[1]);
    } else if (const auto rating = R"(^(1/[248]|[12]?\d|30)(?:\.0)?(?![\d/]|\.\d))"_re.find(line)) {
      statistics_.challenge = (*rating)[1];
    } else {
      warn_unread("challenge", line);
    }
  }

  StatBlock& block_;
  Statistics& statistics_;
  Overrides& overrides_;
  std::vector<std::string>& warnings_;
  std::vector<std::string> notes_;
};

}  // namespace

void read_heading(const Printed& printed, protocol::ImportedCreature& creature) {
  HeadingReader{creature}.read(printed);
}

}  // namespace earshot::prose
