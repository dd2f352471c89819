#pragma once

// An action is a stack of steps. Each beat, the top one gives way to those that it returns.

#include <optional>
#include <string_view>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

struct Next {
  std::vector<Step> steps;           ///< The last runs first. None, and this step is finished.
  std::optional<Question> question;  ///< The action waits here, and its top step gets the answer.
};

/// The answer to a step's question, if it has just been waiting for one.
class Choice {
 public:
  Choice() = default;
  explicit Choice(const protocol::AnswerPrompt& answer) : answer_{&answer} {}

  explicit operator bool() const { return answer_ != nullptr; }
  const protocol::AnswerPrompt& operator*() const { return *answer_; }
  bool operator==(std::string_view choice) const {
    return answer_ != nullptr && answer_->choice == choice;
  }

 private:
  const protocol::AnswerPrompt* answer_ = nullptr;
};

/// A step checks again all that it relies on, since anything may have happened while it waited.
Next advance(Play& play, const Walking& walk, Choice choice);
Next advance(Play& play, const Consenting& request, Choice choice);
Next advance(Play& play, Resolving resolving, Choice choice);
Next advance(Play& play, Reacting reacting, Choice choice);
Next advance(Play& play, const Asking& asking, Choice choice);
Next advance(Play& play, const Turning& turning, Choice choice);
Next advance(Play& play, const Consulting& consulting, Choice choice);

/// Runs an action until it is finished or waits, in which case it is stored.
void run(Play& play, Action action, Choice choice = {});

/// Drops any walk of this creature that is waiting to go on.
void call_off_walk(World& world, CreatureId creature);

}  // namespace earshot
