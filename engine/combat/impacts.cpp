#include "engine/combat/impacts.hpp"

#include "engine/combat/attack_odds.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/combat/falling.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/dice/pool.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

int bounded(std::int64_t total) {
  return static_cast<int>(std::clamp<std::int64_t>(total, -limits::hit_points, limits::hit_points));
}

/// The dice of a formula once more, without its numbers.
protocol::RollResult dice_alone(protocol::RollResult roll) {
  roll.formula.clear();
  roll.total = 0;
  for (const protocol::DiceTerm& term : roll.terms) {
    roll.formula += (roll.formula.empty() ? "" : "+") + term.notation;
    roll.total += dice::total_of(term);
  }
  return roll;
}

std::vector<Wound> halved(std::vector<Wound> wounds) {
  for (Wound& wound : wounds) wound.amount /= 2;
  return wounds;
}

bool is_forceful(const Impact& impact) {
  return impact.push || impact.conditions.contains(prone);
}

void drop_force(Impact& impact) {
  impact.push.reset();
  impact.conditions.erase(prone);
}

/// One use's impacts. All its targets share one roll, unless each has an attack roll of its own.
class Striker {
 public:
  Striker(Play& play, const Use& use)
      : play_{&play},
        use_{&use},
        power_{&use.power},
        user_{use.user ? play.world().find<Creature>(*use.user) : nullptr} {}

  std::vector<CreatureId> strike() {
    // These fall even if nobody is struck, or their absence would tell.
    if (!power_->attack) roll_shared();
    for (const Blow* blow : those_affected()) land(*blow);
    if (power_->on_user && exists(use_->user)) {
      const Impact& impact = *power_->on_user;
      wound(*use_->user, roll_damage(impact.damage, nullptr), false);
      befall(*use_->user, impact, roll_amounts(impact));
    }
    return std::move(harmed_);
  }

 private:
  struct Amounts {
    std::optional<int> healing;
    std::optional<int> temporary;
  };

  [[nodiscard]] bool exists(std::optional<CreatureId> id) const {
    return id && play_->world().find<Creature>(*id) != nullptr;
  }

  /// The DM's dice are drawn for whomever they befall.
  [[nodiscard]] std::string_view roller() const {
    if (user_ != nullptr) return user_->name;
    const std::optional<CreatureId> first =
        use_->blows.empty() ? std::nullopt : use_->blows.front().target;
    return exists(first) ? std::string_view{play_->world().get<Creature>(*first).name} : "DM";
  }

  protocol::RollResult roll(std::string_view formula) {
    return play_->roll(formula, roller(), "impact").value();
  }

  /// A zone rolls only because someone is in it, and the DM's ruling is no deed of its source.
  void tell_of(protocol::RollResult result, const Blow* blow) {
    if (use_->agency == Agency::zone && !use_->blows.empty()) blow = &use_->blows.front();
    const bool has_target = blow != nullptr && exists(blow->target);
    play_->recount(Dealing{use_->agency == Agency::ruling ? nullptr : user_,
                           has_target ? &play_->world().get<Creature>(*blow->target) : nullptr,
                           std::move(result)});
  }

  std::optional<int> roll_and_tell(const std::optional<std::string>& formula, const char* what) {
    if (!formula) return {};
    protocol::RollResult result = roll(*formula);
    const int total = std::max(0, bounded(result.total));
    result.comment = what;
    tell_of(std::move(result), nullptr);
    return total;
  }

  Amounts roll_amounts(const Impact& impact) {
    return {roll_and_tell(impact.healing, "Healing"),
            roll_and_tell(impact.temporary_hit_points, "Temporary hit points")};
  }

  /// An attack on several targets at once rolls its own damage once for all. Darts and rays do not.
  protocol::RollResult roll_part(const Damage& part, std::size_t place) {
    const bool is_shared = power_->attack && !power_->darts && power_->impact &&
                           place < power_->impact->damage.size() &&
                           power_->impact->damage[place] == part && use_->blows.size() > 1;
    if (!is_shared) return roll(part.formula);
    if (!rolled_once_.contains(place)) rolled_once_[place] = roll(part.formula);
    return rolled_once_.at(place);
  }

