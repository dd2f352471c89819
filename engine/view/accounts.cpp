#include "engine/view/accounts.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/combat/attacking.hpp"
#include "protocol/listing.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

using protocol::Fact;

bool is_seen(const Viewpoint& seat, const Creature* creature) {
  const auto known = creature != nullptr ? seat.acquaintance(creature->id) : std::nullopt;
  return known && known->seen;
}

/// What passes for an object seems to do nothing, and to feel nothing.
bool is_watched(const Viewpoint& seat, const Creature& creature) {
  return seat.commands(creature) || (is_seen(seat, &creature) && !creature.appearance().object);
}

bool rolls_openly(const Viewpoint& seat, const Creature& creature) {
  return seat.commands(creature) || creature.is_with_party() ||
         (seat.game().rules().numbers_show && is_watched(seat, creature));
}

std::string name_of(const Viewpoint& seat, const Creature* creature, const char* otherwise) {
  if (creature != nullptr && seat.is_dm())
    return seat.numbered({creature->scene, creature->name, creature->id});
  const auto known = creature != nullptr ? seat.acquaintance(creature->id) : std::nullopt;
  return (known ? seat.name_for(*known) : std::nullopt).value_or(otherwise);
}

bool is_told(const Viewpoint& seat, const Doing& doing) {
  const Creature& subject = *doing.subject;
  switch (doing.audience) {
    case Audience::dm: return seat.is_dm();
    case Audience::holder: return seat.commands(subject);
    case Audience::friends: return seat.commands(subject) || subject.is_with_party();
    case Audience::onlookers: break;
  }
  return is_watched(seat, subject) || (doing.roll && subject.is_with_party()) ||
         (doing.is_felt && is_watched(seat, *doing.object));
}

std::optional<Fact> perceived(const Viewpoint& seat, const Doing& doing) {
  if (!is_told(seat, doing)) return {};
  const Creature& subject = *doing.subject;
  const bool is_open = rolls_openly(seat, subject);
  Fact fact{.text = fmt::format(
                "{} {}", name_of(seat, &subject, "Someone"),
                is_open ? doing.predicate : doing.plain_predicate.value_or(doing.predicate))};
  // A sentence that is whole without its object leaves out one that the seat does not know of.
  if (doing.object != nullptr && (doing.link == " " || seat.acquaintance(doing.object->id)))
    fact.text += fmt::format("{}{}", doing.link, name_of(seat, doing.object, "something"));
  if (is_watched(seat, subject) || is_seen(seat, doing.object)) fact.text += doing.outcome;
  fact.text += '.';
  if (is_open) fact.roll = doing.roll;
  if (seat.commands(subject)) fact.reasons = doing.reasons;
  if (doing.audience == Audience::dm) fact.at = subject.stance.at;
  if (seat.is_dm() && doing.dc) fact.reasons.push_back(fmt::format("DC {}", *doing.dc));
  return fact;
}

std::vector<std::string> reasons_for(const Viewpoint& seat, const Attacking& attack) {
  const Blow& blow = *attack.blow;
  std::vector<std::string> reasons;
  if (seat.commands(*attack.attacker))
    reasons = seat.is_dm() ? blow.attack.value().reasons : blow.known_reasons;
  if (!is_seen(seat, attack.target)) return reasons;
  // Cover may come from a creature or a wall that only the attacker knows of.
  const bool knows_cover = seat.commands(*attack.attacker);
  if (knows_cover && blow.cover != Cover::none)
    reasons.push_back(protocol::name_of(blow.cover) + " cover");
  if (knows_numbers_of(seat, *attack.target)) {
    const int untold =
        knows_cover ? 0 : bonus_of(seat.game().rules(), blow.cover) + blow.armour_class;
    reasons.push_back(fmt::format("AC {}", attack.armour_class.value() - untold));
  }
  return reasons;
}

