// Locks, doors and hazards, and the hands that work on them.

#include "engine/commands/tampering.hpp"

#include <algorithm>
#include <array>

#include "engine/combat/attack_odds.hpp"
#include "engine/combat/budget.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/powers.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/using.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/fixtures.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/acting.hpp"
#include "engine/play/belongings.hpp"
#include "engine/play/consulting.hpp"
#include "engine/play/speaking.hpp"
#include "engine/sheet/goods.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

using protocol::Tampering;

constexpr const char* thieves_tools = "thieves-tools";
constexpr const char* open_it = "Open it";
constexpr int unbeatable_dc = 100;

/// Failing to disarm a trap by this much springs it.
constexpr int fumble = 5;

void tell(Play& play, const Creature& creature, std::string predicate) {
  play.recount(Doing{.subject = &creature, .predicate = std::move(predicate)});
}

bool has_flame(const Combatant& self) {
  const LightSource* source = self.game().rules().light_source(self.creature().light.value_or(""));
  return source != nullptr && source->fuel;
}

Result<Means> weapon_for(const Combatant& self, const std::optional<std::string>& id) {
  for (Means& means : means_of(self)) {
    const Power& power = means.power;
    if (power.attack && power.reach && power.impact && power.cost <= Cost::attack &&
        !means.needs_slot && means.kind == protocol::OfferKind::attack &&
        power.id == id.value_or(power.id))
      return std::move(means);
  }
  return refuse("{} has no such melee attack.", self.creature().name);
}

Price price_of(const Combatant& self, Tampering way) {
  if (way == Tampering::opened || (way == Tampering::lit && has_flame(self))) return {Cost::free};
  return {way == Tampering::struck ? Cost::attack : Cost::action, "use-object"};
}

Result<> check_means(const Viewpoint& seat, const Combatant& self,
                     const protocol::Tamper& command) {
  const Creature& creature = self.creature();
  if (is_figment(creature)) return refuse("{} cannot do that.", creature.name);
  if (command.way == Tampering::picked && !carries(self.statistics(), thieves_tools))
    return refuse("{} has no thieves' tools.", creature.name);
  if (command.way == Tampering::lit && !has_flame(self) && !carries(self.statistics(), "tinderbox"))
    return refuse("{} needs a flame or a tinderbox.", creature.name);
  if (command.way == Tampering::struck) {
    if (const auto weapon = weapon_for(self, command.weapon); !weapon) return refusal_of(weapon);
  }
  return check_all(
      {check_faces(seat, command.faces), check_free_of(Effect::incapacitated, self, "do that"),
       seat.game().rules().turns_are_enforced ? check_turn(seat.world(), creature, seat.is_dm())
                                              : Result<>{},
       check_price(self, price_of(self, command.way), seat.is_dm())});
}

/// Returns whether it goes ahead.
bool begin(Play& play, const Combatant& self, const protocol::Tamper& command) {
  const Creature& creature = self.creature();
  const Price price = price_of(self, command.way);
  play.begin_deed(creature.scene, fmt::format("what {} tried", creature.name));
  play.load_faces(creature.id, command.faces);
  play.edit(creature.id, [&](Creature& one) {
    one.spent = after_paying(self, price);
    one.stir();
  });
  return attempt(play, creature.id, nullptr, takes_action(self, price));
}

Rolled roll_with_tools(Play& play, const Combatant& self, int dc) {
  const protocol::Test test{.ability = Ability::dexterity};
  Odds odds = odds_of(self, test);
  if (self.has_trait(thieves_tools) && carries(self.statistics(), thieves_tools)) {
    odds.bonus += self.derived().proficiency;
    odds.add(Mode::normal, fmt::format("{:+}: thieves' tools", self.derived().proficiency));
  }
  return roll_against(play, self.creature(), test, odds, dc);
}

/// Those who hear it find out who made it. Those who do not see it are told what they heard.
void make_din(Play& play, const Creature& creature) {
  play.edit(creature.id, [](Creature& one) { one.hiding.reset(); });
  make_heard(play, creature.id, Volume::loud);
  const auto only_hears = [&](const Seat& record) {
    const Viewpoint seat{play.game(), record.id};
    const auto hears = [&](const Creature* eye) {
      return eye->scene == creature.scene &&
             play.game().perception().of(*eye).hears(creature.space(), Volume::loud);
    };
    return !creature.veiled && !is_seen_by(seat, creature) &&
           std::ranges::any_of(seat.eyes(), hears);
  };
  play.tell(only_hears, protocol::Narration{"You hear a heavy blow."});
}

