#pragma once

// What a seat may ask to have changed. An edit names only the fields that it changes.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/map.hpp"
#include "protocol/words.hpp"

namespace earshot::protocol {

// Commands for any seat.

/// Walks square by square. `from` is where the seat believes the creature stands.
struct Walk {
  static constexpr std::string_view tag = "walk";
  Handle creature{};
  Square from;
  Square to;
  /// Each square between the two, so empty for a single step. Absent, the server finds the way.
  std::optional<std::vector<Square>> via;
};
BOOST_DESCRIBE_STRUCT(Walk, (), (creature, from, to, via))

/// Takes one of the actions that the creature's sheet offers.
struct Act {
  static constexpr std::string_view tag = "act";
  Handle creature{};
  std::string action;
};
BOOST_DESCRIBE_STRUCT(Act, (), (creature, action))

struct AnswerPrompt {
  static constexpr std::string_view tag = "answer";
  Handle prompt{};
  std::string choice;
};
BOOST_DESCRIBE_STRUCT(AnswerPrompt, (), (prompt, choice))

struct DismissMarker {
  static constexpr std::string_view tag = "dismiss-marker";
  Handle marker{};  ///< A last-known one.
};
BOOST_DESCRIBE_STRUCT(DismissMarker, (), (marker))

/// A player needs a creature next to the door, and only the DM locks and unlocks.
struct SetDoor {
  static constexpr std::string_view tag = "set-door";
  Handle door{};
  DoorState state = DoorState::closed;
};
BOOST_DESCRIBE_STRUCT(SetDoor, (), (door, state))

/// A line as it was typed: table talk, or /r, /roll, /gmroll, /blind or /w.
struct Chat {
  static constexpr std::string_view tag = "chat";
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Chat, (), (text))

struct CreatureEdit {
  std::optional<std::string> name;
  std::optional<std::string> icon;  ///< The name of one of the client's token icons.
  std::optional<Side> side;
  std::optional<Size> size;
  std::optional<Feet> elevation;
  std::optional<Senses> senses;
  std::optional<int> stealth;
  std::optional<int> perception;
  std::optional<std::string> light;  ///< One of the table's light sources, or "" for none.
  std::optional<bool> veiled;
};
BOOST_DESCRIBE_STRUCT(CreatureEdit, (),
                      (name, icon, side, size, elevation, senses, stealth, perception, light,
                       veiled))

/// A player may change only the `light` and `icon` of a creature of their own.
struct EditCreature {
  static constexpr std::string_view tag = "edit-creature";
  Handle creature{};
  CreatureEdit edit;
};
BOOST_DESCRIBE_STRUCT(EditCreature, (), (creature, edit))

// Commands for the DM.

/// The base of every command that a player's seat is refused.
struct DmOnly {};

/// Unless `details` says otherwise, a Medium enemy. It needs a name.
struct PlaceCreature : DmOnly {
  static constexpr std::string_view tag = "place-creature";
  Handle scene{};
  Square at;
  CreatureEdit details;
};
BOOST_DESCRIBE_STRUCT(PlaceCreature, (), (scene, at, details))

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
};
BOOST_DESCRIBE_STRUCT(BringParty, (), (scene, to))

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
};
BOOST_DESCRIBE_STRUCT(EditScene, (), (scene, name, ambient))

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
};
BOOST_DESCRIBE_STRUCT(EditLight, (), (light, at, bright, dim, color, lit))

struct RemoveLight : DmOnly {
  static constexpr std::string_view tag = "remove-light";
  Handle light{};
};
BOOST_DESCRIBE_STRUCT(RemoveLight, (), (light))

/// `options` holds only those that change.
struct EditTable : DmOnly {
  static constexpr std::string_view tag = "edit-table";
  std::optional<std::string> name;
  std::optional<Options> options;
};
BOOST_DESCRIBE_STRUCT(EditTable, (), (name, options))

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
                 PlaceLight, EditLight, RemoveLight, EditTable, Undo, Redo>;

}  // namespace earshot::protocol
