#pragma once

// One handler for each command. A handler makes all its checks before its first write.

#include "engine/commands/commands.hpp"

namespace earshot {

// acting.cpp
Result<Reply> handle(Play& play, const protocol::Walk& command);
Result<Reply> handle(Play& play, const protocol::Act& command);
Result<Reply> handle(Play& play, const protocol::AnswerPrompt& command);
Result<Reply> handle(Play& play, const protocol::DismissMarker& command);

// chat.cpp
Result<Reply> handle(Play& play, const protocol::Chat& command);

// creatures.cpp
Result<Reply> handle(Play& play, const protocol::PlaceCreature& command);
Result<Reply> handle(Play& play, const protocol::EditCreature& command);
Result<Reply> handle(Play& play, const protocol::GiveCreature& command);
Result<Reply> handle(Play& play, const protocol::RemoveCreature& command);

// doors.cpp
Result<Reply> handle(Play& play, const protocol::SetDoor& command);

// lifting.cpp
Result<Reply> handle(Play& play, const protocol::Lift& command);
Result<Reply> handle(Play& play, const protocol::BringParty& command);

// lights.cpp
Result<Reply> handle(Play& play, const protocol::PlaceLight& command);
Result<Reply> handle(Play& play, const protocol::EditLight& command);
Result<Reply> handle(Play& play, const protocol::RemoveLight& command);

// scenes.cpp
Result<Reply> handle(Play& play, const protocol::AddScene& command);
Result<Reply> handle(Play& play, const protocol::EditScene& command);
Result<Reply> handle(Play& play, const protocol::RemoveScene& command);

// table.cpp
Result<Reply> handle(Play& play, const protocol::EditTable& command);

// undo.cpp
Result<Reply> handle(Play& play, const protocol::Undo& command);
Result<Reply> handle(Play& play, const protocol::Redo& command);

/// The reply to a command by which the DM made something.
template <class Id>
Reply made(Id id) {
  return {.made = Handle{static_cast<std::uint32_t>(id)}};
}

/// Makes whichever of the rules' once-a-scene rolls the scene lacks.
void roll_for_scene(Play& play, const Rules& rules, Scene& scene);

/// Whether a creature may be put down where it now says that it stands.
Result<> check_footing(const Play& play, const Creature& creature);

}  // namespace earshot
