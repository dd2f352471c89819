#include "rulesets/content/prose/entries.hpp"

#include <utility>

#include "protocol/limits.hpp"
#include "rulesets/content/prose/action.hpp"
#include "rulesets/content/prose/multiattack.hpp"
#include "rulesets/content/prose/outcome.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/spellcasting.hpp"
#include "rulesets/content/prose/traits.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr std::string_view partly = "partly automated, so read its text";
constexpr int usual_legendary_actions = 3;

/// An entry's name, and what its brackets say.
struct Title {
  std::string name;
  std::optional<Uses> uses;
  std::optional<int> legendary_actions;
};

Title title_of(std::string name) {
  Title title;
  if (const auto roll = R"(\(recharges? (?:on (?:a )?)?([1-6])[^()]*\))"_re.take(name)) {
    title.uses = Uses{.recharge = Recharge::roll, .least_roll = roll->number(1)};
  } else if (const auto rest =
                 R"(\((?:recharges?|([1-9])/)[^()]*?(short|long)?(?: or long)? ?rest[^()]*\))"_re
                     .take(name)) {
    title.uses = Uses{std::max(1, rest->number(1)),
                      lower((*rest)[2]) == "long" ? Recharge::long_rest : Recharge::short_rest};
  } else if (const auto times = R"(\(([1-9]\d?) ?/ ?(day|turn)[^()]*\))"_re.take(name)) {
    title.uses =
        Uses{times->number(1), lower((*times)[2]) == "day" ? Recharge::long_rest : Recharge::turn};
  }
  if (const auto cost = R"(\((?:costs )?([1-9]) actions?\))"_re.take(name))
    title.legendary_actions = cost->number(1);
  title.name = cut_to(plain(name), limits::name_characters);
  if (title.name.empty()) title.name = "Unnamed";
  return title;
}

Cost cost_in(Section section, Cost usual) {
  switch (section) {
    case Section::bonus_actions: return Cost::bonus_action;
    case Section::reactions: return Cost::reaction;
    case Section::legendary: return Cost::legendary;
    default: return usual;
  }
}

/// A feature has no cost, so its name tells.
std::string_view label_of(Section section) {
  switch (section) {
    case Section::bonus_actions: return " (bonus action)";
    case Section::reactions: return " (reaction)";
    case Section::legendary: return " (legendary)";
    default: return "";
  }
}

/// Such as a dragon's two breaths. Each has the words that lead up to them all.
std::vector<Entry> options_of(const Entry& entry) {
  if (!"following|below"_re.is_in(entry.text)) return {};
  // Without capitals to tell a name by, it must start a paragraph.
  const Pattern& option_name = "(?-i)[A-Z][a-z]"_re.is_in(entry.text)
                                   ? R"((?:\n|(?<=[.:]) )(?:- |\d\. )?(<name>)[.:] (?!DC))"_re
                                   : R"(\n(?:- |\d\. )?([^\n\d.,:;()]{1,30})[.:] (?!DC))"_re;
  const auto names = option_name.find_all(entry.text);
  std::vector<Entry> options;
  for (const Match& name : names) {
    if ("^(?:failure|success|hit)"_re.is_in(name[1])) continue;
    options.push_back({entry.section, name[1], entry.text.substr(0, names.front().start) + '\n'});
    const auto next = std::ranges::find_if(names, [&](const Match& later) {
      return later.start > name.start && !"^(?:failure|success|hit)"_re.is_in(later[1]);
    });
    const std::size_t end = next == names.end() ? entry.text.size() : next->start;
    options.back().text += entry.text.substr(name.end, end - name.end);
  }
  constexpr std::size_t most_options = 12;
  return options.size() >= 2 && options.size() <= most_options ? options : std::vector<Entry>{};
}

class EntryReader {
 public:
  explicit EntryReader(protocol::ImportedCreature& creature)
      : block_{creature.block}, statistics_{block_.statistics}, warnings_{creature.warnings} {}

