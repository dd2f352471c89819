#include "engine/combat/forms.hpp"

#include <fmt/ranges.h>

#include "engine/movement/stride.hpp"
#include "engine/sheet/derived.hpp"

namespace earshot {
namespace {

constexpr const char* illumination = "Illumination";

StatBlock block_of(const World& world, const Creature& creature) {
  StatBlock block{.name = creature.name,
                  .icon = creature.icon,
                  .size = creature.size,
                  .senses = creature.senses,
                  .languages = creature.languages,
                  .traits = creature.traits,
                  .statistics = statistics_of(world, creature.id)};
  for (const Influenced& one : creature.influences) {
    if (one.influence.name == illumination) block.light = one.influence.light;
  }
  return block;
}

void keep_mind(StatBlock& form, const Combatant& self) {
  const Statistics& own = self.statistics();
  for (const Ability ability : {Ability::intelligence, Ability::wisdom, Ability::charisma}) {
    form.statistics.abilities.erase(ability);
    if (own.abilities.contains(ability))
      form.statistics.abilities[ability] = own.abilities.at(ability);
  }
  const Derived beasts = derive(form.statistics, nullptr);
  Overrides& overrides =
      form.statistics.overrides ? *form.statistics.overrides : form.statistics.overrides.emplace();
  const auto with_own_training = [&](int own_bonus, Ability ability) {
    return own_bonus - self.derived().modifiers.at(ability) + beasts.modifiers.at(ability);
  };
  for (const auto& [skill, bonus] : self.derived().skills) {
    overrides.skills[skill] =
        std::max(beasts.skills.at(skill), with_own_training(bonus, ability_of(skill)));
  }
  for (const auto& [ability, bonus] : self.derived().saves)
    overrides.saves[ability] =
        std::max(beasts.saves.at(ability), with_own_training(bonus, ability));
  form.languages = self.creature().languages;
}

}  // namespace

Stance room_for(const Creature& creature, const WallIndex& walls) {
  const auto [at, elevation] = std::pair{creature.stance.at, creature.stance.elevation};
  const int span = span_of(creature.size);
  for (const bool squeezed : {false, true}) {
    const int last = span - (squeezed ? 2 : 1);
    for (const Square shift : Squares{{0, 0}, {last, last}}) {
      const Stance stance{at - shift, elevation, squeezed};
      const Space space = stance.space(creature.size);
      if (can_stand(walls, space) && is_in_one_piece(walls, space)) return stance;
    }
  }
  return {{std::max(0, std::min(at.x, walls.size().columns - span)),
           std::max(0, std::min(at.y, walls.size().rows - span))},
          elevation};
}

void take_on(Creature& creature, const StatBlock& block, const Rules& rules) {
  const Derived derived = derive(block.statistics, class_of(rules, block.statistics));
  creature.icon = block.icon;
  creature.size = block.size;
  creature.senses = block.senses;
  creature.languages = block.languages;
  creature.traits = block.traits;
  creature.stealth = derived.skills.at(Skill::stealth);
  creature.perception = derived.skills.at(Skill::perception);
  creature.vitals.hit_points = derived.max_hit_points;
  std::erase_if(creature.influences,
                [](const Influenced& one) { return one.influence.name == illumination; });
  if (block.light) {
    creature.influences.push_back({.number = ++creature.influences_given,
                                   .influence = {.name = illumination, .light = block.light}});
  }
}

void put_statistics(World& world, CreatureId creature, Statistics statistics) {
  const auto* before = world.find<Profile>(creature);
  Profile profile = before != nullptr ? *before : Profile{creature};
  if (profile.statistics == statistics) return;
  profile.statistics = std::move(statistics);
  ++profile.edition;
  world.put(std::move(profile));
}

Result<const StatBlock*> chosen_form(const Rules& rules, const Forms& forms,
                                     const std::optional<std::string>& id,
                                     const Statistics& subject) {
  const StatBlock* block = id ? rules.content.monster(*id) : nullptr;
  if (block == nullptr) return refuse("Choose a creature from the bestiary.");
  if (!forms.kinds.empty() && !forms.kinds.contains(protocol::kind_of(block->statistics)))
    return refuse("It must be of the kind {}.", fmt::join(forms.kinds, " or "));
  const std::string most = forms.challenge.value_or(
      subject.challenge.value_or(std::to_string(subject.level.value_or(1))));
  if (!forms.illusory &&
      challenge_rating(block->statistics.challenge.value_or("0")) > challenge_rating(most)) {
    return refuse("Its challenge can be at most {}.", most);
  }
  return block;
}

void transform(Play& play, CreatureId id, StatBlock block, bool keeps_mind,
               std::optional<CastingId> casting) {
  revert(play, id);
  World& world = play.world();
  const Combatant self{play.game(), id};
  Creature creature = self.creature();
  if (keeps_mind) keep_mind(block, self);
  play.recount(Doing{.subject = &creature, .predicate = "changes shape"});
  const auto* before = world.find<Profile>(id);
  const Profile profile{id, block.statistics, before != nullptr ? before->edition + 1 : 1,
                        TrueForm{block_of(world, creature), creature.stealth, creature.perception,
                                 creature.vitals.hit_points, casting}};
  take_on(creature, block, play.rules());
  creature.stance = room_for(creature, play.stage(creature.scene).walls);
  world.put(profile);
  world.put(std::move(creature));
}

bool revert(Play& play, CreatureId id) {
  World& world = play.world();
  const auto* profile = world.find<Profile>(id);
  if (profile == nullptr || !profile->beneath) return false;
  const TrueForm& own = *profile->beneath;
  Creature creature = world.get<Creature>(id);
  play.recount(Doing{.subject = &creature, .predicate = "changes shape"});
  take_on(creature, own.block, play.rules());
  creature.stance = room_for(creature, play.stage(creature.scene).walls);
  creature.stealth = own.stealth;
  creature.perception = own.perception;
  creature.vitals.hit_points = own.hit_points;
  world.put(Profile{id, own.block.statistics, profile->edition + 1});
  world.put(std::move(creature));
  return true;
}

}  // namespace earshot
