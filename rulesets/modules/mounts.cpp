#include "rulesets/modules/mounts.hpp"

#include <array>

#include "engine/combat/actions.hpp"
#include "engine/combat/castings.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/goods.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

using protocol::OfferKind;

constexpr int clever_intelligence = 8;
constexpr const char* unwilling = "it will not have that";

/// What the seat can tell by looking.
Result<> check_looks(const Viewpoint& seat, const Creature& rider, const Creature& mount) {
  if (!sees(seat.game(), rider, mount) && !seat.commands(mount))
    return refuse("{} must see what it mounts.", rider.name);
  if (mount.size <= rider.size) return refuse("A mount must be larger than its rider.");
  if (mount.appearance().object) return refuse("An object is no mount.");
  if (seat.game().rules().is(Effect::lying, mount)) return refuse("It must be on its feet.");
  if (!seat.commands(mount) && !on_same_side(rider.side, mount.appearance().side))
    return refuse("It is not willing. The DM can say otherwise.");
  return {};
}

/// What only trying shows. Each is the end of a sentence about the rider.
std::optional<std::string> hindrance_to(const Play& play, const Creature& rider,
                                        const Creature& mount) {
  const World& world = play.game().world();
  const Statistics& own = statistics_of(world, rider.id);
  const Statistics& its = statistics_of(world, mount.id);
  if (!play.actor().commands(mount) && !on_same_side(rider.side, mount.side)) return unwilling;
  const Square from = rider.space().nearest_to(mount.stance.at);
  const Square to = mount.space().nearest_to(from);
  if (from != to &&
      !stride(play.stage(rider.scene).walls, Size::medium, {from, rider.stance.elevation}, to))
    return "something is in the way";
  if (weight_of(own, rider.size) + load_of(its) >
      capacity_of(its, mount.size, play.rules().pounds_per_strength))
    return "it cannot bear the weight";
  const bool is_exotic = its.speeds.contains(Gait::fly) || its.speeds.contains(Gait::swim);
  if (is_exotic && !carries(its, "saddle-exotic") && !carries(own, "saddle-exotic"))
    return "that takes an exotic saddle";
  return {};
}

Result<> mount(Play& play, const Creature& rider, const protocol::Act& act) {
  const Creature& steed = target_of(play, act);
  if (auto fit = check_looks(play.actor(), rider, steed); !fit) return fit;
  if (auto paid = spend_movement(play, rider, half_speed_of({play.game(), rider}), act, "Mounting");
      !paid)
    return paid;
  auto hindrance = is_regardless(act) ? std::nullopt : hindrance_to(play, rider, steed);
  if (steed.rider || steed.mount || steed.veiled != rider.veiled || is_figment(steed))
    hindrance = "there is no room on it";
  if (hindrance) {
    play.report(fmt::format("{} cannot mount {}: {}.", rider.name, steed.name, *hindrance));
    // The cause would tell of a stranger's sheet.
    if (!play.actor().commands(steed) && !steed.is_with_party()) hindrance = unwilling;
    play.tell_setback(fmt::format("{} tries to mount, but {}.", rider.name, *hindrance));
    return {};
  }
  play.recount(Doing{.subject = &rider, .predicate = "mounts", .object = &steed});
  play.edit(rider.id, [](Creature& one) { one.stir(); });
  mount_up(play, rider.id, steed.id, can_be_controlled({play.game(), steed}));
  return {};
}

Result<> get_down(Play& play, const Creature& rider, const protocol::Act& act) {
  if (act.square && !squares_of(play.stage(rider.scene).scene.size).contains(*act.square))
    return refuse("That is off the map.");
  return spend_movement(play, rider, half_speed_of({play.game(), rider}), act, "Dismounting")
      .map([&] {
        play.recount(Doing{.subject = &rider, .predicate = "dismounts"});
        dismount(play, rider.id, act.square);
      });
}

