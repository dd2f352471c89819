#include "engine/play/consulting.hpp"

#include "engine/rules/extensions.hpp"

namespace earshot {
namespace {

std::optional<Question> question_of(Play& play, const Consulting& consulting, Choice choice = {}) {
  if (play.world().find<Creature>(consulting.creature) == nullptr) return {};
  for (const Consultation* consultation : play.rules().consultations) {
    if (consultation->rule == consulting.rule)
      return consultation->advance(play, consulting, choice);
  }
  return {};
}

}  // namespace

void consult(Play& play, const Consulting& consulting) {
  if (auto question = question_of(play, consulting))
    play.world().put(
        Action{play.world().next_id<ActionId>(), play.deed(), {consulting}, *std::move(question)});
}

void review_consultations(Play& play) {
  std::vector<Action> open;
  for (const Action& action : play.world().all<Action>()) {
    if (std::holds_alternative<Consulting>(action.steps.back())) open.push_back(action);
  }
  for (Action& action : open) {
    if (auto question = question_of(play, std::get<Consulting>(action.steps.back()))) {
      action.waits_on = *std::move(question);
      play.world().put(std::move(action));
    } else {
      play.world().erase<Action>(action.id);
    }
  }
}

Next advance(Play& play, const Consulting& consulting, Choice choice) {
  auto question = question_of(play, consulting, choice);
  return question ? Next{{consulting}, std::move(question)} : Next{};
}

}  // namespace earshot
