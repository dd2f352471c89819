// What needs a willing target works on those who know of it and accept it.

#include "engine/combat/combatant.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/play/consulting.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* willing = "Willing";

std::optional<Question> ask_whether_willing(Play& play, const Consulting& consulting,
                                            Choice choice) {
  const Use& use = consulting.use.value();
  const auto* user = play.world().find<Creature>(use.user.value());
  if (user == nullptr || (use.casting && play.world().find<Casting>(*use.casting) == nullptr))
    return {};
  const auto& target = play.world().get<Creature>(consulting.creature);
  if (!choice)
    return Question{
        .creature = target.id,
        .text = fmt::format("Does {} accept {}'s {}?", target.name, user->name, use.power.name),
        .choices = {willing, "Unwilling"},
        .for_dm = true};
  if (choice == willing) make_impacts(play, use);
  return {};
}

constexpr Consultation whether_willing{"willing", ask_whether_willing};

/// Its user's own side accepts it, the unconscious cannot, and for anyone else the DM says.
void only_the_willing(Landing& landing) {
  Play& play = *landing.play;
  if (!landing.use->power.needs_willing) return;
  const Use use = *landing.use;
  const auto* user = use.user ? play.world().find<Creature>(*use.user) : nullptr;
  if (user == nullptr) return;
  std::erase_if(landing.use->blows, [&](const Blow& blow) {
    const auto* target = blow.target ? play.world().find<Creature>(*blow.target) : nullptr;
    if (target == nullptr || target == user) return false;
    if (play.rules().is(Effect::unaware, *target)) {
      play.recount(
          Doing{.subject = target, .predicate = "is unconscious, and so cannot be willing"});
      return true;
    }
    if (takes_for_ally(*user, *target)) return false;
    Use alone = use;
    alone.blows = {blow};
    alone.power.on_user.reset();
    consult(play, {.rule = std::string{whether_willing.rule},
                   .creature = target->id,
                   .use = std::move(alone)});
    return true;
  });
}

}  // namespace

void add_willingness(Rules& rules) {
  rules.consultations.push_back(&whether_willing);
  rules.on(only_the_willing);
}

}  // namespace earshot::rulesets
