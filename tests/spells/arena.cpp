#include "arena.hpp"

#include <algorithm>
#include <stdexcept>

#include "rulesets/content/content.hpp"

namespace earshot::test {

using namespace protocol;

StatBlock dummy(const std::string& kind, int hit_points) {
  return {.name = "Dummy",
          .icon = "person",
          .statistics = {.kind = kind, .overrides = Overrides{.max_hit_points = hit_points}}};
}

StatBlock mage(const std::vector<std::string>& spells, int level) {
  StatBlock block = dummy();
  block.statistics.level = level;
  block.statistics.abilities = {{Ability::intelligence, 16}};
  block.statistics.overrides->slots = std::vector(9, 9);
  for (const std::string& id : spells) block.statistics.spells.push_back({.id = id});
  return block;
}

StatBlock adventurer(const std::string& its_class, int level,
                     const std::vector<std::string>& items) {
  StatBlock block = dummy();
  block.statistics.character_class = its_class;
  block.statistics.level = level;
  block.statistics.abilities = {{Ability::strength, 16}, {Ability::dexterity, 16}};
  for (const std::string& id : items)
    block.statistics.inventory.emplace_back(content::items().at(id)).equipped = true;
  return block;
}

Act toward(Square square) {
  return {.point = centre_of(square)};
}

Arena::Arena(const StatBlock& hero, const StatBlock& foe, Brightness ambient)
    : Evening{field(ambient)} {
  fix_dice([this](int sides) { return sides == 20 ? d20 : sides; });
  add("Hero", {5, 5}, hero, Side::party);
  add("Foe", {6, 5}, foe);
  player_ = &join("Player", "Hero");
}

void Arena::add(const std::string& name, Square at, const StatBlock& block, Side side) {
  run(dm(), PlaceCreature{.scene = dm().scene.value(),
                          .at = at,
                          .details = {.name = name, .side = side, .idle = false},
                          .block = block});
}

Act Arena::deed(const std::string& user, const std::string& action,
                const std::vector<std::string>& targets, Act how) {
  const Tab& tab = user == "Hero" ? player() : dm();
  how.creature = tab.handle(user);
  how.action = action;
  for (const std::string& name : targets) {
    if (!how.target) {
      how.target = tab.handle(name);
      continue;
    }
    if (!how.more_targets) how.more_targets.emplace();
    how.more_targets->push_back(tab.handle(name));
  }
  return how;
}

void Arena::use(const std::string& action, const std::vector<std::string>& targets,
                const Act& how) {
  run(player(), deed("Hero", action, targets, how));
  // The foe stands in for any target, so it accepts a spell that is only for the willing.
  for (const auto& [handle, prompt] : std::map{dm().view.prompts}) {
    if (prompt.choices.front() == "Willing") run(dm(), AnswerPrompt{handle, "Willing"});
  }
}

std::string Arena::refusal_to_use(const std::string& action,
                                  const std::vector<std::string>& targets, const Act& how) {
  return refusal(player(), deed("Hero", action, targets, how));
}

void Arena::use_on_foe(const std::string& action, std::optional<int> slot) {
  const std::optional<Aim> aim = offer(action).value().aim;
  Act how = aim == Aim::point ? toward(dm().square_of("Foe")) : Act{};
  how.level = slot;
  if (aim == Aim::target || aim == Aim::foe) how.target = player().handle("Foe");
  use(action, {}, how);
}

void Arena::have(const std::string& user, const std::string& action,
                 const std::vector<std::string>& targets) {
  run(dm(), deed(user, action, targets));
}

void Arena::accept() {
  if (player().view.prompts.size() != 1) throw std::runtime_error{"There is not one prompt."};
  const auto [handle, prompt] = *player().view.prompts.begin();
  run(player(), AnswerPrompt{handle, prompt.choices.at(0)});
}

void Arena::start_fight(const std::vector<std::string>& names) {
  RollInitiative command;
  int initiative = 20;
  for (const std::string& name : names)
    command.entrants.push_back({.creatures = {dm().handle(name)}, .initiative = initiative--});
  run(dm(), command);
}

void Arena::end_turn(int times) {
  for (int turn = 0; turn < times; ++turn) {
    const TurnOrder& order = dm().view.order;
    const auto rank = std::ranges::find(order.ranks, true, &Rank::current);
    if (rank == order.ranks.end()) throw std::runtime_error{"It is nobody's turn."};
    run(dm(), EndTurn{rank->creatures.at(0), order.round.value()});
  }
}

void Arena::hurt(const std::string& name, int amount, DamageType type) {
  run(dm(), Affect{.creatures = {dm().handle(name)},
                   .impact = {.damage = {{std::to_string(amount), type}}}});
}

FullSheet Arena::sheet(const std::string& name) {
  return std::get<FullSheet>(ask(dm(), ReadSheet{dm().handle(name)}).value().finding.value());
}

std::optional<Offer> Arena::offer(const std::string& action) {
  const std::vector<Offer> offers = sheet("Hero").offers;
  const auto found = std::ranges::find(offers, action, &Offer::action);
  return found == offers.end() ? std::nullopt : std::optional{*found};
}

int Arena::most_targets(const std::string& action, std::optional<int> slot) {
  const Offer its = offer(action).value();
  const auto choice = std::ranges::find(its.slots, slot.value_or(0), &SlotChoice::level);
  return choice == its.slots.end() ? its.targets : choice->targets;
}

int Arena::lost(const std::string& name) {
  const FullSheet its = sheet(name);
  return its.derived.max_hit_points - its.vitals.hit_points;
}

int Arena::carried(const std::string& item) {
  const std::vector<Item> inventory = sheet("Hero").statistics.inventory;
  const auto found = std::ranges::find(inventory, item, &Item::name);
  return found == inventory.end() ? 0 : found->count;
}

Ids Arena::conditions(const std::string& name) {
  Ids all = dm().token(name).sheet.value().conditions;
  for (InfluenceInfo& one : sheet(name).influences) all.merge(one.influence.conditions);
  return all;
}

Ids Arena::influences(const std::string& name) {
  Ids names;
  for (const InfluenceInfo& one : sheet(name).influences) names.insert(one.influence.name);
  return names;
}

Mode Arena::mode_of(const std::string& attacker, const std::string& target) {
  const Act punch{.creature = dm().handle(attacker),
                  .action = "unarmed-strike",
                  .target = dm().handle(target),
                  .ruling = Ruling{.regardless = true}};
  const auto forecast = std::get<Forecast>(ask(dm(), Preview{punch}).value().finding.value());
  return forecast.prospects.at(0).mode.value_or(Mode::normal);
}

int Arena::total_of(const std::string& name, const Test& test) {
  run(dm(), RollTest{.creatures = {dm().handle(name)}, .test = test});
  for (const Fact& fact : std::get<Account>(dm().view.log.rbegin()->second.event).facts) {
    if (fact.roll) return static_cast<int>(fact.roll->total);
  }
  throw std::runtime_error{"Nothing was rolled."};
}

}  // namespace earshot::test