  std::vector<Wound> roll_damage(const std::vector<Damage>& parts, const Blow* blow) {
    std::vector<Wound> wounds;
    if (parts.empty()) return wounds;
    protocol::RollResult all{.comment = "Damage"};
    for (const Damage& part : parts) {
      protocol::RollResult result = roll_part(part, wounds.size());
      const bool is_penalty = part.formula.starts_with('-');
      if (blow != nullptr && blow->critical && !result.terms.empty() && !is_penalty)
        add_to(result, dice_alone(roll(part.formula)));
      // Extra damage is of its attack's type, and bludgeoning if that deals none.
      auto type = part.type ? part.type : parts.front().type;
      if (!type && power_->attack) type = DamageType::bludgeoning;
      wounds.push_back({bounded(result.total), type});
      add_to(all, result);
    }
    tell_of(std::move(all), blow);
    return wounds;
  }

  void roll_shared() {
    if (power_->impact) {
      shared_ = roll_damage(power_->impact->damage, nullptr);
      amounts_ = roll_amounts(*power_->impact);
    }
    if (power_->on_failure) on_failure_ = roll_damage(power_->on_failure->damage, nullptr);
    pool_ = roll_and_tell(power_->hit_point_pool, "Hit points affected");
  }

  /// With a pool of hit points, the weakest who are conscious, as far as it goes.
  [[nodiscard]] std::vector<const Blow*> those_affected() const {
    std::vector<const Blow*> blows;
    for (const Blow& blow : use_->blows) {
      if (exists(blow.target)) blows.push_back(&blow);
    }
    if (!pool_) return blows;
    const auto creature_of = [&](const Blow* blow) -> const Creature& {
      return play_->world().get<Creature>(blow->target.value());
    };
    const auto hit_points_of = [&](const Blow* blow) {
      return creature_of(blow).vitals.hit_points;
    };
    std::ranges::stable_sort(blows, {}, hit_points_of);
    int left = *pool_;
    std::erase_if(blows, [&](const Blow* blow) {
      const Creature& creature = creature_of(blow);
      if (creature.object || play_->rules().is(Effect::unaware, creature)) return true;
      left -= creature.vitals.hit_points;
      return left < 0;
    });
    return blows;
  }

  /// A hit's own damage, and all that the attacker's and the target's influences add.
  [[nodiscard]] std::vector<Damage> damage_of_hit(const Blow& blow) const {
    std::vector<Damage> parts = power_->impact.value_or(Impact{}).damage;
    for (const Impact& addition : blow.additions)
      parts.insert(parts.end(), addition.damage.begin(), addition.damage.end());
    if (!exists(use_->user)) return parts;
    Matters matters = matters_of(power_->attack.value());
    if (!blow.melee) matters.erase(Matter::strength_attack);
    const Combatant attacker{play_->game(), *use_->user};
    for (const Influenced* one : attacker.influences()) {
      const Influence& influence = one->influence;
      if (influence.extra_damage &&
          matters.contains(influence.extra_damage_on.value_or(Matter::weapon_attack))) {
        parts.push_back(*influence.extra_damage);
      }
    }
    const Combatant target{play_->game(), blow.target.value()};
    for (const Influenced* one : target.influences()) {
      if (one->influence.marked_damage && one->source == use_->user &&
          matters.contains(Matter::weapon_attack)) {
        parts.push_back(*one->influence.marked_damage);
      }
    }
    return parts;
  }

  std::vector<Wound> wounds_of_attack(const Blow& blow) {
    const AttackRoll& attack = power_->attack.value();
    if (blow.misses) return halved(roll_damage(power_->impact.value_or(Impact{}).damage, &blow));
    std::vector<Wound> wounds = roll_damage(damage_of_hit(blow), &blow);
    if (power_->impact) amounts_ = roll_amounts(*power_->impact);
    if (power_->on_failure) {
      Blow plain{.target = blow.target};  // A critical hit does not double what a save lets in.
      on_failure_ = roll_damage(power_->on_failure->damage, &plain);
    }
    if (!exists(use_->user)) return wounds;
    const bool is_weak =
        attack.by_strength && Combatant{play_->game(), *use_->user}.is(Effect::weakened);
    if (!attack.spell) undergo(*play_, *use_->user, Occurrence::hits);
    return is_weak ? halved(std::move(wounds)) : wounds;
  }

  void land(const Blow& blow) {
    const CreatureId target = blow.target.value();
    const bool grazes = power_->attack && power_->attack->half_on_miss;
    if (!exists(target) || (blow.misses && !grazes)) return;
    if (!power_->impact && !power_->on_failure && !use_->form && target != use_->user) {
      play_->recount(Doing{.subject = &play_->world().get<Creature>(target),
                           .predicate = "is left to your ruling",
                           .audience = Audience::dm});
    }
    std::vector<Wound> wounds = power_->attack ? wounds_of_attack(blow) : shared_;
    const bool fails = !blow.misses && !blow.saved;
    if (fails || (!blow.misses && power_->save && power_->save->halves)) {
      const std::vector<Wound> more = fails ? on_failure_ : halved(on_failure_);
      wounds.insert(wounds.end(), more.begin(), more.end());
    }
    const int taken = wound(target, std::move(wounds), blow.critical);
    if (blow.misses) return;

    if (power_->impact && power_->impact->drains && exists(use_->user))
      heal(*play_, *use_->user, taken / 2);
    if (exists(target)) leave_effects(blow, target);
  }

