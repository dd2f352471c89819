#pragma once

// The bodies of the HTTP routes, which docs/protocol.md lists.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/mp11/list.hpp>

#include "protocol/compendium.hpp"
#include "protocol/refusal.hpp"
#include "protocol/ruleset.hpp"
#include "protocol/view.hpp"
#include "protocol/words.hpp"

namespace earshot::protocol {

/// The body of every answer that is not a success.
struct Failure {
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Failure, (), (reason))

/// A link is the server's address followed by "#/link/" and its secret.
struct Link {
  std::string secret;
};
BOOST_DESCRIBE_STRUCT(Link, (), (secret))

struct SeatAddress {
  std::string table;
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(SeatAddress, (), (table, seat))

struct FreeCharacter {
  std::string name;
  std::string icon;
};
BOOST_DESCRIBE_STRUCT(FreeCharacter, (), (name, icon))

/// All that an invitation shows.
struct Lobby {
  std::string table_name;
  std::vector<FreeCharacter> characters;
};
BOOST_DESCRIBE_STRUCT(Lobby, (), (table_name, characters))

/// Where a link leads: to the join screen if there is a `lobby`, else to `seat`, else home.
struct OpenedLink {
  std::optional<Lobby> lobby;
  std::optional<SeatAddress> seat;  ///< With a lobby: a player's seat that this browser has there.
};
BOOST_DESCRIBE_STRUCT(OpenedLink, (), (lobby, seat))

struct Join {
  std::string secret;
  std::string name;
  std::optional<std::string> character;  ///< The name of one of the lobby's.
};
BOOST_DESCRIBE_STRUCT(Join, (), (secret, name, character))

struct TableCard {
  SeatAddress address;
  std::string name;
  std::string seat_name;
  Role role = Role::player;
  bool demo = false;
  std::vector<std::string> players;
};
BOOST_DESCRIBE_STRUCT(TableCard, (), (address, name, seat_name, role, demo, players))

struct RulesetInfo {
  std::string id;
  std::string name;
  std::string description;
  Options options;
};
BOOST_DESCRIBE_STRUCT(RulesetInfo, (), (id, name, description, options))

/// What a new table can choose from. The first ruleset is the default.
struct Catalogue {
  std::vector<RulesetInfo> rulesets;
  std::vector<OptionInfo> options;
};
BOOST_DESCRIBE_STRUCT(Catalogue, (), (rulesets, options))

/// The seats that this browser holds. The host holds every table's DM seat.
struct Home {
  bool host = false;
  std::vector<TableCard> tables;
  Catalogue catalogue;
};
BOOST_DESCRIBE_STRUCT(Home, (), (host, tables, catalogue))

struct NewTable {
  std::string name;
  std::optional<std::string> ruleset;
  std::optional<Options> options;   ///< Where the table differs from its ruleset.
  std::optional<std::string> file;  ///< A ruleset in TOML, in place of `ruleset`.
  std::optional<bool> stage;        ///< It opens on a stage. Otherwise it has no scene yet.
};
BOOST_DESCRIBE_STRUCT(NewTable, (), (name, ruleset, options, file, stage))

/// Asks for a new link to a seat, which ends the seat's last one; without a seat, an invitation.
/// A player may ask only for their own seat's.
struct NewLink {
  std::optional<SeatId> seat;
};
BOOST_DESCRIBE_STRUCT(NewLink, (), (seat))

/// Removes a seat, with its link and its connections; without a seat, ends every invitation.
struct Revocation {
  std::optional<SeatId> seat;
};
BOOST_DESCRIBE_STRUCT(Revocation, (), (seat))

struct ImportedMap {
  Handle scene{};
  std::vector<std::string> warnings;
  std::optional<bool> wants_picture;  ///< True if its file names a picture that it does not hold.
  std::optional<bool> wants_grid;     ///< True if its grid is a guess.
};
BOOST_DESCRIBE_STRUCT(ImportedMap, (), (scene, warnings, wants_picture, wants_grid))

/// A picture for a token, a prop, a stage or a handout. Its name is random, and ends in ".webp".
struct AddedImage {
  std::string name;
  int width = 0;
  int height = 0;
};
BOOST_DESCRIBE_STRUCT(AddedImage, (), (name, width, height))

/// Older lines of a seat's own log.
struct LogPage {
  std::map<LineNumber, LogLine> lines;  ///< At most 50. A search may find none in one page.
  std::optional<LineNumber> before;     ///< What to ask for next. Absent, the log starts here.
};
BOOST_DESCRIBE_STRUCT(LogPage, (), (lines, before))

/// The DM's own creatures at another table.
struct Shelf {
  SeatAddress address;
  std::string table_name;
  std::map<Handle, BlockSummary> entries;
};
BOOST_DESCRIBE_STRUCT(Shelf, (), (address, table_name, entries))

struct Shelves {
  std::vector<Shelf> shelves;
};
BOOST_DESCRIBE_STRUCT(Shelves, (), (shelves))

/// Copies entries of a shelf into this table's library.
struct Borrowing {
  SeatAddress from;
  std::vector<Handle> entries;
};
BOOST_DESCRIBE_STRUCT(Borrowing, (), (from, entries))

/// How far the server is with an upload.
struct ImportProgress {
  std::optional<int> percent_cut;  ///< Absent until its picture is being cut into tiles.
};
BOOST_DESCRIBE_STRUCT(ImportProgress, (), (percent_cut))

/// A scene's picture, as a pyramid of tiles. Level 0 is `width` by `height` pixels, each level is
/// half of the one below, rounded up, and the last is one tile.
struct PictureInfo {
  int width = 0;
  int height = 0;
  int tile_side = 0;
  int levels = 0;
  bool masked =
      true;  ///< Its tiles are black beyond the seat's explored ground, and change with it.
};
BOOST_DESCRIBE_STRUCT(PictureInfo, (), (width, height, tile_side, levels, masked))

using Bodies =
    boost::mp11::mp_list<Failure, Link, SeatAddress, OpenedLink, Join, Home, NewTable, NewLink,
                         Revocation, ImportedMap, ImportProgress, PictureInfo, Compendium,
                         StatBlock, AddedCreatures, AddedImage, LogPage, Shelves, Borrowing>;

/// Defined for the bodies that a browser sends.
template <class Body>
Result<Body> read_body(std::string_view text);

/// Defined for the bodies that the server sends.
template <class Body>
std::string write_body(const Body& body);

}  // namespace earshot::protocol
