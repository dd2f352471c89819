#include "engine/combat/using.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/combat/zones.hpp"
#include "engine/play/speaking.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Price price_of(const Intent& intent) {
  Price price = intent.means.price();
  price.cost = intent.cost;
  return price;
}

/// A weapon that can also be swung is lost only when it is thrown.
int items_needed(const Combatant& user, const Intent& intent) {
  const Power& power = intent.power;
  if (!power.attack || !power.reach) return 1;
  return static_cast<int>(std::ranges::count_if(intent.aiming.marks, [&](const Mark& mark) {
    return range_between(user.game().rules(), user.creature().space(), mark.space) > *power.reach;
  }));
}

const Creature* occupant_of(const Game& game, const Creature& user, Square square) {
  const Creature* found = nullptr;
  for (const auto& [id, watcher] : game.perception().in(user.scene).watchers()) {
    const auto& other = game.world().get<Creature>(id);
    if (id == user.id || other.veiled || life_of(other) == Life::dead ||
        !other.space().squares().contains(square)) {
      continue;
    }
    if (found == nullptr || other.stance.elevation < found->stance.elevation) found = &other;
  }
  return found;
}

Blow blow_at(const Viewpoint& truth, const Creature& user, Mark mark) {
  Blow blow{.at = mark.space.at, .guessed = mark.creature == nullptr};
  if (blow.guessed) mark.creature = occupant_of(truth.game(), user, blow.at);
  if (mark.creature == nullptr) return blow;
  blow.target = mark.creature->id;
  blow.cover = cover_of(truth, user, mark);
  return blow;
}

std::vector<Blow> blows_in(const Viewpoint& truth, const Creature& user, const Power& power,
                           const Covered& covered) {
  const auto walls = walls_in_force(truth, user.scene, {});
  std::vector<Blow> blows;
  for (const Creature* caught : caught_in(truth, user, power, covered)) {
    if (spares(truth.world(), power, user, *caught)) continue;
    const Cover cover = cover_from(*walls, covered.origin, covered.elevation, caught->space());
    blows.push_back({.target = caught->id, .at = caught->stance.at, .cover = cover});
  }
  const auto most = static_cast<std::size_t>(power.targets.value_or(limits::creatures));
  if (blows.size() > most) blows.resize(most);
  return blows;
}

void announce(Play& play, const Creature& user, const Intent& intent) {
  const Means& means = intent.means;
  const bool is_attack = intent.power.attack || !means.power.routine.empty();
  if (is_attack && !means.is_cast()) return;
  Doing doing{.subject = &user, .predicate = "uses " + means.power.name};
  // A breath is plain to see, but the name of a gaze or a charm would tell what its user is.
  doing.plain_predicate =
      "uses " +
      (intent.power.area || intent.power.spills ? plain_name(means.power.name) : "a power");
  if (means.spell != nullptr) {
    const bool is_higher = means.is_cast() && intent.level > means.spell->level;
    if (means.is_cast()) doing.predicate = "casts " + means.power.name;
    if (is_higher) doing.predicate += fmt::format(" at level {}", intent.level);
    doing.plain_predicate = means.is_cast() ? "casts a spell" : "directs a spell";
  }
  const std::vector<Mark>& marks = intent.aiming.marks;
  if (!is_attack && marks.size() == 1 && marks.front().creature->id != user.id) {
    doing.object = marks.front().creature;
    doing.link = " on ";
  }
  play.recount(doing);
}

void pay(Play& play, const Combatant& user, const Intent& intent, bool with_turn) {
  const CreatureId id = user.creature().id;
  if (intent.is_readied) {
    if (const auto held = user.creature().readied.value().casting)
      play.world().erase<Casting>(*held);
  } else {
    use_up(play, user, intent.means, intent.level);
  }
  use_up_item(play, id, intent.power, items_needed(user, intent));
  play.edit(id, [&](Creature& creature) {
    if (with_turn) creature.spent = after_paying(user, price_of(intent));
    if (intent.is_readied) creature.readied.reset();
    if (!intent.power.trigger || intent.cost != Cost::free) creature.stir();
    creature.idle = false;
  });
}

