// The steps that change a table's rules, use what they add, and read what they have said.

#include <algorithm>

#include <fmt/format.h>

#include "server/scenario/items.hpp"
#include "server/scenario/rule_verbs.hpp"

namespace earshot::scenario {
namespace {

Found those_with(Names lines, const std::optional<std::string>& words) {
  std::erase_if(lines, [&](const std::string& line) {
    return words && line.find(*words) == std::string::npos;
  });
  return {static_cast<int>(lines.size()), std::move(lines)};
}

std::string text_of(const protocol::Fact& fact) {
  if (fact.reasons.empty()) return fact.text;
  return fmt::format("{} [{}]", fact.text, fmt::join(fact.reasons, "; "));
}

}  // namespace

Result<Nothing> perform(Session& session, const Give& step) {
  const Handle creature = session.handle_of(step.who);
  Statistics statistics = session.sheet_of(creature).statistics;
  for (const auto& [id, count] : step.items) {
    Item item = item_called(session, id, "items");
    std::erase_if(statistics.inventory, [&](const Item& owned) { return owned.name == item.name; });
    item.count = count;
    if (count != 0) statistics.inventory.push_back(std::move(item));
  }
  return carry_out(session,
                   protocol::EditStatistics{creature, {"inventory"}, std::move(statistics)});
}

Result<Nothing> perform(Session& session, const Judge& step) {
  protocol::Judge word{
      .judgement = step.judgement, .scene = session.cast().scene, .choice = step.choice};
  if (step.who) word.creatures = {session.handle_of(*step.who)};
  return carry_out(session, word);
}

Result<Drawn> perform(Session& session, const RollTable& step) {
  protocol::RollTable roll{.table = step.table};
  if (step.who) roll.creature = session.handle_of(*step.who);
  return carry_out(session, roll).map([&](Nothing) {
    const protocol::Fact& drawn = session.event<protocol::Account>().facts.at(0);
    return Drawn{drawn.roll.value().total, drawn.text};
  });
}

Result<Changed> perform(Session& session, const ChangeRules& step) {
  protocol::EditTable edit{.options = step.options, .ruleset = step.ruleset, .reset = step.reset};
  if (step.toml) edit.file = file_of(*step.toml);
  const auto preview = session.ask(protocol::PreviewRules{{}, edit});
  if (!preview) return refusal_of(preview);
  return carry_out(session, edit).map([&](Nothing) {
    const auto& change = std::get<protocol::RulesChange>(preview->finding.value());
    Changed changed{change.changes, change.consequences};
    for (const protocol::HouseRule& rule : session.rules().house_rules)
      changed.house_rules.insert(rule.option);
    return changed;
  });
}

Result<Found> perform(Session& session, const Log& step) {
  const SeatId reader = step.who ? session.actor(*step.who).seat.value() : founding_seat;
  Names lines;
  for (const auto& [number, line] : session.view_of(reader).log) {
    if (line.struck) continue;
    if (const auto* narration = std::get_if<protocol::Narration>(&line.event))
      lines.push_back(narration->text);
    if (const auto* roll = std::get_if<protocol::Roll>(&line.event))
      lines.push_back(fmt::format("{} rolls {}. [{}]", roll->roller, roll->result.total,
                                  roll->result.comment.value_or(roll->result.formula)));
    if (const auto* account = std::get_if<protocol::Account>(&line.event))
      std::ranges::transform(account->facts, std::back_inserter(lines), text_of);
  }
  return those_with(std::move(lines), step.find);
}

Result<Found> perform(Session& session, const Asked& step) {
  return those_with(session.asked(), step.find);
}

}  // namespace earshot::scenario
