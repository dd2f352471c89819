// The steps in which a creature does something.

#include <algorithm>

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {
namespace {

Result<Nothing> take_action(Session& session, const std::string& who, const std::string& action) {
  return carry_out(session, protocol::Act{session.handle_of(who), action});
}

std::string_view chat_command_for(Volume volume) {
  switch (volume) {
    case Volume::quiet: return "/whisper";
    case Volume::normal: return "/say";
    case Volume::loud: return "/shout";
    case Volume::silent: break;
  }
  throw Mistake{"\"volume\" must be one of quiet, normal, loud."};
}

}  // namespace

Result<Nothing> carry_out(Session& session, const protocol::Command& command) {
  if (const auto done = session.attempt(command); !done) return refusal_of(done);
  for (const protocol::Event& event : session.events()) {
    const auto* narration = std::get_if<protocol::Narration>(&event);
    if (narration != nullptr && narration->setback) return refuse("{}", narration->text);
  }
  return Nothing{};
}

Result<Moved> perform(Session& session, const Move& step) {
  const Actor& walker = session.actor(step.who);
  std::vector<Square> path;
  path.reserve(step.path.size());
  for (const Numbers& square : step.path) path.push_back(square_of(square, "path"));
  if (path.empty()) return Moved{};

  const Square from = session.token_of(step.who).place.value().at;
  const std::vector<Square> via{path.begin(), path.end() - 1};
  const auto walked = session.attempt(protocol::Walk{.creature = walker.handle,
                                                     .from = from,
                                                     .to = path.back(),
                                                     .via = via,
                                                     .slow = step.careful});
  if (!walked) return refusal_of(walked);
  return Moved{session.offered_but(walker.handle)};
}

Result<Nothing> perform(Session& session, const Hide& step) {
  return take_action(session, step.who, step.from_all == true ? "hide-from-all" : "hide");
}

Result<Nothing> perform(Session& session, const Search& step) {
  return take_action(session, step.who, "search");
}

Result<Nothing> perform(Session& session, const Peek& step) {
  if (step.toward) {
    const Square toward = square_of(*step.toward, "toward");
    return carry_out(session, protocol::Act{session.handle_of(step.who), "peek", toward});
  }
  if (!session.token_of(step.who).peeking) return Nothing{};
  return take_action(session, step.who, "lean-back");
}

Result<Spoken> perform(Session& session, const Speak& step) {
  const protocol::Chat chat{
      fmt::format("{} Over here!", chat_command_for(step.volume.value_or(Volume::normal))),
      session.handle_of(step.who), step.language};
  return session.attempt(chat).map([&](const protocol::Done&) {
    const auto& speech = session.event<protocol::Speech>();
    Spoken spoken{session.ids_of(speech.heard_by.value()),
                  session.ids_of(speech.understood_by.value())};
    spoken.heard.erase(step.who);
    spoken.understood.erase(step.who);
    return spoken;
  });
}

Result<Nothing> perform(Session& session, const Dismiss& step) {
  const SeatId player = session.actor(step.who).seat.value();
  const Square at = square_of(step.at, "at");
  const protocol::View view = session.view_of(player);
  const auto marker = std::ranges::find_if(
      view.markers, [&](const auto& entry) { return entry.second.place.at == at; });
  if (marker == view.markers.end()) return refuse("There is no marker on that square.");
  return session.attempt_as(player, protocol::DismissMarker{marker->first})
      .map([](const protocol::Done&) { return Nothing{}; });
}

}  // namespace earshot::scenario