/// An empty square, and a miss on what the seat does not see, read the same.
std::optional<Fact> perceived(const Viewpoint& seat, const Attacking& attack) {
  const Creature& attacker = *attack.attacker;
  const Blow& blow = *attack.blow;
  const bool sees_target = is_seen(seat, attack.target);
  const bool sees_attacker = is_seen(seat, &attacker);
  if (!sees_target && !sees_attacker && !attacker.is_with_party()) return {};

  const bool names_target = sees_target || (!blow.guessed && seat.commands(attacker));
  Fact fact{.text = fmt::format("{} attacks {}", name_of(seat, &attacker, "Someone"),
                                name_of(seat, names_target ? attack.target : nullptr, "something")),
            .reasons = reasons_for(seat, attack)};
  const bool is_friend = seat.commands(attacker) || attacker.is_with_party();
  if (is_friend) {
    fact.text += " with " + attack.power->name;
  } else if (sees_attacker && !attack.power->attack.value().spell) {
    fact.text += " with " + plain_name(attack.power->name);
  }
  if (sees_target || seat.commands(attacker)) {
    const char* hit = blow.critical ? ": a critical hit" : ": a hit";
    fact.text += blow.misses ? ": a miss" : hit;
  }
  fact.text += '.';
  if (rolls_openly(seat, attacker)) fact.roll = blow.attack.value().result;
  return fact;
}

std::optional<Fact> perceived(const Viewpoint& seat, const Dealing& dealing) {
  const Creature* dealer = dealing.dealer;
  const Creature* target = dealing.target;
  const bool is_open = dealer != nullptr && rolls_openly(seat, *dealer) &&
                       (target == nullptr || is_seen(seat, target) ||
                        (seat.commands(*dealer) && seat.acquaintance(target->id)));
  if ((!is_open && !seat.is_dm()) || (dealer == nullptr && dealing.roll.terms.empty())) return {};
  return Fact{.text = fmt::format("{} rolls for {}.", name_of(seat, dealer, "The DM"),
                                  boost::to_lower_copy(dealing.roll.comment.value())),
              .roll = dealing.roll};
}

/// An enemy's defences stay secret, so its number is the one from before them.
std::optional<Fact> perceived(const Viewpoint& seat, const Wounding& wounding) {
  const Creature& victim = *wounding.victim;
  if (!is_watched(seat, victim)) return {};
  std::vector<std::string_view> types;
  for (const DamageType type : wounding.types) types.emplace_back(protocol::name_of(type));
  const bool is_exact = victim.is_with_party() || knows_numbers_of(seat, victim);
  const int amount = is_exact ? wounding.taken : wounding.dealt;
  return Fact{.text = fmt::format("{} {} {} {}{}damage.", name_of(seat, &victim, "Someone"),
                                  is_exact ? "takes" : "is dealt", amount, listed(types),
                                  types.empty() ? "" : " "),
              .reasons = is_exact ? wounding.reasons : std::vector<std::string>{},
              .at = victim.stance.at,
              .hit_points = -amount};
}

std::optional<Fact> perceived(const Viewpoint& seat, const Healing& healing) {
  const Creature& patient = *healing.patient;
  if (!is_watched(seat, patient)) return {};
  const std::string name = name_of(seat, &patient, "Someone");
  if (!patient.is_with_party() && !knows_numbers_of(seat, patient))
    return healing.regained > 0 ? std::optional{Fact{.text = name + " is healed."}} : std::nullopt;
  return Fact{.text = fmt::format("{} regains {} hit point{}.", name, healing.regained,
                                  healing.regained == 1 ? "" : "s"),
              .at = patient.stance.at,
              .hit_points = healing.regained};
}

}  // namespace

std::optional<Fact> fact_of(const Viewpoint& seat, const Happening& happening) {
  return std::visit([&](const auto& typed) { return perceived(seat, typed); }, happening);
}

bool knows_numbers_of(const Viewpoint& seat, const Creature& creature) {
  return seat.commands(creature) ||
         (seat.game().rules().numbers_show && is_watched(seat, creature));
}

std::string name_known_to(const Game& game, const Creature& knower, const Creature& other) {
  return name_of(knower.holder ? Viewpoint{game, *knower.holder} : Viewpoint::of_dm(game), &other,
                 "Someone");
}

std::string plain_name(const std::string& name) {
  return name.substr(0, name.find(" ("));
}

}  // namespace earshot