  void read(const Entry& entry) {
    const Title title = title_of(entry.name);
    const bool is_of_lair = entry.section == Section::lair ||
                            "^(?:lair actions?|regional effects)$"_re.is_in(entry.name);
    if (is_of_lair || !automate(entry, title)) keep_with_warning(entry);
  }

 private:
  bool automate(const Entry& entry, const Title& title) {
    if (lower(title.name).starts_with("multiattack")) return add_multiattack(entry);
    if (read_trait(title.name, entry.text, block_)) {
      keep(entry);
      return true;
    }
    return add_spells(entry, title) || add_triggered(entry, title) || add_options(entry, title) ||
           add_action(entry, title);
  }

  void keep(const Entry& entry) {
    const std::string_view label = label_of(entry.section);
    statistics_.features.push_back(
        {cut_to(entry.name, limits::name_characters - label.size()) + std::string{label},
         entry.text});
  }

  void warn(const Entry& entry, std::string_view trouble) {
    warnings_.push_back(fmt::format("{}: {}.", cut_to(entry.name, 100), trouble));
  }

  void keep_with_warning(const Entry& entry) {
    keep(entry);
    warn(entry, "kept as text, for the DM to apply");
  }

  bool has_power(const std::string& id) const {
    return std::ranges::count(statistics_.powers, id, &Power::id) > 0;
  }

  void add(Power power, const Entry& entry, const Title& title) {
    std::string id = cut_to(id_from(without_brackets(title.name)), limits::name_characters - 15);
    if (id.empty()) id = "action";
    if (power.cost == Cost::legendary) id += "-legendary";
    power.id = id;
    for (int copy = 2; has_power(power.id); ++copy) power.id = fmt::format("{}-{}", id, copy);
    power.name = title.name;
    power.text = entry.text;
    statistics_.powers.push_back(std::move(power));
  }

  bool add_multiattack(const Entry& entry) {
    const Multiattack multiattack = read_multiattack(entry.text, statistics_.powers);
    for (Power& power : statistics_.powers) {
      if (std::ranges::count(multiattack.extras, power.id) == 0) continue;
      power.cost = Cost::free;
      if (!power.uses) power.uses = Uses{.recharge = Recharge::turn};
    }
    if (multiattack.attacks < (multiattack.extras.empty() ? 2 : 1)) return false;
    if (R"(\bif\b|\bDC\b)"_re.is_in(entry.text)) warn(entry, partly);
    auto& attacks = statistics_.overrides->attacks;
    attacks = std::max(attacks.value_or(1), multiattack.attacks);
    if (multiattack.routine.empty()) {
      keep(entry);
      return true;
    }
    add({.routine = multiattack.routine}, entry, {"Multiattack"});
    std::ranges::rotate(statistics_.powers, statistics_.powers.end() - 1);
    return true;
  }

  bool add_spells(const Entry& entry, const Title& title) {
    const bool casts = entry.section != Section::legendary && entry.section != Section::traits &&
                       R"(^the [\w' -]{1,40} casts )"_re.is_in(entry.text);
    if (!casts && !R"(^(?!shared).*spellcasting)"_re.is_in(title.name)) return false;
    const bool daily = title.uses && title.uses->recharge == Recharge::long_rest;
    if (title.uses && !daily) return false;
    const SpellsRead read = read_spellcasting(
        entry.text, daily ? std::optional{title.uses->count} : std::nullopt, statistics_);
    if (!read.any) return false;
    keep(entry);
    if (!read.unknown.empty())
      warn(entry, "kept as text, as the SRD does not have them: " + joined(read.unknown, ", "));
    return true;
  }

  bool add_triggered(const Entry& entry, const Title& title) {
    if (lower(title.name) == "legendary resistance" && title.uses) {
      add({.cost = Cost::free, .uses = title.uses, .trigger = Occurrence::fails_save}, entry,
          title);
      return true;
    }
    const auto extra = R"(extra \d+ \(([1-9]\d?d(?:4|6|8|10|12))\) damage)"_re.find(entry.text);
    if (lower(title.name) != "sneak attack" || !extra) return false;
    add({.cost = Cost::free,
         .uses = Uses{.recharge = Recharge::turn},
         .trigger = Occurrence::hits,
         .needs_opening = true,
         .impact = Impact{.damage = {{formula_from((*extra)[1])}}}},
        entry, title);
    return true;
  }

