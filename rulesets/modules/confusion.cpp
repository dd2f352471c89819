#include "engine/combat/influences.hpp"
#include "engine/combat/using.hpp"
#include "engine/rules/moments.hpp"
#include "protocol/limits.hpp"
#include "rulesets/modules/house_roll.hpp"
#include "rulesets/modules/states_of_mind.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* confused = "confused";
constexpr int wide_margin = 10;

/// Its fullest attack that reaches the victim.
std::optional<Intent> attack_on(const Combatant& self, const Creature& victim, bool at_any_range) {
  std::optional<Intent> best;
  for (Means& means : means_of(self)) {
    if (means.kind != protocol::OfferKind::attack || means.power.cost > Cost::attack) continue;
    Intent intent = intent_of(self, std::move(means), {});
    intent.aiming.marks = {{&victim, victim.space()}};
    const bool is_near = range_between(self.game().rules(), self.creature().space(),
                                       victim.space()) <= intent.power.reach;
    if (!intent.power.attack || (!is_near && !at_any_range) ||
        !check_intent(Viewpoint::of_dm(self.game()), self, intent))
      continue;
    if (!best || intent.means.power.routine.size() > best->means.power.routine.size())
      best = std::move(intent);
  }
  return best;
}

/// From west to east.
std::vector<const Creature*> victims_for(const Combatant& self, bool at_any_range) {
  const World& world = self.game().world();
  std::vector<const Creature*> victims;
  for (const Notice& notice : world.of<Notice>(self.creature().id)) {
    const auto& other = world.get<Creature>(notice.id.target);
    if (notice.vague || other.appearance().object || life_of(other) == Life::dead) continue;
    if (at_any_range ? sees(self.game(), self.creature(), other)
                     : attack_on(self, other, false).has_value())
      victims.push_back(&other);
  }
  std::ranges::sort(victims, {}, [](const Creature* one) {
    return std::pair{one->stance.at, one->stance.elevation};
  });
  return victims;
}

void lose_the_turn(Play& play, CreatureId id) {
  play.edit(id, [](Creature& creature) {
    creature.spent.movement = Feet{limits::range_feet};
    creature.spent.actions = 1;
    creature.spent.attacks_left = 0;
    creature.spent.bonus_action = creature.spent.hasted_action = true;
  });
}

void lash_out(TurnStarts& turn, bool at_any_range) {
  Play& play = *turn.play;
  const Combatant self{play.game(), turn.creature};
  const Creature& creature = self.creature();
  const std::vector<const Creature*> victims = victims_for(self, at_any_range);
  if (victims.empty()) {
    play.recount(Doing{.subject = &creature, .predicate = "stands bewildered"});
    return lose_the_turn(play, creature.id);
  }
  const auto face =
      victims.size() == 1
          ? 1
          : play.roll(fmt::format("d{}", victims.size()), creature.name, "confusion").value().total;
  const Creature& victim = *victims.at(face - 1);
  const std::optional<Intent> intent = attack_on(self, victim, at_any_range);
  if (!intent)
    return play.recount(Doing{.subject = &creature,
                              .predicate = "must use any means to attack",
                              .object = &victim,
                              .audience = Audience::holder});
  const int attacks = intent->cost == Cost::attack ? self.derived().attacks : 1;
  for (int made = 0; made < attacks; ++made)
    std::ranges::move(carry_out(play, creature.id, *intent), std::back_inserter(turn.uses));
  lose_the_turn(play, creature.id);
}

void save_against_confusion(TurnStarts& turn) {
  Play& play = *turn.play;
  const auto& creature = play.world().get<Creature>(turn.creature);
  if (!creature.has(confused) || play.rules().is(Effect::incapacitated, creature)) return;
  const int dc = dc_of(bringer_of(creature, confused));
  const Rolled rolled =
      roll_by_house_rule(play, creature, {.ability = Ability::intelligence, .save = true},
                         "against confusion", Audience::friends, dc);
  const bool is_frenzied = rolled.natural == 1 || rolled.total <= dc - wide_margin;
  if (rolled.natural == 20 || reaches(rolled, dc + wide_margin)) {
    cure(play, creature.id, {confused});
  } else if (is_frenzied || !reaches(rolled, dc)) {
    lash_out(turn, is_frenzied);
  }
}

}  // namespace

void add_confusion(Rules& rules) {
  rules.on(save_against_confusion);
}

}  // namespace earshot::rulesets
