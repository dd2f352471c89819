// The steps that use what is on a creature's sheet.

#include <algorithm>
#include <array>

#include "server/scenario/choices.hpp"
#include "server/scenario/fight_verbs.hpp"
#include "server/scenario/items.hpp"

namespace earshot::scenario {
namespace {

constexpr const char* usual_weapon = "sword";

protocol::Act aimed(Session& session, const std::string& who, const std::string& action,
                    const std::optional<std::string>& target,
                    const std::optional<Numbers>& square) {
  protocol::Act act{session.handle_of(who), action};
  if (target) act.target = session.handle_of(*target, "target");
  if (square) act.square = square_of(*square, "square");
  return act;
}

template <class AimOrAttack>
protocol::Act attack_of(Session& session, const AimOrAttack& step) {
  if (step.target.has_value() == step.square.has_value())
    throw Mistake{R"(It needs either "target" or "square".)"};
  return aimed(session, step.who, step.weapon.value_or(usual_weapon), step.target, step.square);
}

/// Takes the action, and reads what came of it from the DM's log.
Result<Struck> strike(Session& session, const protocol::Act& act) {
  return carry_out(session, act).map([&](Nothing) {
    Struck struck{.provokes = session.offered_but(act.creature)};
    for (const protocol::Fact& fact : session.facts()) {
      struck.critical = struck.critical || fact.text.ends_with(": a critical hit.");
      struck.hit = struck.hit || struck.critical || fact.text.ends_with(": a hit.");
      struck.damage -= std::min(0, fact.hit_points.value_or(0));
    }
    return struck;
  });
}

/// A choice whose id cannot be known beforehand, such as a roll's, goes by words of its label.
std::string id_of_choice(Session& session, const protocol::Act& act, const std::string& written) {
  for (const protocol::Offer& offer : session.sheet_of(act.creature).offers) {
    if (offer.action != act.action ||
        std::ranges::count(offer.choices, written, &protocol::Term::id) > 0)
      continue;
    Names labels;
    std::ranges::transform(offer.choices, std::back_inserter(labels), &protocol::Term::label);
    if (const auto place = choice_among(labels, written)) return offer.choices.at(*place).id;
  }
  return written;
}

void supply(Session& session, Handle creature, const Item& item) {
  Statistics statistics = session.sheet_of(creature).statistics;
  const auto is_it = [&](const Item& owned) { return owned.name == item.name && owned.count > 0; };
  if (std::ranges::any_of(statistics.inventory, is_it)) return;
  std::erase_if(statistics.inventory, [&](const Item& owned) { return owned.name == item.name; });
  statistics.inventory.push_back(item);
  session.run(protocol::EditStatistics{creature, {"inventory"}, std::move(statistics)});
}

}  // namespace

Result<Aimed> perform(Session& session, const Aim& step) {
  const auto done = session.ask_out_of_turn(protocol::Preview{attack_of(session, step)});
  if (!done) return refusal_of(done);
  const auto& forecast = std::get<protocol::Forecast>(done->finding.value());
  if (forecast.prospects.empty()) return refuse("{}", forecast.barred.value_or("It is no attack."));
  const protocol::Prospect& prospect = forecast.prospects.front();
  return Aimed{.allowed = !forecast.barred,
               .mode = prospect.mode,
               .bonus = prospect.bonus,
               .ac = prospect.armour_class,
               .cover_dc = prospect.cover_dc.value_or(0),
               .reasons = prospect.reasons};
}

Result<Struck> perform(Session& session, const Attack& step) {
  protocol::Act act = attack_of(session, step);
  act.faces = step.faces;
  return strike(session, act);
}

Result<Struck> perform(Session& session, const Act& step) {
  protocol::Act act = aimed(session, step.who, step.action, step.target, step.square);
  if (step.more_targets) act.more_targets = session.handles_of(*step.more_targets, "more_targets");
  if (step.group) act.group = session.handles_of(*step.group, "group");
  if (step.point) act.point = point_of(*step.point, "point");
  act.level = step.level;
  if (step.choice) act.choice = id_of_choice(session, act, *step.choice);
  return strike(session, act);
}

Result<Struck> perform(Session& session, const UseItem& step) {
  const Item item = item_called(session, step.item, "item");
  if (!item.power)
    throw Mistake{R"("item" names one that has no use in the rules: "{}".)", step.item};
  supply(session, session.handle_of(step.who), item);
  const auto spills = std::ranges::find_if(
      item.powers, [](const Power& power) { return power.spills.has_value(); });
  const Power& power = step.square && spills != item.powers.end() ? *spills : *item.power;
  const auto target = step.square ? step.target : step.target.value_or(step.who);
  return strike(session, aimed(session, step.who, power.id, target, step.square));
}

Result<Mounted> perform(Session& session, const Mount& step) {
  return carry_out(session, aimed(session, step.who, "mount", step.target, {})).map([&](Nothing) {
    const std::vector<Feature> notes = session.sheet_of(session.handle_of(step.who)).notes;
    return Mounted{std::ranges::count(notes, Feature{"Mount", "Controlled"}) > 0};
  });
}

Result<Tested> perform(Session& session, const Test& step) {
  protocol::RollTest call{
      .creatures = {session.handle_of(step.who)},
      .test = {.ability = step.ability, .skill = step.skill, .save = step.save.value_or(false)},
      .mode = step.mode,
      .dc = step.dc};
  if (step.against) {
    call.against = protocol::Contest{session.handle_of(step.against->who, "against.who"),
                                     {.skill = step.against->skill}};
  }
  return carry_out(session, call).map([&](Nothing) {
    // An opponent rolls first.
    const std::vector<protocol::Fact> facts = session.facts();
    const auto own =
        std::ranges::find_if(facts.rbegin(), facts.rend(),
                             [](const protocol::Fact& fact) { return fact.roll.has_value(); });
    if (own == facts.rend()) throw std::logic_error{"The DM's log has no roll."};
    Tested tested{own->roll.value().total};
    if (step.dc || step.against) tested.success = own->text.ends_with(", and succeeds.");
    return tested;
  });
}

}  // namespace earshot::scenario
