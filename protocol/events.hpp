#pragma once

// What happened, as one seat perceived it. Each becomes a line of that seat's log.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/words.hpp"

namespace earshot::protocol {

/// Table talk; with `to`, private between two people.
struct Talk {
  static constexpr std::string_view tag = "talk";
  std::string speaker;
  std::string text;
  std::optional<std::string> to;
};
BOOST_DESCRIBE_STRUCT(Talk, (), (speaker, text, to))

/// `rerolled` and `dropped` dice do not count. An `exploded` one does, and adds the next.
BOOST_DEFINE_FIXED_ENUM_CLASS(DieFate, std::uint8_t, kept, dropped, rerolled, exploded)

struct Die {
  int face = 0;
  DieFate fate = DieFate::kept;
  std::optional<int> counts_as;  ///< Where `min` raised it.
};
BOOST_DESCRIBE_STRUCT(Die, (), (face, fate, counts_as))

/// The dice of one term of a formula, such as "4d6dl1", in the order in which they fell.
struct DiceTerm {
  std::string notation;
  int sides = 0;
  std::vector<Die> dice;
  std::optional<std::string> label;
};
BOOST_DESCRIBE_STRUCT(DiceTerm, (), (notation, sides, dice, label))

struct RollResult {
  std::string formula;  ///< As it was typed, without its comment.
  std::vector<DiceTerm> terms;
  std::int64_t total = 0;
  std::optional<std::string> comment;
};
BOOST_DESCRIBE_STRUCT(RollResult, (), (formula, terms, total, comment))

/// `with_dm` reached the roller and the DM; `blind` reached the DM alone.
BOOST_DEFINE_FIXED_ENUM_CLASS(RollAudience, std::uint8_t, open, with_dm, blind)

struct Roll {
  static constexpr std::string_view tag = "roll";
  std::string roller;
  RollResult result;
  RollAudience audience = RollAudience::open;
};
BOOST_DESCRIBE_STRUCT(Roll, (), (roller, result, audience))

/// A sentence about the game, such as "The door is locked."
struct Narration {
  static constexpr std::string_view tag = "narration";
  std::string text;
  bool setback = false;  ///< This seat's own command fell short, which is worth a toast.
};
BOOST_DESCRIBE_STRUCT(Narration, (), (text, setback))

/// What a creature said aloud, as far as the seat made it out.
struct Speech {
  static constexpr std::string_view tag = "speech";
  std::optional<std::string> speaker;  ///< Absent, it is "someone".
  Volume volume = Volume::normal;
  std::optional<std::string> text;                   ///< Present if the words were understood.
  std::optional<std::string> language;               ///< With the words.
  std::optional<std::vector<Handle>> heard_by;       ///< For the DM.
  std::optional<std::vector<Handle>> understood_by;  ///< For the DM.
};
BOOST_DESCRIBE_STRUCT(Speech, (), (speaker, volume, text, language, heard_by, understood_by))

/// For the DM: enemies have just perceived party members who were hidden from them.
struct Alert {
  static constexpr std::string_view tag = "alert";
  std::string text;
  std::vector<Handle> enemies;
};
BOOST_DESCRIBE_STRUCT(Alert, (), (text, enemies))

/// One sentence of an account, with its dice and its reasons if the seat may know them.
struct Fact : Sparse {
  std::string text;
  std::optional<RollResult> roll;
  std::vector<std::string> reasons;
  std::optional<Square> at;       ///< Where to show `hit_points`.
  std::optional<int> hit_points;  ///< Lost or regained, as far as the seat can tell.
};
BOOST_DESCRIBE_STRUCT(Fact, (), (text, roll, reasons, at, hit_points))

/// All that the seat perceived of one action, or of its part up to a prompt.
struct Account {
  static constexpr std::string_view tag = "account";
  std::vector<Fact> facts;
};
BOOST_DESCRIBE_STRUCT(Account, (), (facts))

using Event = std::variant<Talk, Roll, Narration, Speech, Alert, Account>;

struct LogLine {
  std::int64_t time = 0;  ///< Milliseconds since 1970.
  Event event;
  bool struck = false;         ///< It was undone.
  std::optional<Handle> deed;  ///< For the DM: what `undo` takes to undo it.
};
BOOST_DESCRIBE_STRUCT(LogLine, (), (time, event, struck, deed))

}  // namespace earshot::protocol
