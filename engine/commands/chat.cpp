#include <boost/algorithm/string/predicate.hpp>

#include "engine/combat/combatant.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/speaking.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"
#include "protocol/text.hpp"

namespace earshot {
namespace {

using protocol::RollAudience;

/// A line that starts with a slash.
struct ChatLine {
  const Seat* seat;
  const protocol::Chat* command;
  std::string_view rest;  ///< After the first word.
};

template <RollAudience audience>
Result<> roll(Play& play, const ChatLine& line) {
  const Seat& roller = *line.seat;
  const auto result = play.roll(line.rest, roller.name, protocol::name_of(audience));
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
Result<> talk_in_private(Play& play, const ChatLine& line) {
  const Seat& speaker = *line.seat;
  const std::string_view text = line.rest;
  const Seat* listener = nullptr;
  for (const Seat& seat : play.world().all<Seat>()) {
    const std::size_t length = seat.name.size();
    const bool named = boost::iequals(text.substr(0, length), seat.name) &&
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

Result<const Creature*> speaker_for(const Viewpoint& seat, std::optional<Handle> named) {
  if (named) return seat.own_creature(*named);
  const auto is_own = [&](const Creature* creature) { return creature->holder == seat.seat(); };
  if (std::ranges::count_if(seat.eyes(), is_own) != 1)
    return refuse("Select the creature that speaks.");
  return *std::ranges::find_if(seat.eyes(), is_own);
}

template <Volume volume>
Result<> say(Play& play, const ChatLine& line) {
  const auto found = speaker_for(play.actor(), line.command->speaker);
  if (!found) return refusal_of(found);
  const Creature& speaker = **found;
  if (line.rest.empty()) return refuse("Add what {} says.", speaker.name);
  if (auto free = check_free_of(Effect::mute, {play.game(), speaker}, "speak"); !free) return free;

  Words words{std::string{line.rest}, volume, usual_language(speaker)};
  if (line.command->language) {
    const auto language = checked_id(*line.command->language, "A language");
    if (!language) return refusal_of(language);
    if (!play.actor().is_dm() && !speaker.languages.contains(*language)) {
      return refuse("{} does not speak {}.", speaker.name, *language);
    }
    words.language = *language;
  }
  play.begin_deed(speaker.scene, fmt::format("{}'s words", speaker.name));
  speak(play, speaker, words);
  return {};
}

struct ChatCommand {
  std::string_view word;
  Result<> (*perform)(Play&, const ChatLine&);
};

constexpr std::array chat_commands{
    ChatCommand{"/r", roll<RollAudience::open>},
    ChatCommand{"/roll", roll<RollAudience::open>},
    ChatCommand{"/gmroll", roll<RollAudience::with_dm>},
    ChatCommand{"/blind", roll<RollAudience::blind>},
    ChatCommand{"/w", talk_in_private},
    ChatCommand{"/say", say<Volume::normal>},
    ChatCommand{"/whisper", say<Volume::quiet>},
    ChatCommand{"/shout", say<Volume::loud>},
};

Result<> perform_slash(Play& play, const Seat& seat, const protocol::Chat& chat) {
  const std::string_view text = trimmed(chat.text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
  std::string known;
  for (const ChatCommand& command : chat_commands) {
    if (boost::iequals(word, command.word)) {
      return command.perform(play, {&seat, &chat, trimmed(text.substr(word.size()))});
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
  if (text.starts_with('/')) return perform_slash(play, seat, command).map([] { return Reply{}; });
  play.tell_all(protocol::Talk{seat.name, std::string{text}});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::MakeNoise& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (!squares_of((*scene)->size).contains(command.at)) return refuse("That is off the map.");
  if (command.volume == Volume::silent) return refuse("A noise is quiet, normal or loud.");
  const std::string what{trimmed(command.text.value_or(""))};
  if (const auto fits = check_length(what, limits::chat_characters, "A noise"); !fits)
    return refusal_of(fits);

  play.begin_deed((*scene)->id, "a noise");
  make_noise(play, (*scene)->id, command.at, command.volume, what);
  return Reply{};
}

}  // namespace earshot
