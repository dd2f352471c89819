#pragma once

// What a seat may ask to have changed. An edit names only the fields that it changes.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/adventure_commands.hpp"
#include "protocol/fight_commands.hpp"
#include "protocol/map.hpp"
#include "protocol/table_commands.hpp"
#include "protocol/words.hpp"

namespace earshot::protocol {

// Commands for any seat.

/// Walks square by square. `from` is where the seat believes the creature stands.
/// A rider takes its mount along.
struct Walk {
  static constexpr std::string_view tag = "walk";
  Handle creature{};
  Square from;
  Square to;
  /// Each square between the two, so empty for a single step. Absent, the server finds the way.
  std::optional<std::vector<Square>> via;
  /// For the DM: it pauses before a square where the party would notice it more than now.
  std::optional<bool> careful;
  std::optional<bool> regardless;  ///< For the DM: it needs no turn, and spends no movement.
  /// At half speed. It picks its way through caltrops, and climbs down into a pit.
  std::optional<bool> slow;
};
BOOST_DESCRIBE_STRUCT(Walk, (), (creature, from, to, via, careful, regardless, slow))

/// What the DM puts in place of the rules. In a simple scene a player may choose `cover` too.
struct Ruling : Sparse {
  bool regardless = false;  ///< Of turns, budgets, slots, uses, conditions and range.
  std::optional<Mode> mode;
  std::optional<Cover> cover;
  std::optional<bool> succeeds;  ///< Every attack hits and every save fails, or the reverse.
};
BOOST_DESCRIBE_STRUCT(Ruling, (), (regardless, mode, cover, succeeds))

/// Takes one of the actions that the creature's sheet offers, with what its `aim` asks for.
struct Act {
  static constexpr std::string_view tag = "act";
  Handle creature{};
  std::string action;
  std::optional<Square> square;
  std::optional<Handle> target;                     ///< A token or a marker.
  std::optional<std::vector<Handle>> more_targets;  ///< For an offer that has several.
  std::optional<Point> point;  ///< An area's centre, or where it points from its user.
  std::optional<int> level;    ///< Of the slot.
  std::optional<std::string> choice;
  std::optional<std::string> text;  ///< What a readied action waits for.
  /// Others of the seat's creatures that do the same. Those that cannot are left out.
  std::optional<std::vector<Handle>> group;
  std::optional<std::vector<int>> faces;  ///< Of real d20s, if the table allows them.
  std::optional<Ruling> ruling;
};
BOOST_DESCRIBE_STRUCT(Act, (),
                      (creature, action, square, target, more_targets, point, level, choice, text,
                       group, faces, ruling))

struct AnswerPrompt {
  static constexpr std::string_view tag = "answer";
  Handle prompt{};
  std::string choice;
  /// The lines that the first choice takes, counted from 0. Absent, each creature's first.
  std::optional<std::vector<int>> lines;
  std::optional<bool> always;  ///< The answer becomes those creatures' habit.
  std::optional<std::vector<int>> faces;
};
BOOST_DESCRIBE_STRUCT(AnswerPrompt, (), (prompt, choice, lines, always, faces))

struct DismissMarker {
  static constexpr std::string_view tag = "dismiss-marker";
  Handle marker{};  ///< Any but a located one.
};
BOOST_DESCRIBE_STRUCT(DismissMarker, (), (marker))

/// A player needs a creature next to the door, and only the DM locks and unlocks.
struct SetDoor {
  static constexpr std::string_view tag = "set-door";
  Handle door{};
  DoorState state = DoorState::closed;
};
BOOST_DESCRIBE_STRUCT(SetDoor, (), (door, state))

/// A line as it was typed: table talk, or /r, /roll, /gmroll, /blind, /w, /say, /whisper or /shout.
struct Chat {
  static constexpr std::string_view tag = "chat";
  std::string text;
  std::optional<Handle> speaker;        ///< Absent, a player's only creature.
  std::optional<std::string> language;  ///< Absent, Common or else the speaker's first.
};
BOOST_DESCRIBE_STRUCT(Chat, (), (text, speaker, language))

struct CreatureEdit {
  std::optional<std::string> name;
  std::optional<std::string>
      icon;  ///< The name of one of the client's token icons, or of an image.
  std::optional<Side> side;
  std::optional<Size> size;
  std::optional<Feet> elevation;
  std::optional<Senses> senses;
  std::optional<int> stealth;
  std::optional<int> perception;
  std::optional<std::string> light;  ///< One of the table's light sources, or "" for none.
  std::optional<bool> veiled;
  std::optional<Ids> conditions;  ///< Of the table's.
  std::optional<Ids> traits;
  std::optional<Ids> languages;
  std::optional<bool> silent;
  std::optional<int> hiding;  ///< A Stealth total to keep, without taking the Hide action.
  std::optional<int> facing;  ///< Where a cone of light points. Each step turns it too.
  std::optional<std::string> shown_name;  ///< What players call it, or "" for its true name.
  std::optional<Disguise> disguise;       ///< One without a name ends the disguise.
  std::optional<bool> object;             ///< It really is one, such as a statue.
  std::optional<bool> idle;               ///< Heard and not seen, it is only a stirring.
  std::optional<bool> alone;  ///< A party member who has gone off, and no longer always shows.
  /// Of the conditions that change. It gains any of them that it lacks.
  std::optional<std::map<std::string, int>> levels;
  std::optional<std::vector<Aura>> auras;
  std::optional<Pursuit> pursuit;
};
BOOST_DESCRIBE_STRUCT(CreatureEdit, (),
                      (name, icon, side, size, elevation, senses, stealth, perception, light,
                       veiled, conditions, traits, languages, silent, hiding, facing, shown_name,
                       disguise, object, idle, alone, levels, auras, pursuit))

/// A player may change the `light`, `facing`, `icon`, `auras` and `pursuit` of a creature of their
/// own. A change to its `senses`, `perception`, `languages`, `size`, `side` or `traits` waits for
/// the DM's consent.
struct EditCreature {
  static constexpr std::string_view tag = "edit-creature";
  Handle creature{};
  CreatureEdit edit;
};
BOOST_DESCRIBE_STRUCT(EditCreature, (), (creature, edit))

// Commands for the DM.

/// Unless `details` says otherwise, an idle enemy with the stat block, or else a Medium commoner
/// that needs a name. A player's `entry` joins the party as theirs, and leaves the library.
struct PlaceCreature : DmOnly {
  static constexpr std::string_view tag = "place-creature";
  Handle scene{};
  Square at;
  CreatureEdit details;
  std::optional<StatBlock> block;
  std::optional<Handle> entry;  ///< Of the library, in place of `block`.
  std::optional<bool> roll_hit_points;
};
BOOST_DESCRIBE_STRUCT(PlaceCreature, (), (scene, at, details, block, entry, roll_hit_points))

/// One edit for a group, in one moment and one deed.
struct EditCreatures : DmOnly {
  static constexpr std::string_view tag = "edit-creatures";
  std::vector<Handle> creatures;
  CreatureEdit edit;
};
BOOST_DESCRIBE_STRUCT(EditCreatures, (), (creatures, edit))

/// Puts a creature down elsewhere, without visiting the squares between.
struct Lift : DmOnly {
  static constexpr std::string_view tag = "lift";
  Handle creature{};
  Handle scene{};
  Square to;
};
BOOST_DESCRIBE_STRUCT(Lift, (), (creature, scene, to))

/// Lifts the whole party to the free squares around one.
struct BringParty : DmOnly {
  static constexpr std::string_view tag = "bring-party";
  Handle scene{};
  Square to;
  std::optional<std::vector<Handle>> creatures;  ///< These in place of the party.
};
BOOST_DESCRIBE_STRUCT(BringParty, (), (scene, to, creatures))

/// Without a seat, the DM takes the creature back.
struct GiveCreature : DmOnly {
  static constexpr std::string_view tag = "give-creature";
  Handle creature{};
  std::optional<SeatId> seat;
};
BOOST_DESCRIBE_STRUCT(GiveCreature, (), (creature, seat))

struct RemoveCreature : DmOnly {
  static constexpr std::string_view tag = "remove-creature";
  Handle creature{};
};
BOOST_DESCRIBE_STRUCT(RemoveCreature, (), (creature))

struct AddScene : DmOnly {
  static constexpr std::string_view tag = "add-scene";
  SceneDraft scene;
};
BOOST_DESCRIBE_STRUCT(AddScene, (), (scene))

struct EditScene : DmOnly {
  static constexpr std::string_view tag = "edit-scene";
  Handle scene{};
  std::optional<std::string> name;
  std::optional<Brightness> ambient;
  std::optional<Wind> wind;
  std::optional<bool> simple;
  std::optional<bool> sunlit;           ///< Its bright ambient light is the sun's.
  std::optional<std::string> backdrop;  ///< A stage's image, or "" for none.
  std::optional<Point> marker;          ///< The party's, on an overview map.
  std::optional<bool> unmark;
};
BOOST_DESCRIBE_STRUCT(EditScene, (),
                      (scene, name, ambient, wind, simple, sunlit, backdrop, marker, unmark))

/// Makes ground explored, or unexplored again but for what is in sight.
struct PaintFog : DmOnly {
  static constexpr std::string_view tag = "paint-fog";
  Handle scene{};
  bool reveal = true;
  std::optional<FogShape> shape;  ///< Absent, the whole map.
  /// For whom. Absent, for every player's creature and the party, and whoever joins it later.
  std::optional<std::vector<Handle>> creatures;
};
BOOST_DESCRIBE_STRUCT(PaintFog, (), (scene, reveal, shape, creatures))

/// Its creatures go with it. It is refused while the party stands there.
struct RemoveScene : DmOnly {
  static constexpr std::string_view tag = "remove-scene";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(RemoveScene, (), (scene))

struct PlaceLight : DmOnly {
  static constexpr std::string_view tag = "place-light";
  Handle scene{};
  LightDraft light;
};
BOOST_DESCRIBE_STRUCT(PlaceLight, (), (scene, light))

struct EditLight : DmOnly {
  static constexpr std::string_view tag = "edit-light";
  Handle light{};
  std::optional<Point> at;
  std::optional<Feet> bright;
  std::optional<Feet> dim;
  std::optional<std::string> color;
  std::optional<bool> lit;
  std::optional<Cone> cone;  ///< A width of 360 makes it shine all round.
};
BOOST_DESCRIBE_STRUCT(EditLight, (), (light, at, bright, dim, color, lit, cone))

struct RemoveLight : DmOnly {
  static constexpr std::string_view tag = "remove-light";
  Handle light{};
};
BOOST_DESCRIBE_STRUCT(RemoveLight, (), (light))

struct PlaceArea : DmOnly {
  static constexpr std::string_view tag = "place-area";
  Handle scene{};
  AreaDraft area;
};
BOOST_DESCRIBE_STRUCT(PlaceArea, (), (scene, area))

struct EditArea : DmOnly {
  static constexpr std::string_view tag = "edit-area";
  Handle area{};
  std::optional<AreaKind> kind;
  std::optional<Shape> shape;
  std::optional<Feet> height;  ///< 0 makes it reach the ceiling.
  std::optional<Feet> depth;
  std::optional<bool> illusory;
};
BOOST_DESCRIBE_STRUCT(EditArea, (), (area, kind, shape, height, depth, illusory))

struct RemoveArea : DmOnly {
  static constexpr std::string_view tag = "remove-area";
  Handle area{};
};
BOOST_DESCRIBE_STRUCT(RemoveArea, (), (area))

struct EditDoor : DmOnly {
  static constexpr std::string_view tag = "edit-door";
  Handle door{};
  std::optional<bool> secret;
  std::optional<int> dc;
  std::optional<Sturdiness> sturdiness;  ///< It mends a broken door.
};
BOOST_DESCRIBE_STRUCT(EditDoor, (), (door, secret, dc, sturdiness))

/// The party in its scene finds a secret door.
struct RevealDoor : DmOnly {
  static constexpr std::string_view tag = "reveal-door";
  Handle door{};
};
BOOST_DESCRIBE_STRUCT(RevealDoor, (), (door))

/// Those who hear it are told `text`, and get a marker on the square.
struct MakeNoise : DmOnly {
  static constexpr std::string_view tag = "make-noise";
  Handle scene{};
  Square at;
  Volume volume = Volume::normal;
  std::optional<std::string> text;  ///< What is heard, such as "breaking glass".
};
BOOST_DESCRIBE_STRUCT(MakeNoise, (), (scene, at, volume, text))

/// Replaces the pair's overruling. An empty one gives the pair back to the rules.
struct Overrule : DmOnly {
  static constexpr std::string_view tag = "overrule";
  Handle viewer{};
  Handle target{};
  Overruling facts;
};
BOOST_DESCRIBE_STRUCT(Overrule, (), (viewer, target, facts))

BOOST_DEFINE_FIXED_ENUM_CLASS(PartySkill, std::uint8_t, perception, stealth)

/// A check for each party member, which only the DM sees and which changes nothing.
struct RollForParty : DmOnly {
  static constexpr std::string_view tag = "roll-for-party";
  PartySkill skill = PartySkill::perception;
};
BOOST_DESCRIBE_STRUCT(RollForParty, (), (skill))

/// While the table is paused, players cannot walk, act, use doors or answer prompts.
struct SetPause : DmOnly {
  static constexpr std::string_view tag = "set-pause";
  bool paused = true;
};
BOOST_DESCRIBE_STRUCT(SetPause, (), (paused))

/// What a creature has stays with it, even where the new rules do not know it.
struct EditTable : DmOnly {
  static constexpr std::string_view tag = "edit-table";
  std::optional<std::string> name;
  std::optional<Options> options;   ///< Those that change. They apply last.
  std::optional<std::string> file;  ///< A ruleset in TOML, in place of all the table's rules.
  std::optional<std::string>
      ruleset;                ///< A shipped one. What the table has changed or added stays.
  std::optional<bool> reset;  ///< The options go back to the ruleset's own.
};
BOOST_DESCRIBE_STRUCT(EditTable, (), (name, options, file, ruleset, reset))

/// Gives one of the table's `judgements`, on what its `subject` asks for.
struct Judge : DmOnly, Sparse {
  static constexpr std::string_view tag = "judge";
  std::string judgement;
  std::vector<Handle> creatures;
  std::optional<Handle> scene;
  std::optional<std::string> choice;
};
BOOST_DESCRIBE_STRUCT(Judge, (), (judgement, creatures, scene, choice))

struct RollTable : DmOnly, Sparse {
  static constexpr std::string_view tag = "roll-table";
  std::string table;
  bool secret = false;
  std::optional<Handle> creature;  ///< The result's impact befalls it.
};
BOOST_DESCRIBE_STRUCT(RollTable, (), (table, secret, creature))

/// Takes back the DM's own last change in a scene, or the `deed` that a line of the log names.
struct Undo : DmOnly {
  static constexpr std::string_view tag = "undo";
  std::optional<Handle> scene;
  std::optional<Handle> deed;
};
BOOST_DESCRIBE_STRUCT(Undo, (), (scene, deed))

struct Redo : DmOnly {
  static constexpr std::string_view tag = "redo";
  std::optional<Handle> scene;
};
BOOST_DESCRIBE_STRUCT(Redo, (), (scene))

using Command =
    std::variant<Walk, Act, AnswerPrompt, DismissMarker, SetDoor, Chat, EditCreature, PlaceCreature,
                 Lift, BringParty, GiveCreature, RemoveCreature, AddScene, EditScene, RemoveScene,
                 PlaceLight, EditLight, RemoveLight, PlaceArea, EditArea, RemoveArea, EditDoor,
                 RevealDoor, MakeNoise, Overrule, EditTable, Undo, Redo, EditCreatures, PaintFog,
                 RollForParty, SetPause, EndTurn, RollTest, EditStatistics, EditVitals, SetHabit,
                 SaveBlock, RemoveBlock, RollInitiative, LeaveFight, EndFight, HoldTurn, Affect,
                 EndInfluence, Transform, Rest, PassTime, Judge, RollTable, EditWalls,
                 DuplicateScene, AlignScene, PlaceFixture, EditFixture, RemoveFixture, TakeStairs,
                 MoveGroup, CopyCreatures, Draw, Erase, SaveHandout, RemoveHandout, SendAway,
                 ComeBack, MoveGoods, AddGoods, SplitCoins, Tamper, SpringTrap, EditCalendar,
                 EditJourney, Travel, RollEncounter, Award>;

}  // namespace earshot::protocol