/// An object takes no poison or psychic damage.
int damage_to(Play& play, const Combatant& self, const Power& power, int armour_class) {
  const Creature& creature = self.creature();
  Odds odds{.bonus = power.attack.value().bonus};
  weigh(odds, self, matters_of(*power.attack));
  const Rolled rolled = roll_d20(play, creature, odds, "Attack");
  const bool hits = comes_off(rolled, armour_class);
  play.recount(Doing{.subject = &creature,
                     .predicate = hits ? "lands a blow" : "does it no harm",
                     .roll = rolled.result,
                     .reasons = rolled.reasons,
                     .dc = armour_class});
  protocol::RollResult damage{.comment = "Damage"};
  for (const Damage& part : power.impact.value().damage) {
    if (hits && part.type != DamageType::poison && part.type != DamageType::psychic)
      add_to(damage, play.roll(part.formula, creature.name, "impact").value());
  }
  if (hits) play.recount(Dealing{&creature, nullptr, damage});
  return std::max(0, static_cast<int>(damage.total));
}

/// Returns whether the lock gives. Blows that it withstands leave it weaker.
bool overcomes(Play& play, const Combatant& self, const protocol::Tamper& command, Sturdiness& lock,
               const std::string& what) {
  const Creature& creature = self.creature();
  if (command.way == Tampering::picked) {
    const int dc = lock.pick_dc.value_or(unbeatable_dc);
    tell(play, creature, "works at " + what);
    return reaches(roll_with_tools(play, self, dc), dc);
  }
  tell(play, creature,
       (command.way == Tampering::forced ? "tries to force " : "strikes at ") + what);
  make_din(play, creature);
  if (command.way == Tampering::struck) {
    const int damage =
        damage_to(play, self, weapon_for(self, command.weapon).value().power, lock.armour_class);
    if (damage >= lock.hit_points) return true;
    lock.hit_points -= damage;
    return false;
  }
  const protocol::Test test{.skill = Skill::athletics};
  const int dc = lock.force_dc.value_or(unbeatable_dc);
  Odds odds = odds_of(self, test);
  if (carries(self.statistics(), "crowbar")) odds.add(Mode::advantage, "a crowbar");
  return reaches(roll_against(play, creature, test, odds, dc), dc);
}

Result<> tamper_with_door(Play& play, const Combatant& self, const protocol::Tamper& command) {
  const auto found = door_within_reach(play.actor(), self.creature(), command.door.value());
  if (!found) return refusal_of(found);
  Wall door = **found;
  if (command.way > Tampering::struck) return refuse("A door can be picked, forced or struck.");
  if (door.is_open()) return refuse("The door is open.");
  if (door.door != DoorState::locked && command.way != Tampering::struck) {
    play.tell_setback("The door is not locked.");
    return {};
  }
  if (!begin(play, self, command)) return {};
  const Sturdiness before = door.sturdiness.value_or(play.rules().objects.front().sturdiness);
  Sturdiness lock = before;
  const bool is_secret = door.kind == WallKind::secret_door;
  if (overcomes(play, self, command, lock, is_secret ? "the wall" : "a door")) {
    constexpr std::array deeds{"unlocks the door", "bursts the door open", "breaks the door down"};
    play.recount(Doing{.subject = &self.creature(),
                       .predicate = deeds.at(static_cast<std::size_t>(command.way)),
                       .audience = is_secret ? Audience::holder : Audience::onlookers});
    door.door = command.way == Tampering::picked ? DoorState::closed : DoorState::open;
    door.broken = command.way == Tampering::struck;
  }
  if (lock != before) door.sturdiness = lock;
  play.world().put(door);
  return {};
}

void look_inside(Play& play, const Creature& creature, const Fixture& container) {
  if (container.lock) return play.tell_setback("It is locked.");
  if (play.actor().is_dm()) return open_to_party(play, container);
  const Consulting request{.rule = std::string{looking_inside.rule},
                           .creature = creature.id,
                           .numbers = {static_cast<int>(container.id)}};
  const auto is_it = [&](const Action& action) { return action.steps.back() == Step{request}; };
  if (std::ranges::none_of(play.world().all<Action>(), is_it)) consult(play, request);
  tell(play, creature, "looks into " + std::get<Container>(container.look).name);
}

