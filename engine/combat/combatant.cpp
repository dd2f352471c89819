#include "engine/combat/combatant.hpp"

#include "engine/combat/exhaustion.hpp"
#include "engine/rules/senses.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/sums.hpp"

namespace earshot {
namespace {

/// Two castings differ in strength only by their numbers.
int strength_of(const Influence& influence) {
  int strength = influence.extra_damage ? usual_total(influence.extra_damage->formula) : 0;
  if (!influence.modifiers) return strength;
  for (const auto& [matter, bonus] : influence.modifiers->bonuses)
    strength += std::abs(usual_total(bonus));
  return strength;
}

/// Two injuries of a kind are two injuries.
bool is_suppressed(const Influenced& one, const Creature& bearer) {
  if (one.influence.lasting) return false;
  return std::ranges::any_of(bearer.influences, [&](const Influenced& other) {
    return other.number != one.number && other.influence.name == one.influence.name &&
           std::pair{strength_of(other.influence), other.number} >
               std::pair{strength_of(one.influence), one.number};
  });
}

int sum_of(std::span<const Cause> causes, Matter matter) {
  int sum = 0;
  for (const Cause& cause : causes) {
    if (repeats(causes, cause)) continue;
    const auto bonus = cause.modifiers->bonuses.find(matter);
    if (bonus != cause.modifiers->bonuses.end()) sum += usual_total(bonus->second);
  }
  return sum;
}

/// What its Dexterity adds to its AC.
int nimbleness_of(const Statistics& statistics, const Derived& derived) {
  const int dexterity = std::max(0, derived.modifiers.at(Ability::dexterity));
  const Armour* armour = armour_of(statistics);
  return armour != nullptr ? std::min(dexterity, armour->most_dexterity.value_or(dexterity))
                           : dexterity;
}

}  // namespace

Combatant::Combatant(const Game& game, const Creature& creature)
    : game_{&game},
      creature_{&creature},
      statistics_{&statistics_of(game.world(), creature.id)},
      class_{class_of(game.rules(), *statistics_)},
      derived_{derive(*statistics_, class_)} {
  derived_.skills[Skill::stealth] = creature.stealth;
  derived_.skills[Skill::perception] = creature.perception;
  for (const Influenced& one : creature.influences) {
    if (!is_suppressed(one, creature)) influences_.push_back(&one);
  }
  gather_traits();
  gather_causes();
  modify_numbers();
}

void Combatant::gather_traits() {
  const auto grants = grants_of(*statistics_, class_);
  for (const Trait& trait : game_->rules().traits) {
    const auto gives_it = [&](const Grant* grant) { return grant->trait == trait.id; };
    if (creature_->traits.contains(trait.id) || std::ranges::any_of(grants, gives_it))
      traits_.push_back(&trait);
  }
}

void Combatant::gather_causes() {
  const Rules& rules = game_->rules();
  const auto add_conditions = [&](const Ids& ids, std::optional<CreatureId> source) {
    for (const std::string& id : ids) {
      const Condition* condition = rules.condition(id);
      if (condition == nullptr) continue;
      causes_.push_back({condition->id, &modifiers_of(*condition, *creature_), condition->shows,
                         source, level_of(*condition, *creature_),
                         entry_called(rules.additions.conditions, id) != nullptr});
    }
  };
  add_conditions(creature_->conditions, std::nullopt);
  for (const Influenced& one : creature_->influences)
    add_conditions(one.influence.conditions, one.source);
  for (const Influenced* one : influences_) {
    const Influence& influence = one->influence;
    if (influence.modifiers)
      causes_.push_back({influence.name, &*influence.modifiers, influence.shows, one->source});
  }
  for (const Trait* trait : traits_) {
    causes_.push_back(
        {.name = trait->label,
         .modifiers = &trait->modifiers,
         .is_house_rule = entry_called(rules.additions.traits, trait->id) != nullptr});
  }
  if (const int level = std::min(exhaustion_of(rules, *creature_), rules.exhaustion.fatal() - 1);
      level > 0) {
    causes_.push_back({.name = "exhaustion",
                       .modifiers = &rules.exhaustion.steps.at(level - 1),
                       .is_house_rule = rules.exhaustion.is_house_rule});
  }
  if (creature_->stance.squeezed) {
    static const Modifiers cramped{.advantage = {Matter::attack_against},
                                   .disadvantage = {Matter::attack, Matter::dexterity_save}};
    causes_.push_back({"squeezing", &cramped, /*shows=*/true});
  }
  if (const Armour* armour = armour_of(*statistics_); armour != nullptr && armour->noisy) {
    static const Modifiers clatter{.disadvantage = {Matter::stealth}};
    causes_.push_back({"armour", &clatter});
  }
}

void Combatant::modify_numbers() {
  for (const Influenced* one : influences_) {
    const auto base = one->influence.base_armour_class;
    if (!base || armour_of(*statistics_) != nullptr) continue;
    derived_.armour_class =
        std::max(derived_.armour_class,
                 *base + derived_.modifiers.at(Ability::dexterity) + shield_of(*statistics_));
  }
  derived_.armour_class += sum_of(causes_, Matter::armour_class);
  if (is(Effect::flat_footed)) derived_.armour_class -= nimbleness_of(*statistics_, derived_);

  int& most = derived_.max_hit_points;
  most += sum_of(causes_, Matter::max_hit_points);
  most = std::max(1, is(Effect::frail) ? most / 2 : most);

  const Influenced* bearer = creature_->under(InfluenceKind::borne);
  const auto grant = [&](const Influenced& one) {
    for (const auto& [gait, speed] : one.influence.speeds)
      derived_.speeds[gait] = std::max(derived_.speeds[gait], speed);
  };
  for (const Influenced* one : influences_) {
    if (one != bearer) grant(*one);
  }
  const bool stopped = is(Effect::immobile) || creature_->spent.halted;
  for (auto& [gait, speed] : derived_.speeds) {
    int feet = speed == 0_ft ? 0 : std::max(0, count(speed) + sum_of(causes_, Matter::speed));
    if (is(Effect::hasted)) feet *= 2;
    if (is(Effect::slowed)) feet /= 2;
    if (is(Effect::hobbled)) feet /= 2;
    speed = stopped ? 0_ft : Feet{feet};
  }
  // Nothing changes the speed of what it rides, short of stopping it.
  if (bearer == nullptr || speed() == 0_ft) return;
  derived_.speeds = bearer->influence.speeds;
  derived_.speeds.emplace(Gait::walk, 0_ft);
}

const Cause* Combatant::cause_of(Effect effect) const {
  const auto found = std::ranges::find_if(
      causes_, [&](const Cause& cause) { return cause.modifiers->effects.contains(effect); });
  return found == causes_.end() ? nullptr : &*found;
}

bool Combatant::is_by(Effect effect, CreatureId source) const {
  return std::ranges::any_of(causes_, [&](const Cause& cause) {
    return cause.source == source && cause.modifiers->effects.contains(effect);
  });
}

bool Combatant::has_trait(std::string_view id) const {
  return std::ranges::any_of(traits_, [&](const Trait* trait) { return trait->id == id; });
}

int Combatant::nimbleness() const {
  return is(Effect::flat_footed) ? 0 : nimbleness_of(*statistics_, derived_);
}

Feet Combatant::speed() const {
  Feet usual{};
  Feet any{};
  for (const auto& [gait, feet] : derived_.speeds) {
    any = std::max(any, feet);
    if (gait == Gait::walk || gait == Gait::fly) usual = std::max(usual, feet);
  }
  return usual == 0_ft ? any : usual;
}

bool repeats(std::span<const Cause> causes, const Cause& cause) {
  return &*std::ranges::find(causes, cause.modifiers, &Cause::modifiers) != &cause;
}

const Statistics& statistics_of(const World& world, CreatureId creature) {
  static const Statistics commoner;
  const auto* profile = world.find<Profile>(creature);
  return profile != nullptr ? profile->statistics : commoner;
}

const CharacterClass* class_of(const Rules& rules, const Statistics& statistics) {
  return statistics.character_class ? rules.content.character_class(*statistics.character_class)
                                    : nullptr;
}

Life life_of(const Creature& creature) {
  if (creature.conditions.contains(dead)) return Life::dead;
  if (creature.vitals.hit_points > 0 || !creature.conditions.contains(unconscious)) return Life::up;
  return creature.vitals.stable ? Life::stable : Life::dying;
}

bool sees(const Game& game, const Creature& viewer, const Creature& target) {
  const auto* notice = game.world().find<Notice>({viewer.id, target.id});
  if (notice == nullptr || notice->awareness != Awareness::seen) return false;
  // A simple scene shows everything, and leaves it to the rolls that someone cannot see.
  return !game.world().get<Scene>(viewer.scene).simple ||
         (!game.rules().is(Effect::blind, viewer) && !game.rules().is_invisible(target));
}

Side apparent_side(const Creature& creature, const Creature& other) {
  return creature.explores() ? other.appearance().side : other.side;
}

bool takes_for_foe(const Creature& creature, const Creature& other) {
  const Side side = apparent_side(creature, other);
  return !other.object && side != Side::neutral && creature.side != Side::neutral &&
         !on_same_side(creature.side, side);
}

bool takes_for_ally(const Creature& creature, const Creature& other) {
  return other.id != creature.id && on_same_side(creature.side, apparent_side(creature, other));
}

void sort_west_to_east(std::vector<const Creature*>& creatures) {
  std::ranges::stable_sort(creatures, {}, [](const Creature* one) { return one->stance.at; });
}

Feet range_between(const Rules& rules, const Space& a, const Space& b) {
  const Square in_a = a.nearest_to(b.at);
  const Square gap = b.nearest_to(in_a) - in_a;
  const int diagonals = std::min(std::abs(gap.x), std::abs(gap.y));
  Feet range = square_side * (steps_between(a, b) - diagonals);
  for (int before = 0; before < diagonals; ++before)
    range = range + rules.ask(DiagonalStep{before}).length;
  return range;
}

Result<> check_free_of(Effect effect, const Combatant& self, std::string_view to_do) {
  const Cause* cause = self.cause_of(effect);
  if (cause == nullptr) return {};
  const std::string& name = self.creature().name;
  if (self.game().rules().condition(cause->name) != nullptr)
    return refuse("{} is {}, and cannot {}.", name, cause->name, to_do);
  return refuse("{} cannot {}: {}.", name, to_do, cause->name);
}

}  // namespace earshot
