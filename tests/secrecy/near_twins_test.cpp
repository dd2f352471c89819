// Two tables play the same random evening. One also has secrets, most of them at the edge of what
// the watched player perceives, and that player's bytes must be the same until its percepts differ.

#include <doctest/doctest.h>

#include "engine/geometry/shape.hpp"
#include "secrets.hpp"
#include "twins.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Fate = Twins::Fate;

constexpr MapSize map_size{16, 12};
constexpr Squares whole_map = squares_of(map_size);
constexpr int rounds_in_a_run = 15;

/// Four rooms with a door or a gap in each wall between them, and some clutter.
SceneDraft four_rooms(Chance& chance) {
  SceneDraft map{"Rooms", map_size, chance.up_to(Brightness::bright),
                 random_walls(chance, whole_map, 3)};
  const Square middle = chance.square_in({{5, 4}, {10, 7}});
  for (const Square side : {Square{middle.x, 0}, Square{middle.x, map_size.rows},
                            Square{0, middle.y}, Square{map_size.columns, middle.y}}) {
    const auto [start, end] = std::minmax(middle, side);
    const Square along = start.x == end.x ? Square{0, 1} : Square{1, 0};
    const Square gap = chance.square_in({start + along, end - along - along});
    map.walls.push_back({corner_of(start), corner_of(gap)});
    map.walls.push_back({corner_of(gap + along), corner_of(end)});
    if (!chance.one_in(4))
      map.walls.push_back({corner_of(gap), corner_of(gap + along), WallKind::door});
  }
  return map;
}

Options house_rules(Chance& chance) {
  return {{"party-sight", chance.one_in(5) ? "shared" : "own"},
          {"hearing-ranges", chance.one_in(4) ? "rolled" : "fixed"},
          {"keen-senses", chance.one_in(2)},
          {"pause-on-alert", chance.one_in(8)}};
}

/// What the runs came to.
struct Tally {
  int runs = 0;
  int lasted = 0;       ///< Runs in which bytes and percepts were alike after 20 open commands.
  int discoveries = 0;  ///< Times that the watched player came upon a secret. Each is taken back.
  int commands = 0;     ///< Those whose bytes were compared, at either table or both.
  int secrets = 0;
  int near = 0;
  int given_away = 0;  ///< Would-be secrets that were perceived at once, and taken back.
  std::set<std::string_view> accepted;
};

class Run {
 public:
  Run(unsigned seed, Tally& tally) : seed_{seed}, tally_{tally} {}

  void play() {
    if (!build_maps()) return;
    for (int i = 0; i < 4; ++i) keep_a_secret();
    for (int round = 0; round < rounds_in_a_run; ++round) {
      keep_a_secret();
      play_as_dm();
      if (chance_.one_in(2)) play_as_other();
      play_as_watched();
      play_as_watched();
    }
    twins_->reload();
    CHECK((twins_->plain().dm().view != twins_->secretive().dm().view));
  }

 private:
  const Tab& watched() const { return twins_->plain().tab(watched_seat); }

  /// Adds the maps and the open cast. Gives nothing if the difference shows from the start.
  std::unique_ptr<Twins> set_tables(const SceneDraft& plain, const SceneDraft& secretive) const {
    Chance chance{seed_};
    auto twins = std::make_unique<Twins>(seed_, house_rules(chance));
    twins->play(founding_seat, AddScene{{}, plain}, AddScene{{}, secretive});
    const Tab& dm = twins->plain().dm();
    Gambler cast{seed_, {.region = whole_map, .prefix = "Open cast", .peaceful = true}};
    const auto place = [&](const std::function<void(CreatureEdit&)>& adjust) {
      PlaceCreature placing;
      do {
        placing = cast.placing(dm);
        adjust(placing.details);
      } while (twins->play_as_dm(placing) == Fate::refused);
      return dm.has_token(*placing.details.name) ? dm.handle(*placing.details.name) : Handle{};
    };
    for (const SeatId seat : {watched_seat, other_seat}) {
      const Handle hero = place([&](CreatureEdit& edit) {
        edit = {.name = edit.name,
                .side = Side::party,
                .size = edit.size,
                .senses = edit.senses,
                .perception = edit.perception,
                .light = edit.light,
                .traits = edit.traits,
                .alone = seat == other_seat && chance.one_in(3)};
        if (plain.ambient == Brightness::dark && !edit.senses) edit.light = "torch";
      });
      if (twins->play_as_dm(GiveCreature{{}, hero, seat}) != Fate::alike) return nullptr;
    }
    for (int i = 0; i < 3; ++i) {
      place([&](CreatureEdit& edit) {
        if (i > 0) edit.shown_name = "Goblin";
        if (i == 0 && chance.one_in(2)) edit.object = true;
      });
    }
    return twins;
  }

  /// False if the hearing ranges that the two tables rolled show from the start.
  bool build_maps() {
    const SceneDraft plain = four_rooms(chance_);
    SceneDraft secretive = plain;
    twins_ = set_tables(plain, plain);
    if (!twins_) return false;
    for (int i = 0; i < 4; ++i) {
      const auto [rebuilt, place] = schemer_.rebuilt(secretive, watched());
      auto twins = set_tables(plain, rebuilt);
      tally_.given_away += twins ? 0 : 1;
      if (!twins) continue;
      twins_ = std::move(twins);
      secretive = rebuilt;
      count_secret(is_near(watched(), place));
    }
    return true;
  }