void tamper_with_container(Play& play, const Combatant& self, const protocol::Tamper& command,
                           Fixture container) {
  if (!container.lock && command.way != Tampering::opened)
    return play.tell_setback("It is not locked.");
  if (!begin(play, self, command)) return;
  if (command.way == Tampering::opened) return look_inside(play, self.creature(), container);
  const bool gives = overcomes(play, self, command, container.lock.value(),
                               std::get<Container>(container.look).name);
  if (gives) container.lock.reset();
  play.world().put(container);
  if (gives && self.creature().is_with_party()) open_to_party(play, std::move(container));
}

void tamper_with_hazard(Play& play, const Combatant& self, const protocol::Tamper& command,
                        Fixture fixture) {
  const Creature& creature = self.creature();
  auto& hazard = std::get<Hazard>(fixture.look);
  const std::optional<int> dc = fixture.trap.value().disarm_dc;
  if (!begin(play, self, command)) return;
  if (command.way == Tampering::lit) {
    tell(play, creature, "sets fire to " + hazard.name);
    return set_alight(play, std::move(fixture));
  }
  if (!dc) {
    tell(play, creature, "clears away " + hazard.name);
    return play.world().erase<Fixture>(fixture.id);
  }
  const Rolled rolled = roll_with_tools(play, self, *dc);
  if (reaches(rolled, *dc)) {
    tell(play, creature, "disarms " + hazard.name);
    hazard.state = HazardState::disarmed;
    fixture.trap->find_dc.reset();
    play.world().put(std::move(fixture));
  } else if (rolled.total <= *dc - fumble && danger_in(fixture.look) != nullptr) {
    spring(play, fixture, {creature.id});
  }
}

Result<> check_way(const FixtureLook& look, Tampering way) {
  if (std::holds_alternative<Container>(look) && way <= Tampering::opened) return {};
  const auto* hazard = std::get_if<Hazard>(&look);
  if (hazard == nullptr || way <= Tampering::opened)
    return refuse("That cannot be {}.", protocol::name_of(way));
  if (way == Tampering::lit)
    return hazard->state == HazardState::unlit ? Result<>{} : refuse("That will not catch fire.");
  return hazard->state == HazardState::sprung || hazard->state == HazardState::disarmed
             ? refuse("It is harmless now.")
             : Result<>{};
}

Result<> tamper_with_fixture(Play& play, const Combatant& self, const protocol::Tamper& command) {
  const Handle handle = command.fixture.value();
  return fixture_within_reach(play.actor(), self.creature(), handle)
      .and_then(
          [&](const protocol::FixtureInfo& known) { return check_way(known.look, command.way); })
      .map([&] {
        const Fixture* fixture = fixture_at_hand(play, self.creature(), handle);
        if (fixture == nullptr)
          return play.tell_setback(fmt::format("{} cannot get at it.", self.creature().name));
        (fixture->trap ? tamper_with_hazard : tamper_with_container)(play, self, command, *fixture);
      });
}

std::optional<Question> ask_to_open(Play& play, const Consulting& request, Choice choice) {
  const auto* container = play.world().find<Fixture>(static_cast<FixtureId>(request.numbers.at(0)));
  if (container == nullptr || container->open) return {};
  if (choice == open_it) open_to_party(play, *container);
  if (choice) return {};
  return Question{.creature = request.creature,
                  .text = fmt::format("{} looks into {}, which holds {}.",
                                      play.world().get<Creature>(request.creature).name,
                                      std::get<Container>(container->look).name,
                                      in_words(goods_in(play.world(), *container))),
                  .choices = {open_it, "Not now"},
                  .for_dm = true};
}

}  // namespace

const Consultation looking_inside{"looking-inside", ask_to_open};

Result<Reply> handle(Play& play, const protocol::Tamper& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  if (command.door.has_value() == command.fixture.has_value())
    return refuse("Choose a door or a fixture.");
  const Combatant self{play.game(), **found};
  return check_means(play.actor(), self, command)
      .and_then([&] {
        return (command.door ? tamper_with_door : tamper_with_fixture)(play, self, command);
      })
      .map([] { return Reply{}; });
}

}  // namespace earshot
