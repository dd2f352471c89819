#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

using protocol::RollAudience;

bool everyone(const Seat& /*seat*/) {
  return true;
}

template <RollAudience audience>
Result<> roll(Play& play, const Seat& roller, std::string_view formula) {
  const auto result = play.roll(formula, roller.name, protocol::name_of(audience));
  if (!result) return refusal_of(result);
  const auto may_see = [&](const Seat& seat) {
    return audience == RollAudience::open || is_dm(seat) ||
           (audience == RollAudience::with_dm && seat.id == roller.id);
  };
  play.tell(may_see, protocol::Roll{roller.name, *result, audience});
  if (!may_see(roller)) {
    play.tell(roller.id, protocol::Narration{
                             fmt::format("You roll {} for the DM's eyes only.", result->formula)});
  }
  return {};
}

/// Names may have spaces in them, so the longest that the text starts with is meant.
Result<> whisper(Play& play, const Seat& speaker, std::string_view text) {
  const Seat* listener = nullptr;
  for (const Seat& seat : play.world().all<Seat>()) {
    const std::size_t length = seat.name.size();
    const bool named = same_but_for_case(text.substr(0, length), seat.name) &&
                       (text.size() == length || text[length] == ' ');
    if (named && (listener == nullptr || length > listener->name.size())) listener = &seat;
  }
  if (listener == nullptr)
    return refuse("Start with the name of someone at the table: /w DM hello");
  const std::string words{trimmed(text.substr(listener->name.size()))};
  if (words.empty()) return refuse("Add what you want to tell {}.", listener->name);
  play.tell([&](const Seat& seat) { return seat.id == speaker.id || seat.id == listener->id; },
            protocol::Talk{speaker.name, words, listener->name});
  return {};
}

struct ChatCommand {
  std::string_view word;
  Result<> (*perform)(Play&, const Seat&, std::string_view rest);
};

constexpr std::array chat_commands{
    ChatCommand{"/r", roll<RollAudience::open>},
    ChatCommand{"/roll", roll<RollAudience::open>},
    ChatCommand{"/gmroll", roll<RollAudience::with_dm>},
    ChatCommand{"/blind", roll<RollAudience::blind>},
    ChatCommand{"/w", whisper},
};

Result<> perform_slash(Play& play, const Seat& seat, std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
  std::string known;
  for (const ChatCommand& command : chat_commands) {
    if (same_but_for_case(word, command.word)) {
      return command.perform(play, seat, trimmed(text.substr(word.size())));
    }
    known += fmt::format("{}{}", known.empty() ? "" : ", ", command.word);
  }
  return refuse("There is no command {}. Try {}.", word, known);
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Chat& command) {
  const auto& seat = play.world().get<Seat>(play.actor().seat());
  const std::string_view text = trimmed(command.text);
  if (text.empty()) return refuse("There is nothing to send.");
  if (const auto fits = check_length(text, limits::chat_characters, "A message"); !fits) {
    return refusal_of(fits);
  }
  if (text.starts_with('/')) return perform_slash(play, seat, text).map([] { return Reply{}; });
  play.tell(everyone, protocol::Talk{seat.name, std::string{text}});
  return Reply{};
}

}  // namespace earshot
