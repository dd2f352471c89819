// The steps in which a creature does something.

#include <algorithm>

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {
namespace {

Ids ids_of(Session& session, const std::vector<Handle>& handles, const std::string& but) {
  Ids ids;
  for (const auto& [id, actor] : session.cast().creatures.all()) {
    if (id != but && std::ranges::find(handles, actor.handle) != handles.end()) ids.insert(id);
  }
  return ids;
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
  for (const Numbers& square : step.path) path.push_back(square_of(square, "path"));
  if (path.empty() || !walker.has_speed) return Moved{};

  const Square from = session.token_of(step.who).place.value().at;
  const std::vector<Square> via{path.begin(), path.end() - 1};
  const auto walked = session.attempt(protocol::Walk{walker.handle, from, path.back(), via});
  if (!walked) return refusal_of(walked);

  std::vector<Handle> asked;
  for (const auto& [handle, prompt] : session.view().prompts) asked.push_back(prompt.creature);
  return Moved{.provokes = ids_of(session, asked, step.who)};
}

Result<Nothing> perform(Session& session, const Hide& step) {
  return perform(session, Act{step.who, step.from_all == true ? "hide-from-all" : "hide"});
}

Result<Nothing> perform(Session& session, const Search& step) {
  return perform(session, Act{step.who, "search"});
}

Result<Nothing> perform(Session& session, const Peek& step) {
  if (step.toward) {
    const Square toward = square_of(*step.toward, "toward");
    return carry_out(session, protocol::Act{session.handle_of(step.who), "peek", toward});
  }
  if (!session.token_of(step.who).peeking) return Nothing{};
  return perform(session, Act{step.who, "lean-back"});
}

Result<Nothing> perform(Session& session, const Act& step) {
  protocol::Act act{session.handle_of(step.who), step.action};
  if (step.target) act.target = session.handle_of(*step.target, "target");
  return carry_out(session, act);
}

Result<Spoken> perform(Session& session, const Speak& step) {
  const protocol::Chat chat{
      fmt::format("{} Over here!", chat_command_for(step.volume.value_or(Volume::normal))),
      session.handle_of(step.who), step.language};
  return session.attempt(chat).map([&](const protocol::Done&) {
    const auto& speech = session.event<protocol::Speech>();
    return Spoken{ids_of(session, speech.heard_by.value(), step.who),
                  ids_of(session, speech.understood_by.value(), step.who)};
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
