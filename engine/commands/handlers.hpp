#pragma once

// One handler for each command. If it refuses after writing, its transaction is abandoned.

#include "engine/commands/commands.hpp"

namespace earshot {

// absence.cpp
Result<Reply> handle(Play& play, const protocol::SendAway& command);
Result<Reply> handle(Play& play, const protocol::ComeBack& command);

// acting.cpp
Result<Reply> handle(Play& play, const protocol::Act& command);
Result<Reply> handle(Play& play, const protocol::AnswerPrompt& command);
Result<Reply> handle(Play& play, const protocol::DismissMarker& command);

// affecting.cpp
Result<Reply> handle(Play& play, const protocol::Affect& command);
Result<Reply> handle(Play& play, const protocol::EndInfluence& command);

// aligning.cpp
Result<Reply> handle(Play& play, const protocol::AlignScene& command);

// areas.cpp
Result<Reply> handle(Play& play, const protocol::PlaceArea& command);
Result<Reply> handle(Play& play, const protocol::EditArea& command);
Result<Reply> handle(Play& play, const protocol::RemoveArea& command);

// awards.cpp
Result<Reply> handle(Play& play, const protocol::Award& command);

// chat.cpp
Result<Reply> handle(Play& play, const protocol::Chat& command);
Result<Reply> handle(Play& play, const protocol::MakeNoise& command);

// copies.cpp
Result<Reply> handle(Play& play, const protocol::CopyCreatures& command);

// creatures.cpp
Result<Reply> handle(Play& play, const protocol::PlaceCreature& command);
Result<Reply> handle(Play& play, const protocol::EditCreature& command);
Result<Reply> handle(Play& play, const protocol::EditCreatures& command);
Result<Reply> handle(Play& play, const protocol::GiveCreature& command);
Result<Reply> handle(Play& play, const protocol::RemoveCreature& command);
Result<Reply> handle(Play& play, const protocol::Overrule& command);

// doors.cpp
Result<Reply> handle(Play& play, const protocol::SetDoor& command);
Result<Reply> handle(Play& play, const protocol::EditDoor& command);
Result<Reply> handle(Play& play, const protocol::RevealDoor& command);

// drawings.cpp
Result<Reply> handle(Play& play, const protocol::Draw& command);
Result<Reply> handle(Play& play, const protocol::Erase& command);

// fights.cpp
Result<Reply> handle(Play& play, const protocol::RollInitiative& command);
Result<Reply> handle(Play& play, const protocol::LeaveFight& command);
Result<Reply> handle(Play& play, const protocol::EndFight& command);
Result<Reply> handle(Play& play, const protocol::HoldTurn& command);
Result<Reply> handle(Play& play, const protocol::EndTurn& command);

// fixtures.cpp
Result<Reply> handle(Play& play, const protocol::PlaceFixture& command);
Result<Reply> handle(Play& play, const protocol::EditFixture& command);
Result<Reply> handle(Play& play, const protocol::RemoveFixture& command);
Result<Reply> handle(Play& play, const protocol::SpringTrap& command);

// fog.cpp
Result<Reply> handle(Play& play, const protocol::PaintFog& command);

// goods.cpp
Result<Reply> handle(Play& play, const protocol::MoveGoods& command);
Result<Reply> handle(Play& play, const protocol::AddGoods& command);
Result<Reply> handle(Play& play, const protocol::SplitCoins& command);

// handouts.cpp
Result<Reply> handle(Play& play, const protocol::SaveHandout& command);
Result<Reply> handle(Play& play, const protocol::RemoveHandout& command);

// judging.cpp
Result<Reply> handle(Play& play, const protocol::Judge& command);
Result<Reply> handle(Play& play, const protocol::RollTable& command);

// library.cpp
Result<Reply> handle(Play& play, const protocol::SaveBlock& command);
Result<Reply> handle(Play& play, const protocol::RemoveBlock& command);

// lifting.cpp
Result<Reply> handle(Play& play, const protocol::Lift& command);
Result<Reply> handle(Play& play, const protocol::BringParty& command);

// lights.cpp
Result<Reply> handle(Play& play, const protocol::PlaceLight& command);
Result<Reply> handle(Play& play, const protocol::EditLight& command);
Result<Reply> handle(Play& play, const protocol::RemoveLight& command);

// moving.cpp
Result<Reply> handle(Play& play, const protocol::Walk& command);
Result<Reply> handle(Play& play, const protocol::MoveGroup& command);

// resting.cpp
Result<Reply> handle(Play& play, const protocol::Rest& command);
Result<Reply> handle(Play& play, const protocol::PassTime& command);
Result<Reply> handle(Play& play, const protocol::EditCalendar& command);

// scenes.cpp
Result<Reply> handle(Play& play, const protocol::DuplicateScene& command);
Result<Reply> handle(Play& play, const protocol::AddScene& command);
Result<Reply> handle(Play& play, const protocol::EditScene& command);
Result<Reply> handle(Play& play, const protocol::RemoveScene& command);

// sheets.cpp
Result<Reply> handle(Play& play, const protocol::EditStatistics& command);
Result<Reply> handle(Play& play, const protocol::EditVitals& command);
Result<Reply> handle(Play& play, const protocol::SetHabit& command);
Result<Reply> handle(Play& play, const protocol::Transform& command);

// stairs.cpp
Result<Reply> handle(Play& play, const protocol::TakeStairs& command);

// table.cpp
Result<Reply> handle(Play& play, const protocol::EditTable& command);
Result<Reply> handle(Play& play, const protocol::SetPause& command);

// tampering.cpp
Result<Reply> handle(Play& play, const protocol::Tamper& command);

// tests.cpp
Result<Reply> handle(Play& play, const protocol::RollTest& command);
Result<Reply> handle(Play& play, const protocol::RollForParty& command);

// travelling.cpp
Result<Reply> handle(Play& play, const protocol::EditJourney& command);
Result<Reply> handle(Play& play, const protocol::Travel& command);
Result<Reply> handle(Play& play, const protocol::RollEncounter& command);

// undo.cpp
Result<Reply> handle(Play& play, const protocol::Undo& command);
Result<Reply> handle(Play& play, const protocol::Redo& command);

// walls.cpp
Result<Reply> handle(Play& play, const protocol::EditWalls& command);

/// The reply to a command by which the DM made something.
template <class Id>
Reply made(Id id) {
  return {.made = dm_handle_of(id)};
}

/// It has no id and no scene yet.
Wall wall_from(const protocol::WallDraft& draft);
Result<> check_wall(const Wall& wall, MapSize map);
/// For the DM's commands alone, as it tells what anyone has added.
Result<> check_image(const World& world, const std::string& name);

Light light_from(const protocol::LightDraft& draft, LightId id, SceneId scene);
Area area_from(const protocol::AreaDraft& draft, AreaId id, SceneId scene);

/// Makes whichever of the rules' once-a-scene rolls the scene lacks.
void roll_for_scene(Play& play, const Rules& rules, Scene& scene);

/// Makes the edit, if its values are sound and the creature has room.
Result<> edit_creature(Play& play, const Creature& before, const protocol::CreatureEdit& edit);

/// Adds a creature of the DM's like this one, with its sheet, where this one says that it stands.
Result<CreatureId> add_copy(World& world, Creature creature);

/// A door that the seat knows, and on which this creature of its own can lay a hand.
Result<const Wall*> door_within_reach(const Viewpoint& seat, const Creature& creature,
                                      Handle handle);

}  // namespace earshot