/// Silence is not seen, so a spell that it stops has been paid for.
bool is_stifled(Play& play, const Creature& caster, const Intent& intent) {
  if (!intent.means.is_spoken() || intent.is_readied) return false;
  if (!play.stage(caster.scene).areas.is_silent(caster.space())) return false;
  play.recount(Doing{.subject = &caster,
                     .predicate = "makes no sound, and the spell fails",
                     .audience = Audience::holder});
  return true;
}

/// One has one light, one spiritual weapon and one familiar.
bool is_one_of_a_kind(const Spell& spell) {
  return spell.level == 0 || std::ranges::any_of(spell.powers, [&](const Power& power) {
           return power.follows_up || (power.summons && !spell.targets);
         });
}

std::optional<CastingId> casting_for(Play& play, const Creature& user, const Intent& intent) {
  const Means& means = intent.means;
  if (means.casting != nullptr) return means.casting->id;
  if (means.spell != nullptr && (means.spell->lasts || intent.power.summons)) {
    for (const Casting* earlier : castings_of(play.world(), user.id)) {
      if (earlier->spell == means.spell->id && is_one_of_a_kind(*means.spell))
        end_casting(play, earlier->id);
    }
    return begin_casting(play, user, *means.spell, intent.level);
  }
  if (!intent.power.zone && !intent.power.summons) return {};
  return begin_casting(play, user, {.id = intent.power.id, .name = intent.power.name}, 0);
}

bool deals_fire(const Power& power) {
  const auto burns = [](const std::optional<Impact>& impact) {
    return impact && std::ranges::any_of(impact->damage, [](const Damage& part) {
             return part.type == DamageType::fire;
           });
  };
  return burns(power.impact) || burns(power.on_failure);
}

/// Lays any zone, and finds those whom the area strikes at once.
void burst(Play& play, Use& use, const Creature& user, Point aim) {
  const Viewpoint truth = Viewpoint::of_dm(play.game());
  const Power power = use.power;
  const Covered covered = area_of(truth, user, power, aim);
  use.origin = covered.origin;
  if (deals_fire(power)) set_alight(play, user.scene, covered.squares);
  if (power.zone) lay_zone(play, use.casting.value(), power, covered);
  if (!power.zone || power.zone->strikes.contains(Exposed::casting)) {
    use.blows = blows_in(truth, user, power, covered);
  } else {
    use.power = {.id = power.id, .name = power.name, .on_user = power.on_user};
  }
}

/// Each attack of a routine that reaches the same mark. The others are left for later in the turn.
std::vector<Use> routine_of(Play& play, const Combatant& user, const Intent& intent) {
  const Viewpoint truth = Viewpoint::of_dm(play.game());
  std::vector<Use> uses;
  const Mark& mark = intent.aiming.marks.front();
  for (const std::string& id : intent.means.power.routine) {
    const auto part = means_called(user, id);
    if (!part || !part->power.attack) continue;
    const Power power = at_level(user, *part, level_for(user, *part));
    if (!uses.empty() && !check_mark(truth, user, power, {nullptr, mark.space})) {
      if (is_in_its_turn(play.world(), user.creature()))
        play.edit(user.creature().id, [](Creature& one) { ++one.spent.attacks_left; });
      continue;
    }
    uses.push_back({.user = user.creature().id,
                    .power = power,
                    .blows = {blow_at(truth, user.creature(), mark)}});
  }
  return uses;
}

}  // namespace

Intent intent_of(const Combatant& user, Means means, std::optional<int> level) {
  const Creature& self = user.creature();
  const bool is_readied = has_readied(user.game().world(), self, means.power.id);
  Intent intent{.level = level_for(user, means, is_readied ? self.readied->level : level),
                .cost = is_readied ? Cost::reaction : means.power.cost,
                .is_readied = is_readied};
  intent.power = at_level(user, means, intent.level);
  if (!means.power.routine.empty()) {
    const auto first = means_called(user, means.power.routine.front());
    if (first && first->power.attack)
      intent.power = at_level(user, *first, level_for(user, *first));
    intent.power.routine.clear();
  }
  intent.means = std::move(means);
  return intent;
}

