#include "engine/play/activities.hpp"

#include "engine/combat/actions.hpp"
#include "engine/combat/aiming.hpp"
#include "engine/combat/castings.hpp"
#include "engine/combat/manoeuvres.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/using.hpp"
#include "engine/play/hiding.hpp"
#include "engine/play/searching.hpp"
#include "engine/play/speaking.hpp"
#include "engine/rules/extensions.hpp"

namespace earshot {
namespace {

using protocol::Aim;
using protocol::OfferKind;

/// It starts the id of the action that ends one of a creature's spells.
constexpr std::string_view ending = "end/";

using Suits = Activity::Suits;
constexpr Suits always = Activity::always;

bool is_optional_on(const Combatant& self) {
  return self.game().rules().optional_actions;
}
bool is_hiding(const Combatant& self) {
  return self.creature().hiding.has_value();
}
bool is_peeking(const Combatant& self) {
  return self.creature().stance.peek.has_value();
}
template <bool silent>
bool is_incorporeal(const Combatant& self) {
  return (self.has_trait("incorporeal") || self.is(Effect::incorporeal)) &&
         self.creature().silent == silent;
}
bool can_stand_up(const Combatant& self) {
  return self.creature().conditions.contains(prone) && self.speed() > 0_ft;
}
bool is_upright(const Combatant& self) {
  return !self.is(Effect::lying);
}
bool can_lie_still(const Combatant& self) {
  return self.statistics().false_appearance && !self.creature().disguise;
}
bool has_hit_dice(const Combatant& self) {
  const Vitals& vitals = self.creature().vitals;
  return vitals.resting && vitals.hit_dice_spent < self.derived().hit_dice.count;
}
/// A form that a spell has laid on it ends only with that spell.
bool can_revert(const Combatant& self) {
  const auto* profile = self.game().world().find<Profile>(self.creature().id);
  return profile != nullptr && profile->beneath && !profile->beneath->casting;
}
bool is_dying_without_turns(const Combatant& self) {
  return life_of(self.creature()) == Life::dying && !is_in_fight(self);
}
bool is_bound(const Combatant& self) {
  return bond_on(self.creature()) != nullptr;
}
template <Effect effect>
bool binds_any(const Combatant& self) {
  return !bound_to(self.game().world(), self.creature(), effect).empty();
}

constexpr Activity action(std::string_view id, std::string_view label, std::string_view hint,
                          decltype(Activity::perform) perform, std::optional<Aim> aim = {},
                          Suits suits = always) {
  return {id, label, hint, perform, OfferKind::action, Cost::action, aim, suits};
}

constexpr Activity manoeuvre(std::string_view id, std::string_view label, std::string_view hint,
                             decltype(Activity::perform) perform, Cost cost, Suits suits = always) {
  return {id,
          label,
          hint,
          perform,
          OfferKind::manoeuvre,
          cost,
          Aim::target,
          suits,
          Effect::incapacitated};
}

constexpr Activity for_dm(Activity activity) {
  activity.dm_only = true;
  return activity;
}

constexpr std::array activities{
    action("hide", "Hide", "Roll Stealth to hide from those who cannot see you.", hide),
    action("hide-from-all", "Hide from all", "Roll Stealth, and hide from your own side too.",
           hide_from_all),
    action("search", "Search", "Roll Perception for hiders, secret doors and traps.", search),
    action("dash", "Dash", "Move as far again this turn.", dash, {}, is_in_fight),
    action("disengage", "Disengage", "Provoke no opportunity attacks this turn.", disengage, {},
           is_in_fight),
    action("dodge", "Dodge", "Attacks that you see have disadvantage until your next turn.", dodge),
    action("help", "Help", "Give advantage on a friend's check, or on an attack against a foe.",
           help, Aim::target),
    action("ready", "Ready", "Keep an action or a move for your reaction.", ready, Aim::offer),
    action("use-object", "Use an object", "Handle something that takes more than a moment.",
           use_object, {}, is_in_fight),
    action("first-aid", "First aid", "Stabilise the dying with a Medicine check.", give_first_aid,
           Aim::target),
    action("escape", "Escape", "Break free of what holds you.", escape, {}, is_bound),
    action("dislodge", "Shake off", "Throw off what clings to you.", dislodge, {},
           binds_any<Effect::clinging>),

    manoeuvre("grapple", "Grapple", "Hold it fast, and drag it with you.", grapple, Cost::attack),
    manoeuvre("shove", "Shove", "Push it 5 ft away.", shove, Cost::attack),
    manoeuvre("knock-prone", "Knock prone", "Shove it to the ground.", knock_prone, Cost::attack),
    manoeuvre("shove-aside", "Shove aside", "Push it 5 ft to the side, at disadvantage.",
              shove_aside, Cost::attack, is_optional_on),
    manoeuvre("disarm", "Disarm", "Knock its weapon from its grasp.", disarm, Cost::attack,
              is_optional_on),
    manoeuvre("climb-onto", "Climb onto", "Cling to a creature two sizes larger.", climb_onto,
              Cost::action, is_optional_on),
    manoeuvre("mark", "Mark",
              "Have a free opportunity attack, with advantage, on one you have hit.", mark,
              Cost::free, is_optional_on),
    manoeuvre("overrun", "Overrun", "Force your way through its space.", overrun, Cost::action,
              is_optional_on),
    manoeuvre("tumble", "Tumble", "Slip through its space.", tumble, Cost::action, is_optional_on),

    stance("stop-hiding", "Stop hiding", "Give up your Stealth total.", stop_hiding, is_hiding),
    for_dm(stance("allow-hiding", "Allow hiding",
                  "Rule that there is something to hide behind here.", allow_hiding, always,
                  Effect::incapacitated)),
    stance("peek", "Peek", "Lean into a square beside you, and look from there.", peek, always,
           Effect::immobile, Aim::square_beside),
    stance("lean-back", "Lean back", "Stop peeking.", lean_back, is_peeking),
    stance("point-out", "Point out", "Call out where a creature is.", point_out, always,
           Effect::mute, Aim::target),
    stance("fall-silent", "Fall silent", "Move without any sound.", switch_silence,
           is_incorporeal<false>, Effect::incapacitated),
    stance("make-sound", "Make sound", "Be heard again.", switch_silence, is_incorporeal<true>,
           Effect::incapacitated),
    stance("stand-up", "Stand up", "It takes half of your movement.", stand_up, can_stand_up),
    stance("drop-prone", "Drop prone", "Lie flat.", drop_prone, is_upright, Effect::immobile),
    stance("let-go", "Let go", "Release what you hold.", let_go, binds_any<Effect::held>),
    stance("lie-still", "Lie still", "Pass for an object.", lie_still, can_lie_still),
    stance("spend-hit-die", "Spend a Hit Die", "Regain hit points after a short rest.",
           spend_hit_die, has_hit_dice, Effect::incapacitated),
    stance("revert", "Revert", "Go back to your own form.", take_own_form, can_revert),
    stance("death-save", "Death save", "Outside a fight, roll one when the DM says.", cling_to_life,
           is_dying_without_turns),
};

const Activity* activity_called(const Rules& rules, std::string_view id) {
  const auto* found = std::ranges::find(activities, id, &Activity::id);
  if (found != activities.end()) return found;
  const auto added = std::ranges::find(rules.activities, id, &Activity::id);
  return added == rules.activities.end() ? nullptr : *added;
}

bool is_readied(const Combatant& self, const Activity& activity) {
  return has_readied(self.game().world(), self.creature(), activity.id);
}

Price price_of(const Combatant& self, const Activity& activity) {
  if (is_readied(self, activity)) return {Cost::reaction, activity.id};
  const bool may_be_quick = activity.perform == overrun || activity.perform == tumble;
  const bool is_quick = may_be_quick && !self.creature().spent.bonus_action;
  return {is_quick ? Cost::bonus_action : activity.cost, activity.id};
}

Result<> check_affordable(const Viewpoint& seat, const Combatant& self, const Activity& activity) {
  if (activity.barred_by) {
    if (auto free = check_free_of(*activity.barred_by, self, "do that"); !free) return free;
  }
  return check_price(self, price_of(self, activity), seat.is_dm());
}

Result<> check_target(const Viewpoint& seat, const Combatant& self, const Activity& activity,
                      const protocol::Act& act) {
  if (activity.aim != Aim::target || !activity.reach) return {};
  if (!act.target) return refuse("Choose a target.");
  const auto mark = mark_named(seat, self.creature(), *act.target);
  if (!mark) return refusal_of(mark);
  if (mark->creature == nullptr || mark->creature->id == self.creature().id)
    return refuse("Choose another creature, one whose place you know.");
  if (is_regardless(act)) return {};
  Power like{.name = std::string{activity.label}, .reach = activity.reach};
  if (activity.cost == Cost::attack) like.save.emplace();
  return check_mark(seat, self, like, *mark);
}

Result<> check_choice(const Viewpoint& seat, const Combatant& self, const Activity& activity,
                      const protocol::Act& act) {
  if (activity.choices == nullptr) return {};
  if (act.choice && entry_called(activity.choices(seat, self), *act.choice) != nullptr) return {};
  return refuse("That is not one of the choices for {}.", activity.label);
}

void add_offer(std::vector<protocol::Offer>& offers, const Viewpoint& seat, const Combatant& self,
               const Activity& activity) {
  if ((activity.dm_only && !seat.is_dm()) || !activity.suits(self)) return;
  std::vector<protocol::Term> choices;
  if (activity.choices != nullptr) {
    choices = activity.choices(seat, self);
    if (choices.empty()) return;
  }
  offers.push_back({.action = std::string{activity.id},
                    .label = std::string{activity.label},
                    .hint = std::string{activity.hint},
                    .kind = activity.kind,
                    .cost = cost_now(self, price_of(self, activity)),
                    .barred = reason_of(check_affordable(seat, self, activity)),
                    .aim = activity.aim,
                    .choices = std::move(choices)});
}

/// The latest of the creature's castings that the id would end.
const Casting* casting_ended_by(const Combatant& self, std::string_view id) {
  if (!id.starts_with(ending)) return nullptr;
  return latest_casting(self.game().world(), self.creature().id, id.substr(ending.size()));
}

}  // namespace

bool is_activity(const Rules& rules, std::string_view id) {
  return activity_called(rules, id) != nullptr;
}

bool can_be_readied(const Rules& rules, std::string_view id) {
  const Activity* activity = activity_called(rules, id);
  return activity != nullptr && activity->cost <= Cost::attack && activity->perform != ready;
}

std::vector<protocol::Offer> activities_for(const Viewpoint& seat, const Combatant& self) {
  std::vector<protocol::Offer> offers;
  if (is_figment(self.creature())) return offers;
  for (const Activity& activity : activities) add_offer(offers, seat, self, activity);
  for (const Activity* activity : seat.game().rules().activities)
    add_offer(offers, seat, self, *activity);
  for (const Casting* casting : castings_of(seat.world(), self.creature().id)) {
    std::string id = std::string{ending} + casting->spell;
    if (casting_ended_by(self, id) != casting) continue;
    offers.push_back({.action = std::move(id),
                      .label = "End " + casting->name,
                      .hint = casting->concentration ? "Stop concentrating." : "Dismiss the spell.",
                      .kind = OfferKind::stance});
  }
  return offers;
}

Result<std::string> check_activity(const Viewpoint& seat, const Combatant& self,
                                   const protocol::Act& act) {
  if (const Casting* casting = casting_ended_by(self, act.action)) return "end of " + casting->name;
  const Activity* activity = activity_called(seat.game().rules(), act.action);
  if (activity == nullptr) return refuse("There is no action called \"{}\".", act.action);
  if (activity->dm_only && !seat.is_dm()) return refuse("Only the DM can do that.");
  if (!activity->suits(self) || is_figment(self.creature()))
    return refuse("{} cannot do that now.", self.creature().name);
  return (is_regardless(act) ? Result<>{} : check_affordable(seat, self, *activity))
      .and_then([&] { return check_target(seat, self, *activity, act); })
      .and_then([&] { return check_choice(seat, self, *activity, act); })
      .map([&] { return std::string{activity->label}; });
}

Result<> perform_activity(Play& play, CreatureId id, const protocol::Act& act) {
  const Combatant self{play.game(), id};
  if (const Casting* casting = casting_ended_by(self, act.action)) {
    end_casting(play, casting->id);
    return {};
  }
  const Activity& activity = *activity_called(play.rules(), act.action);
  Creature creature = self.creature();
  if (!is_regardless(act)) creature.spent = after_paying(self, price_of(self, activity));
  if (is_readied(self, activity)) creature.readied.reset();
  const bool is_action = !is_regardless(act) && takes_action(self, price_of(self, activity));
  play.world().put(std::move(creature));
  if (!attempt(play, id, nullptr, is_action)) return {};
  return activity.perform(play, play.world().get<Creature>(id), act);
}

}  // namespace earshot
