// Every attack and saving throw of the SRD's monsters is used at a real table. What it should do is
// taken from the package's own fields, and from the averages that are printed before its dice,
// neither of which the reader of stat blocks goes by.

#include <numeric>
#include <regex>

#include <doctest/doctest.h>

#include "engine/sheet/derived.hpp"
#include "protocol/shapes.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/json_node.hpp"
#include "rulesets/content/srd.hpp"
#include "tests/support/evening.hpp"

using namespace earshot;
using namespace earshot::test;
using content::JsonNode;

namespace {

constexpr int d20_face = 10;
constexpr int dummys_hit_points = 5'000;

struct Figures {
  std::string name;
  std::optional<int> bonus;
  std::optional<Save> save;
  std::vector<int> averages;  ///< Of each part of its damage.
  DamageTypes types;
};

template <class Enum>
Enum starting(const std::string& name) {
  for (const auto& [value, its_name] : protocol::names_of<Enum>()) {
    if (its_name.starts_with(id_from(name))) return value;
  }
  throw std::invalid_argument{name};
}

Figures figures_of(const std::string& name, const std::string& text, const JsonNode& fields) {
  static const std::regex save{R"(DC (\d+) (\w+)(?: or \w+)? saving throw)"};
  static const std::regex sentence{R"([^.]+)"};
  static const std::regex later{"[Aa]t the (start|end) of each|every|^\\s*If (?!the target is a)"};
  static const std::regex damage{R"((or )?(\d+) (?:\([^)]*\) )?(\w+)(?: or \w+)? damage)"};

  Figures figures{name.substr(0, name.find(" (")), fields["attack_bonus"].whole()};
  if (text.find("to hit") == std::string::npos) figures.bonus.reset();
  if (const auto dc = fields["dc.dc_value"].whole()) {
    figures.save = {.ability = starting<Ability>(fields["dc.dc_type.name"].text()), .dc = *dc};
  } else if (std::smatch found; std::regex_search(text, found, save)) {
    figures.save = {.ability = starting<Ability>(found[2]), .dc = std::stoi(found[1])};
  }
  for (std::sregex_iterator each{text.begin(), text.end(), sentence}, end; each != end; ++each) {
    const std::string words = each->str();
    if (std::regex_search(words, later)) continue;
    for (std::sregex_iterator part{words.begin(), words.end(), damage}; part != end; ++part) {
      if ((*part)[1].matched) continue;
      figures.averages.push_back(std::stoi((*part)[2]));
      figures.types.insert(starting<DamageType>((*part)[3]));
    }
  }
  return figures;
}

/// One, unless it offers a choice of several, each in a paragraph that begins with its name.
std::vector<Figures> choices_of(const JsonNode& action) {
  static const std::regex option{R"(\n(\w+ (?:Breath|Roar))\. ([^\n]*))"};
  const std::string text = action["desc"].text();
  std::vector<Figures> choices;
  for (std::sregex_iterator each{text.begin(), text.end(), option}, end; each != end; ++each)
    choices.push_back(figures_of((*each)[1], (*each)[2], {}));
  if (choices.empty()) choices.push_back(figures_of(action["name"].text(), text, action));
  return choices;
}

struct Seen {
  std::optional<int> bonus;
  std::optional<bool> saved;
  int damage = 0;
};

struct Trial {
  bool high = false;   ///< Every die of damage shows its highest face, or else 1.
  bool saves = false;  ///< The dummy's save just reaches the DC, or else just misses it.
  DamageTypes immunities;
};

StatBlock dummy_for(const Figures& figures, const Trial& trial) {
  Overrides numbers{.armour_class = 1, .max_hit_points = dummys_hit_points};
  for (const auto& [ability, name] : protocol::names_of<Ability>()) numbers.saves[ability] = 40;
  if (figures.save)
    numbers.saves[figures.save->ability] = figures.save->dc - d20_face - (trial.saves ? 0 : 1);
  return {
      .name = "Dummy",
      .statistics = {.defences = Defences{.immunities = trial.immunities}, .overrides = numbers}};
}

/// Places the monster beside a dummy, and sends one `act`.
Result<Seen> use(const StatBlock& monster, const Power& power, const Figures& figures,
                 const Trial& trial) {
  Evening evening{field()};
  evening.fix_dice(
      [&](int sides) { return sides == 20 ? d20_face : std::max(1, trial.high ? sides : 1); });
  Tab& dm = evening.dm();
  const auto place = [&](const StatBlock& block, Square at, Side side) {
    const protocol::CreatureEdit details{.side = side};
    return evening.run(dm, protocol::PlaceCreature{{}, dm.scene.value(), at, details, block})
        .made.value();
  };
  const Handle dummy = place(dummy_for(figures, trial), {4, 4}, Side::party);
  const Handle user = place(monster, {5, 4}, Side::enemy);
  const auto done =
      evening.attempt(dm, protocol::Act{.creature = user, .action = power.id, .target = dummy});
  if (!done) return refusal_of(done);

  Seen seen{.damage = dummys_hit_points - dm.view.tokens.at(dummy).gauge.value().hit_points};
  for (const auto& [number, line] : dm.view.log) {
    const auto* account = std::get_if<protocol::Account>(&line.event);
    for (const auto& fact : account != nullptr ? account->facts : std::vector<protocol::Fact>{}) {
      const std::string label = fact.roll ? fact.roll->comment.value_or("") : "";
      if (label == "Attack") seen.bonus = static_cast<int>(fact.roll->total) - d20_face;
      if (label.ends_with(" save")) seen.saved = fact.text.find("fails") == std::string::npos;
    }
  }
  return seen;
}

Result<> check_works(const StatBlock& monster, const Figures& figures, bool legendary) {
  const auto& powers = monster.statistics.powers;
  const auto power = std::ranges::find_if(powers, [&](const Power& each) {
    return each.name.substr(0, each.name.find(" (")) == figures.name &&
           (each.cost == Cost::legendary) == legendary;
  });
  if (power == powers.end()) return refuse("it is only text");
  if (!figures.bonus && !figures.save) return refuse("it has no bonus or DC");

  const auto low = use(monster, *power, figures, {});
  const auto high = use(monster, *power, figures, {.high = true});
  const auto spared = use(monster, *power, figures, {.saves = true});
  const auto immune = use(monster, *power, figures, {.immunities = figures.types});
  if (!low) return refusal_of(low);
  if (figures.bonus && low->bonus != figures.bonus) return refuse("its bonus differs");
  // An attack counts by its bonus, but a save that does come with it must be right as well.
  if ((!figures.bonus || low->saved) && (low->saved != false || spared->saved != true))
    return refuse("its DC differs");

  // Each part's average is rounded down.
  const int printed = std::accumulate(figures.averages.begin(), figures.averages.end(), 0);
  const int excess = low->damage + high->damage - (2 * printed);
  if (excess < 0 || excess > std::ssize(figures.averages))
    return refuse("it deals {} to {}, for an average of {}", low->damage, high->damage, printed);
  if (immune->damage != 0) return refuse("its type of damage differs");
  return {};
}

}  // namespace

