#include "engine/view/rules_view.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "engine/combat/exhaustion.hpp"
#include "engine/view/queries.hpp"

namespace earshot {
namespace {

constexpr std::size_t most_named = 20;

std::string in_words(const OptionValue& value) {
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
  const auto* number = std::get_if<int>(&value);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(value);
}

Article as_played(Article article, const Rules& rules) {
  for (const auto& [name, value] : rules.options)
    boost::replace_all(article.text, '{' + name + '}', in_words(value));
  for (const protocol::HouseRule& rule : rules.house_rules) {
    if (article.options.contains(rule.option))
      article.text += fmt::format("\n\n**At this table ({}):** {}", rule.label, rule.text);
  }
  return article;
}

std::string exhaustion_in_words(const Rules& rules, const Creature& creature) {
  const int count = exhaustion_of(rules, creature);
  return fmt::format("{} {}{}", count, rules.exhaustion.unit, count == 1 ? "" : "s");
}

void add_exhaustion(std::vector<std::string>& lines, const Creature& creature, const Rules& before,
                    const Rules& after) {
  if (creature.vitals.exhaustion == 0 || creature.conditions.contains("dead") ||
      before.exhaustion.steps == after.exhaustion.steps)
    return;
  const bool is_at_the_end = exhaustion_of(after, creature) == after.exhaustion.fatal();
  lines.push_back(fmt::format("{}'s exhaustion of {} counts as {} on the new scale.{}",
                              creature.name, exhaustion_in_words(before, creature),
                              exhaustion_in_words(after, creature),
                              is_at_the_end ? " It lives, and dies of any more." : ""));
  const auto& steps = after.exhaustion.steps;
  if (!is_at_the_end &&
      steps.at(exhaustion_of(after, creature) - 1).effects.contains(Effect::frail))
    lines.back() +=
        " That halves its hit point maximum, to which it falls with the next change to it.";
}

void add_conditions(std::vector<std::string>& lines, const Creature& creature, const Rules& before,
                    const Rules& after) {
  Ids conditions = creature.conditions;
  for (const Influenced& one : creature.influences)
    conditions.insert(one.influence.conditions.begin(), one.influence.conditions.end());
  for (const std::string& id : conditions) {
    const Condition* was = before.condition(id);
    const Condition* is = after.condition(id);
    if (was == is || (was != nullptr && is != nullptr && *was == *is)) continue;
    if (is == nullptr) {
      lines.push_back(
          fmt::format("{} stays {}, which does nothing until the rules have that condition again.",
                      creature.name, id));
    } else if (const int level = level_of(*is, creature); level > 0) {
      lines.push_back(fmt::format("{} is {} at level {}.", creature.name, id, level));
    } else {
      lines.push_back(fmt::format("{} is {} as the new rules have it.{}", creature.name, id,
                                  creature.levels.contains(id) ? " Its level is kept." : ""));
    }
  }
}

}  // namespace

Result<Ruleset> edited_rules(const Game& game, const protocol::EditTable& edit) {
  const Rulebook& rulebook = game.rulebook();
  auto ruleset = edit.file ? rulebook.read(*edit.file) : game.world().get<Settings>().rules();
  if (!ruleset) return ruleset;
  ruleset->extends = edit.ruleset.value_or(ruleset->extends);
  if (edit.reset.value_or(false)) ruleset->options.clear();
  for (const auto& [option, value] : edit.options.value_or(Options{}))
    ruleset->options[option] = value;
  return rulebook.rules_of(*ruleset).map([&](const Rules&) { return rulebook.tidied(*ruleset); });
}

protocol::RulesChange change_to(const Game& game, const Rules& after) {
  const Rules& before = game.rules();
  protocol::RulesChange change;
  for (const protocol::OptionInfo& option : after.option_infos) {
    const OptionValue& was = before.options.at(option.name);
    const OptionValue& is = after.options.at(option.name);
    if (was == is) continue;
    change.changes.push_back(
        fmt::format("{}: {}, in place of {}.", option.label, in_words(is), in_words(was)));
    const bool was_in_force =
        std::ranges::count(before.house_rules, option.name, &protocol::HouseRule::option) > 0;
    if (option.on_change && was_in_force) change.consequences.push_back(*option.on_change);
  }

  std::vector<std::string> lines;
  for (const Creature& creature : game.world().all<Creature>()) {
    add_exhaustion(lines, creature, before, after);
    add_conditions(lines, creature, before, after);
    if (creature.light && before.light_source(*creature.light) != nullptr &&
        after.light_source(*creature.light) == nullptr)
      lines.push_back(
          fmt::format("{} keeps its {}, which sheds no light until the rules have it again.",
                      creature.name, *creature.light));
  }
  if (const std::size_t all = lines.size(); all > most_named) {
    lines.resize(most_named);
    lines.push_back(fmt::format("There are {} more of the kind.", all - most_named));
  }
  std::ranges::move(lines, std::back_inserter(change.consequences));
  return change;
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadRules& /*query*/) {
  const Rules& rules = seat.game().rules();
  const Supplement& added = rules.additions;
  protocol::TableRules found{.name = rules.name,
                             .description = rules.description,
                             .house_rules = rules.house_rules,
                             .conditions = added.conditions,
                             .lights = added.lights,
                             .items = added.items};
  if (seat.is_dm()) {
    found.tables = rules.tables;
    found.file = seat.game().rulebook().write(seat.world().get<Settings>().rules());
  }
  return found;
}

Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::PreviewRules& query) {
  return edited_rules(dm.game(), query.edit)
      .and_then(dm.game().rulebook().rules_of)
      .map([&](const Rules& after) { return change_to(dm.game(), after); });
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadReference& /*query*/) {
  const Rules& rules = seat.game().rules();
  protocol::Reference found{.terrains = rules.terrains};
  for (const Article& article : rules.articles) found.articles.push_back(as_played(article, rules));
  if (seat.is_dm()) {
    found.traps = rules.traps;
    found.objects = rules.objects;
  }
  return found;
}

}  // namespace earshot
