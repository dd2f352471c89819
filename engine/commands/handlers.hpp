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
Result<Reply> handle(Play& play, const protocol::Rest& command);
Result<Reply> handle(Play& play, const protocol::PassTime& command);
Result<Reply> handle(Play& play, const protocol::EditCalendar& command);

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
Result<Reply> handle(Play& play, const protocol::RollForParty& command);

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
Result<Reply> handle(Play& play, const protocol::TakeStairs& command);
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

// table.cpp
Result<Reply> handle(Play& play, const protocol::EditTable& command);
Result<Reply> handle(Play& play, const protocol::SetPause& command);

// tampering.cpp
Result<Reply> handle(Play& play, const protocol::Tamper& command);

// tests.cpp
Result<Reply> handle(Play& play, const protocol::RollTest& command);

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

/// The statistics with the edit's fields in place of their own.
Result<Statistics> with_fields(Statistics statistics, const protocol::EditStatistics& edit);
/// They must be sound.
void edit_statistics(Play& play, CreatureId id, const Statistics& statistics);

/// Whether a creature may be put down where it now says that it stands.
Result<> check_footing(const Play& play, const Creature& creature);

/// The nearest place, within walking distance of `start`, where the creature can be put down.
std::optional<Creature> put_down_near(const Play& play, const Creature& creature, SceneId scene,
                                      Square start);

/// Puts it down there or as near as may be, unless there is no room.
bool lift_near(Play& play, const Creature& creature, const Scene& scene, Square to);
/// All of them by as many squares, or none.
Result<> lift_together(Play& play, const std::vector<const Creature*>& group, Square by);

/// Adds a creature of the DM's like this one, with its sheet, where this one says that it stands.
Result<CreatureId> add_copy(World& world, Creature creature);

/// Does nothing if its scene has no fight.
void leave_fight(Play& play, const Creature& creature);

/// It rolls initiative. Its scene must have a fight.
void join_fight(Play& play, const Creature& creature);

/// Ends what only turns kept going, for one that has no more of them.
void stand_down(Play& play, CreatureId id);

/// A door that the seat knows, and on which this creature of its own can lay a hand.
Result<const Wall*> door_within_reach(const Viewpoint& seat, const Creature& creature,
                                      Handle handle);

/// As the seat knows it, if that is beside the creature.
Result<protocol::FixtureInfo> fixture_within_reach(const Viewpoint& seat, const Creature& creature,
                                                   Handle handle);

/// The fixture itself, unless it is no longer as the seat knows it, or a wall is in the way.
const Fixture* fixture_at_hand(const Play& play, const Creature& creature, Handle handle);

/// Shows its goods to the party.
void open_to_party(Play& play, Fixture container);

}  // namespace earshot