  /// What a blow that has not missed does besides damage.
  void leave_effects(const Blow& blow, CreatureId target) {
    if (power_->largest && play_->world().get<Creature>(target).size > *power_->largest) return;
    if (power_->impact) befall(target, *power_->impact, amounts_);
    for (const Impact& addition : blow.additions) befall(target, addition, {});
    if (blow.saved) return;
    if (power_->on_failure) befall(target, *power_->on_failure, {});
    if (!exists(target)) return;
    const auto& victim = play_->world().get<Creature>(target);
    if (use_->form && is_still_going() && life_of(victim) == Life::up && !victim.object) {
      transform(*play_, target, *play_->rules().content.monster(*use_->form),
                power_->transforms.value().keeps_mind, use_->casting);
    }
  }

  int wound(CreatureId target, std::vector<Wound> wounds, bool critical) {
    const bool magical =
        power_->magical || (user_ != nullptr && exists(use_->user) &&
                            Combatant{play_->game(), *use_->user}.has_trait("magic-weapons"));
    const int taken = harm(*play_, target, {std::move(wounds), magical, critical});
    if (taken > 0) harmed_.push_back(target);
    return taken;
  }

  [[nodiscard]] bool is_still_going() const {
    return !use_->casting || play_->world().find<Casting>(*use_->casting) != nullptr;
  }

  bool can_be_forced(CreatureId target, const Impact& impact) {
    if (user_ == nullptr || !is_forceful(impact)) return true;
    const auto& victim = play_->world().get<Creature>(target);
    const Result<> verdict = play_->rules().ask(Forcing{user_, &victim}).verdict;
    if (!verdict) play_->recount(Doing{.subject = &victim, .predicate = verdict.error().reason});
    return verdict.has_value();
  }

  /// All of an impact but its damage.
  void befall(CreatureId target, Impact impact, Amounts amounts) {
    Play& play = *play_;
    if (!exists(target)) return;
    if (impact.revives) revive(play, target);
    if (impact.fall) land_hard(play, target, *impact.fall);
    if (!exists(target) || life_of(play.world().get<Creature>(target)) == Life::dead) return;
    if (!can_be_forced(target, impact)) drop_force(impact);
    if (amounts.healing) {
      const Mending mending = play.rules().ask(
          Mending{&play, power_, target, *amounts.healing, amounts.temporary.value_or(0)});
      heal(play, target, mending.healing);
      amounts.temporary = mending.temporary;
    }
    if (amounts.temporary) grant_temporary_hit_points(play, target, *amounts.temporary);
    if (impact.stabilises) stabilise(play, target);
    if (!impact.cures.empty()) cure(play, target, impact.cures);
    impose(play, target, impact.conditions);
    if (impact.exhaustion)
      add_exhaustion(play, target, *impact.exhaustion * play.rules().exhaustion.per_level);
    if (life_of(play.world().get<Creature>(target)) == Life::dead) return;
    if (impact.halts && fight_of(play.world(), play.world().get<Creature>(target)) != nullptr)
      play.edit(target, [](Creature& one) { one.spent.halted = true; });
    if (impact.grants_action) play.edit(target, [](Creature& one) { --one.spent.actions; });
    if (impact.influence && is_still_going()) {
      bestow(play, target,
             {.influence = *impact.influence,
              .source = use_->user,
              .casting = use_->casting,
              .save = power_->save});
    }
    if (impact.push && (use_->origin || user_ != nullptr)) {
      const Point from = use_->origin ? *use_->origin : user_->space().centre();
      const Point to = play.world().get<Creature>(target).space().centre();
      if (from != to) push(play, target, direction_toward(from, to), *impact.push);
    }
  }

  Play* play_;
  const Use* use_;
  const Power* power_;
  const Creature* user_;
  std::vector<Wound> shared_;
  std::vector<Wound> on_failure_;
  Amounts amounts_;
  std::optional<int> pool_;
  std::map<std::size_t, protocol::RollResult> rolled_once_;
  std::vector<CreatureId> harmed_;
};

}  // namespace

std::vector<CreatureId> make_impacts(Play& play, const Use& use) {
  return Striker{play, use}.strike();
}

}  // namespace earshot