TEST_CASE("Every monster can be placed, with its own hit points and Armor Class") {
  for (const auto& [id, block] : content::monsters()) {
    CAPTURE(block.name);
    Evening evening{field()};
    Tab& dm = evening.dm();
    const auto done =
        evening.attempt(dm, protocol::PlaceCreature{{}, dm.scene.value(), {5, 4}, {}, block});
    if (!done) FAIL_CHECK(done.error().reason);
    if (!done) continue;
    const protocol::Gauge gauge = dm.view.tokens.at(done->made.value()).gauge.value();
    CHECK(gauge.hit_points == block.statistics.overrides->max_hit_points);
    CHECK(gauge.armour_class == block.statistics.overrides->armour_class);
  }
}

TEST_CASE("At least 95% of the monsters' attacks and saving throws work in one click") {
  int all = 0;
  int working = 0;
  std::string misses;
  for (const JsonNode& source : JsonNode::parse(content::srd::monsters()).items()) {
    const StatBlock* monster = content::find(content::monsters(), id_from(source["name"].text()));
    if (monster == nullptr) continue;
    for (const std::string section : {"actions", "reactions", "legendary_actions"}) {
      for (const JsonNode& action : source[section].items()) {
        const std::string text = action["desc"].text();
        if (text.find("to hit") == std::string::npos &&
            text.find("saving throw") == std::string::npos)
          continue;
        Result<> works;
        for (const Figures& choice : choices_of(action)) {
          if (works) works = check_works(*monster, choice, section == "legendary_actions");
        }
        ++all;
        if (works) ++working;
        if (!works)
          misses += fmt::format("\n{}, {}: {}", monster->name, action["name"].text(),
                                works.error().reason);
      }
    }
  }
  MESSAGE(working, " of ", all, " work.", misses);
  REQUIRE(all > 600);
  CHECK(100 * working >= 95 * all);
}