template <bool reined>
Result<> hold_reins(Play& play, const Creature& rider, const protocol::Act& /*act*/) {
  play.edit(rider.mount.value(), [](Creature& steed) { steed.reined = reined; });
  play.recount(Doing{.subject = &rider,
                     .predicate = reined ? "takes the reins" : "gives its mount its head",
                     .audience = Audience::holder});
  return {};
}

Result<> spur(Play& play, const Creature& rider, const protocol::Act& act) {
  const Creature steered = as_steered(play.world().get<Creature>(rider.mount.value()), rider);
  const protocol::Act order{.action = act.choice.value(), .ruling = act.ruling};
  return check_activity(play.actor(), {play.game(), steered}, order)
      .and_then([&](const std::string& label) {
        play.recount(Doing{.subject = &rider,
                           .predicate = "has its mount " + label,
                           .audience = Audience::holder});
        return perform_activity(play, steered.id, order);
      });
}

std::vector<protocol::Term> orders(const Viewpoint& /*seat*/, const Combatant& /*self*/) {
  return {{"dash", "Dash"}, {"disengage", "Disengage"}, {"dodge", "Dodge"}};
}

bool is_afoot(const Combatant& self) {
  const Creature& creature = self.creature();
  return !creature.mount && !creature.rider && creature.under(InfluenceKind::borne) == nullptr &&
         !self.is(Effect::lying);
}

bool has_reins(const Combatant& self) {
  return steed_or_self(self.game().world(), self.creature()).id != self.creature().id;
}
bool can_spur(const Combatant& self) {
  return has_reins(self) && is_in_fight(self);
}

bool can_take_reins(const Combatant& self) {
  return is_mounted(self) && !has_reins(self) &&
         can_be_controlled({self.game(), self.creature().mount.value()});
}

constexpr std::array riding{
    Activity{.id = "mount",
             .label = "Mount",
             .hint = "Get on a willing creature that is larger. It takes half of your movement.",
             .perform = mount,
             .kind = OfferKind::stance,
             .cost = Cost::free,
             .aim = protocol::Aim::target,
             .suits = is_afoot,
             .barred_by = Effect::immobile},
    Activity{.id = "dismount",
             .label = "Dismount",
             .hint = "It takes half of your movement.",
             .perform = get_down,
             .kind = OfferKind::stance,
             .cost = Cost::free,
             .aim = protocol::Aim::square,
             .suits = is_mounted,
             .barred_by = Effect::immobile},
    stance("take-reins", "Take the reins", "Your mount shares your turn, and goes where you say.",
           hold_reins<true>, can_take_reins, Effect::incapacitated),
    stance("give-rein", "Give it its head", "Your mount acts by itself, in a turn of its own.",
           hold_reins<false>, has_reins),
    with_choices(stance("spur", "Spur", "Your mount takes its action.", spur, can_spur,
                        Effect::incapacitated),
                 orders)};

void note_the_mount(SheetNotes& sheet) {
  if (is_mounted(*sheet.self))
    sheet.notes.push_back({"Mount", has_reins(*sheet.self) ? "Controlled" : "Independent"});
  if (sheet.self->creature().reined) sheet.notes.push_back({"Ridden", "Controlled by its rider"});
}

}  // namespace

bool is_trained_for_war(const Combatant& mount) {
  const Casting* summons = summons_of(mount.game().world(), mount.creature().id);
  return mount.has_trait("war-mount") || (summons != nullptr && summons->spell == "find-steed");
}

bool can_be_controlled(const Combatant& mount) {
  return (mount.has_trait("trained-mount") || is_trained_for_war(mount)) &&
         score_of(mount.statistics(), Ability::intelligence) < clever_intelligence &&
         recorded(mount.creature().records, panicked) == 0;
}

bool is_mounted(const Combatant& self) {
  return mount_of(self.game().world(), self.creature()) != nullptr;
}

void add_mounts(Rules& rules) {
  for (const Activity& activity : riding) rules.activities.push_back(&activity);
  rules.consultations.push_back(&landing_upright);
  rules.on(note_the_mount);
}

}  // namespace earshot::rulesets