  void count_secret(bool near) {
    ++tally_.secrets;
    tally_.near += near ? 1 : 0;
  }

  /// Whether the last turn changed a creature, or anything on the map, near the watched player.
  bool last_turn_was_near() const {
    bool near = false;
    const auto check = [&](const auto& changed, auto place_of) {
      if (!changed) return;
      for (const auto& [handle, thing] : *changed) {
        const std::optional<Point> place = thing ? place_of(*thing) : std::optional<Point>{};
        near = near || (place && is_near(watched(), square_at(*place, map_size)));
      }
    };
    for (const Beat& beat : twins_->last_turn().beats) {
      check(beat.tokens, [](const Token& token) {
        return token.place && token.holder != watched_seat
                   ? std::optional{centre_of(token.place->at)}
                   : std::nullopt;
      });
      for (const auto& [handle, shift] : beat.shifts.value_or(std::map<Handle, Shift>{})) {
        const auto* mover =
            twins_->last_turn().after->world().find<Creature>(static_cast<CreatureId>(handle));
        near = near ||
               (mover != nullptr && mover->holder != watched_seat && is_near(watched(), shift.at));
      }
      check(beat.doors, [](const DoorInfo& door) { return door.from; });
      check(beat.fixtures, [](const FixtureInfo& fixture) { return fixture.at; });
      check(beat.lights, [](const LightInfo& info) { return info.light.at; });
      check(beat.areas, [](const AreaDraft& area) { return box_around(area.shape).low; });
    }
    return near;
  }

  Fate count(Fate fate) {
    ++tally_.commands;
    if (fate == Fate::alike && twins_->last_turn().command)
      tally_.accepted.insert(tag_of(*twins_->last_turn().command));
    return fate;
  }

  void count_open(Fate fate) {
    if (count(fate) == Fate::noticed) return;
    if (++open_commands_ == 20 && twins_->percepts_are_alike()) ++tally_.lasted;
  }

  void keep_a_secret() {
    const Twin& table = twins_->secretive();
    const SeatId seat = chance_.one_in(6) ? other_seat : founding_seat;
    const Command command = seat == other_seat ? schemer_.players_command(table.tab(seat))
                                               : schemer_.dms_command(table.dm(), watched());
    const Fate fate = count(twins_->play(seat, std::nullopt, command));
    if (fate == Fate::alike) count_secret(last_turn_was_near());
    tally_.given_away += fate == Fate::noticed ? 1 : 0;
  }

  /// The party stays on the map, where the DM's tab shows each square of a walk.
  void play_as_dm() {
    const Tab& dm = twins_->plain().dm();
    Command command = gambler_.command(dm);
    if (auto* lift = std::get_if<Lift>(&command)) lift->scene = dm.scene.value();
    if (auto* bring = std::get_if<BringParty>(&command)) bring->scene = dm.scene.value();
    if (auto* add = std::get_if<AddScene>(&command)) add->scene.form.reset();
    if (auto* edit = std::get_if<EditScene>(&command)) edit->simple = chance_.one_in(2);
    if (dm.view.table.paused && chance_.one_in(2)) command = SetPause{{}, false};
    const Fate fate = twins_->play_as_dm(command);
    count_open(fate);
    // Any other deed would leave nothing to redo.
    if (fate == Fate::alike && std::holds_alternative<Undo>(command) && chance_.one_in(2))
      count_open(twins_->play_as_dm(Redo{{}, dm.scene}));
  }

  /// Its handles may differ between the tables, so it makes the same choices at each.
  void play_as_other() {
    const Command plainly = Gambler{gambler_}.command(twins_->plain().tab(other_seat));
    const Command secretly = gambler_.command(twins_->secretive().tab(other_seat));
    count_open(twins_->play(other_seat, plainly, secretly));
  }

  void play_as_watched() {
    twins_->ask(gambler_.query(watched()));
    const Command command = gambler_.command(watched());
    const Fate fate = twins_->play(watched_seat, command, command);
    count_open(fate);
    tally_.discoveries += fate == Fate::noticed ? 1 : 0;
  }

  unsigned seed_;
  Tally& tally_;
  Chance chance_{seed_ + 1'000'000};
  Gambler gambler_{
      seed_ + 2'000'000,
      {.region = whole_map, .prefix = "Open", .through_walls = true, .peaceful = true}};
  Schemer schemer_{seed_ + 3'000'000, whole_map};
  std::unique_ptr<Twins> twins_;
  int open_commands_ = 0;
};

TEST_CASE("a player's bytes differ only once its percepts do, however near the secrets lie") {
  const bool is_long = seeds(1) > 1;
  Tally tally;
  for (unsigned seed = 1; tally.commands < (is_long ? 100'000 : 1'500); ++seed) {
    CAPTURE(seed);
    ++tally.runs;
    CHECK_NOTHROW(Run(seed, tally).play());
  }
  MESSAGE(
      fmt::format("{} commands in {} runs, of which {} lasted 20. {} secrets, {} of them near; "
                  "{} more were perceived at once, and there were {} discoveries.",
                  tally.commands, tally.runs, tally.lasted, tally.secrets, tally.near,
                  tally.given_away, tally.discoveries));
  CHECK(tally.near * 2 >= tally.secrets);
  CHECK(tally.lasted * 5 >= tally.runs * 4);
  CHECK(tally.discoveries > 0);
  if (is_long) CHECK(tags_other_than(tally.accepted, /*peaceful=*/true) == "");
}

}  // namespace
}  // namespace earshot::test