  bool add_options(const Entry& entry, const Title& title) {
    if (entry.section == Section::traits || states_attack(entry.text)) return false;
    const std::vector<Entry> options = options_of(entry);
    for (const Entry& option : options) {
      Title shared = title;
      shared.name = title_of(option.name).name;
      if (shared.uses) shared.uses->pool = cut_to(id_from(title.name), limits::name_characters);
      if (!add_action(option, shared)) keep_with_warning(option);
    }
    return !options.empty();
  }

  bool add_action(const Entry& entry, const Title& title) {
    if (entry.section == Section::traits && !states_attack(entry.text)) return false;
    auto action = read_action(title.name, entry.text, statistics_.powers);
    if (!action) return false;
    Power& power = action->power;
    power.cost = power.trigger ? Cost::reaction : cost_in(entry.section, power.cost);
    if (title.uses) power.uses = title.uses;
    if (power.cost == Cost::legendary) power.legendary_actions = title.legendary_actions;

    // Some files list each option again, after the action that offers it.
    if (std::ranges::any_of(statistics_.powers, [&](const Power& other) {
          return other.name == title.name && other.cost == power.cost && other.uses &&
                 other.uses->pool;
        })) {
      return true;
    }
    if (!action->whole) warn(entry, partly);
    check_averages(entry);
    add(std::move(power), entry, title);
    return true;
  }

  /// Dice that do not come to the number before them are likely a misprint.
  void check_averages(const Entry& entry) {
    for (const Match& roll :
         R"(\b(\d{1,4}) \((\d{1,3})d(\d{1,3}) ?([+-] ?\d+)?\))"_re.find_all(entry.text)) {
      const int average = (roll.number(2) * (roll.number(3) + 1) / 2) + roll.number(4);
      if (std::abs(average - roll.number(1)) > 1)
        warn(entry, fmt::format("the dice of “{}” average {}, and are used", roll[0], average));
    }
  }

  StatBlock& block_;
  Statistics& statistics_;
  std::vector<std::string>& warnings_;
};

std::optional<int> legendary_actions_in(std::string_view rule) {
  const auto uses = R"(take ([1-9]|<count>) legendary action|action uses: ([1-9]))"_re.find(rule);
  return uses ? std::optional{uses->number(uses->has(1) ? 1 : 2)} : std::nullopt;
}

}  // namespace

void read_entries(const Printed& printed, protocol::ImportedCreature& creature) {
  std::optional<int> legendary_actions = legendary_actions_in(tidied(printed.legendary_rule));
  std::vector<Entry> entries;
  for (const Entry& raw : printed.entries) {
    Entry entry{raw.section, R"(\n|[.:]$)"_re.replace(tidied(raw.name), ""), tidied(raw.text)};
    if (entry.name.empty() && entry.text.empty()) continue;
    if (entry.name.empty()) entry.name = "Unnamed";
    if (entry.text.size() > limits::text_characters) {
      entry.text = cut_to(entry.text, limits::text_characters);
      creature.warnings.push_back(
          fmt::format("{}: too long, and was cut.", cut_to(entry.name, 100)));
    }
    if (const auto stated = legendary_actions_in(entry.name + ' ' + entry.text)) {
      legendary_actions = stated;
    } else {
      entries.push_back(std::move(entry));
    }
  }

  // Those that may speak of others come after them.
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    return std::pair{lower(entry.name).starts_with("multiattack"), entry.section};
  });
  EntryReader reader{creature};
  for (const Entry& entry : entries) reader.read(entry);
  if (std::ranges::count(entries, Section::legendary, &Entry::section) > 0)
    creature.block.statistics.legendary_actions =
        legendary_actions.value_or(usual_legendary_actions);
}

}  // namespace earshot::prose