Result<> check_affordable(const Combatant& user, const Intent& intent, bool by_dm) {
  const Casting* casting = intent.means.casting;
  if (casting != nullptr && (intent.power.summons || intent.means.marks) &&
      casting->summoned.size() >= limits::summoned_by_spell) {
    return refuse("A spell can place at most {} things.", limits::summoned_by_spell);
  }
  if (auto able = check_free_of(Effect::unaware, user, "do that");
      !able && intent.power.trigger != Occurrence::fails_save)
    return able;
  return check_price(user, price_of(intent), by_dm)
      .and_then([&] {
        return intent.is_readied ? Result<>{} : check_supplies(user, intent.means, intent.level);
      })
      .and_then([&] { return user.game().rules().ask(MayUse{&user, &intent}).verdict; });
}

Result<Intent> read_intent(const Viewpoint& seat, const Combatant& user, Means means,
                           const protocol::Act& act) {
  const std::optional<Occurrence> trigger = means.power.trigger;
  if (trigger == Occurrence::hits || trigger == Occurrence::fails_save)
    return refuse("{} is offered when it can be used.", means.power.name);
  Intent intent = intent_of(user, std::move(means), act.level);
  if (intent.means.needs_slot && !intent.is_readied && act.level && act.level != intent.level)
    return refuse("{} cannot be used with a slot of level {}.", intent.power.name, *act.level);
  return aiming_of(seat, user, intent.means, intent.power, act).map([&](Aiming aiming) {
    intent.aiming = std::move(aiming);
    return std::move(intent);
  });
}

Result<> check_intent(const Viewpoint& seat, const Combatant& user, const Intent& intent) {
  return check_affordable(user, intent, seat.is_dm())
      .and_then([&] { return check_aim(seat, user, intent.power, intent.aiming); })
      .and_then([&] { return check_item(user, intent.power, items_needed(user, intent)); });
}

bool attempt(Play& play, CreatureId id, const Intent* intent, bool takes_action) {
  return !play.rules().ask(Attempting{&play, id, intent, takes_action}).fails;
}

void incant(Play& play, CreatureId caster, const Spell& spell) {
  play.perceive();
  make_heard(play, caster, Volume::normal,
             play.rules().ask(Incanting{&play, caster, &spell}).found);
}

std::vector<Use> carry_out(Play& play, CreatureId user, const Intent& intent, bool pays_with_turn) {
  const Power& power = intent.power;
  const Aiming& aiming = intent.aiming;
  const bool is_action = pays_with_turn && takes_action({play.game(), user}, price_of(intent));
  pay(play, {play.game(), user}, intent, pays_with_turn);
  if (!attempt(play, user, &intent, is_action)) return {};
  if (is_stifled(play, play.world().get<Creature>(user), intent)) return {};
  if (intent.means.is_cast()) undergo(play, user, Occurrence::casts);

  play.perceive();
  if (intent.means.is_spoken() && !intent.is_readied) incant(play, user, *intent.means.spell);
  if (power.loud) make_heard(play, user, Volume::loud);
  const Combatant self{play.game(), user};
  announce(play, self.creature(), intent);

  Use use{.user = user, .power = power, .casting = casting_for(play, self.creature(), intent)};
  play.perceive();
  if (!intent.means.power.routine.empty() && power.attack) return routine_of(play, self, intent);
  const Viewpoint truth = Viewpoint::of_dm(play.game());
  if (aiming.square && power.spills) {
    spill(play, self.creature(), power, *aiming.square);
  } else if (aiming.square && power.teleports) {
    teleport(play, user, *aiming.square);
  } else if (aiming.square) {
    summon(play, use.casting.value(), *aiming.square, aiming.form,
           power.summons && power.summons->illusory);
  } else if (aiming.point) {
    burst(play, use, self.creature(), *aiming.point);
  }
  for (const Mark& mark : aiming.marks) {
    // What its last spell had summoned may have gone as this one began.
    if (mark.creature == nullptr || play.world().find<Creature>(mark.creature->id) != nullptr)
      use.blows.push_back(blow_at(truth, self.creature(), mark));
  }
  if (power.zone && !aiming.point && !aiming.marks.empty() &&
      !is_on_stage(play.world(), self.creature())) {
    const Space& space = aiming.marks.front().space;
    lay_zone(play, use.casting.value(), power, {space.centre(), 0_ft, {space.at}});
  }
  if (power.transforms) use.form = id_from(aiming.form->name);
  return {std::move(use)};
}

}  // namespace earshot
