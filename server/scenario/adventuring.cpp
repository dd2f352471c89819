// The steps for goods, locks, traps, time and travel.

#include <fmt/format.h>

#include "engine/state/party.hpp"
#include "engine/state/tabletop.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"
#include "server/scenario/adventure_verbs.hpp"
#include "server/scenario/items.hpp"

namespace earshot::scenario {
namespace {

using protocol::KeeperKind;

Squares squares_under(const protocol::FixtureInfo& fixture) {
  return squares_of(fixture.look, fixture.at, {limits::map_side, limits::map_side});
}

/// Of several, the one that came last.
Handle fixture_at(const Session& session, const std::optional<Numbers>& at) {
  if (!at) throw Mistake{R"("at" is missing.)"};
  const Square square = square_of(*at, "at");
  std::optional<Handle> last;
  for (const auto& [handle, fixture] : session.view().fixtures) {
    if (squares_under(fixture).contains(square)) last = handle;
  }
  if (!last) throw Mistake{R"(Nothing lies "at" [{}, {}].)", square.x, square.y};
  return *last;
}

protocol::Keeper keeper_of(Session& session, const std::string& written, std::string_view key,
                           const std::optional<Numbers>& at) {
  if (written == "stash") return {KeeperKind::stash};
  if (written == "ground") return {KeeperKind::ground};
  if (written == "nowhere") return {KeeperKind::nowhere};
  if (written == "loot") return {KeeperKind::loot, fixture_at(session, at)};
  if (written == "pile") return {KeeperKind::pile, fixture_at(session, at)};
  return {KeeperKind::creature, session.handle_of(written, key)};
}

std::string line_of(const protocol::FixtureInfo& fixture) {
  const Square at = squares_under(fixture).first;
  if (const auto* hazard = std::get_if<Hazard>(&fixture.look))
    return fmt::format("{},{} {}: {}", at.x, at.y, hazard->name, protocol::name_of(hazard->state));
  const auto& container = std::get<Container>(fixture.look);
  return fmt::format("{},{} {}: {}", at.x, at.y, container.name, protocol::name_of(container.kind));
}

/// A player has handles of their own, so a door is told by its ends.
Ids states_of_doors(const protocol::View& view, Session& session) {
  Ids states;
  for (const auto& [id, handle] : session.cast().doors.all()) {
    const protocol::DoorInfo& truth = session.view().doors.at(handle);
    for (const auto& [own, door] : view.doors) {
      if (door.from == truth.from && door.to == truth.to)
        states.insert(
            fmt::format("{}: {}", id, door.broken ? "broken" : protocol::name_of(door.state)));
    }
  }
  return states;
}

}  // namespace

Result<Routed> perform(Session& session, const Route& step) {
  const protocol::FindRoute find{session.handle_of(step.who), square_of(step.to, "to"),
                                 step.careful};
  return session.ask(find).map([](const protocol::Done& done) {
    const auto& route = std::get<protocol::Route>(done.finding.value());
    Routed routed{
        .length = route.length,
        .motions = route.motions.value_or(std::vector<protocol::Motion>(route.squares.size())),
        .remarks = route.remarks.value_or(Names{})};
    for (const Square square : route.squares) routed.path.push_back({square.x, square.y});
    return routed;
  });
}

Result<Surveyed> perform(Session& session, const Survey& step) {
  const protocol::View view =
      session.view_of(step.who ? session.actor(*step.who).seat.value() : founding_seat);
  const int minutes = view.calendar.minutes;
  Surveyed surveyed{
      .doors = states_of_doors(view, session),
      .stash = list_of(view.stash),
      .time = fmt::format("day {}, {:02}:{:02}", 1 + (minutes / minutes_per_day),
                          minutes % minutes_per_day / minutes_per_hour, minutes % minutes_per_hour),
      .hours_today = view.journey.hours_today,
      .miles_today = view.journey.miles_today};
  for (const auto& [handle, fixture] : view.fixtures) surveyed.fixtures.insert(line_of(fixture));
  for (const protocol::ZoneInfo& zone : view.zones) surveyed.zones.insert(zone.name);
  for (const auto& [handle, loot] : view.loot)
    surveyed.loot.insert(fmt::format("{}: {}", loot.name, list_of(loot.goods)));
  return surveyed;
}

Result<Nothing> perform(Session& session, const Tamper& step) {
  protocol::Tamper tamper{
      .creature = session.handle_of(step.who), .way = step.way, .weapon = step.weapon};
  if (step.door) {
    tamper.door = session.cast().doors.at(*step.door, "door");
  } else {
    tamper.fixture = fixture_at(session, step.at);
  }
  return carry_out(session, tamper);
}

Result<Nothing> perform(Session& session, const MoveGoods& step) {
  return carry_out(session,
                   protocol::MoveGoods{.from = keeper_of(session, step.from, "from", step.at),
                                       .to = keeper_of(session, step.to, "to", step.at),
                                       .item = step.item,
                                       .count = step.count,
                                       .coins = step.coins.value_or(Coins{})});
}

Result<Nothing> perform(Session& session, const AddGoods& step) {
  return carry_out(session, protocol::AddGoods{keeper_of(session, step.to, "to", step.at),
                                               goods_called(session, step.items, step.coins)});
}

Result<Nothing> perform(Session& session, const SplitCoins& step) {
  return carry_out(
      session, protocol::SplitCoins{keeper_of(session, step.at ? "loot" : "stash", "at", step.at)});
}

Result<Nothing> perform(Session& session, const EditFixture& step) {
  return carry_out(session, protocol::EditFixture{.fixture = fixture_at(session, step.at),
                                                  .reveal = step.reveal.value_or(false),
                                                  .open = step.open});
}

Result<Nothing> perform(Session& session, const Spring& step) {
  return carry_out(session, protocol::SpringTrap{
                                .fixture = fixture_at(session, step.at),
                                .creatures = session.handles_of(step.on.value_or(Names{}), "on")});
}

Result<Nothing> perform(Session& session, const SetCalendar& step) {
  return carry_out(session, protocol::EditCalendar{{}, step.minutes, step.fare, step.hot});
}

Result<Nothing> perform(Session& session, const SetJourney& step) {
  return carry_out(session, protocol::EditJourney{.pace = step.pace,
                                                  .terrain = step.terrain,
                                                  .aboard = step.aboard,
                                                  .vessel_speed = step.vessel_speed});
}

Result<Travelled> perform(Session& session, const Travel& step) {
  const protocol::Travel travel{.hours = step.hours, .foraging_dc = step.foraging_dc};
  const auto preview = session.ask(protocol::PreviewTravel{{}, travel});
  if (!preview) return refusal_of(preview);
  return carry_out(session, travel).map([&](Nothing) {
    const auto& plan = std::get<protocol::Itinerary>(preview->finding.value());
    return Travelled{plan.miles, plan.forced_march, plan.remarks};
  });
}

Result<Nothing> perform(Session& session, const Encounter& step) {
  return carry_out(session, protocol::RollEncounter{{}, step.stealth});
}

Result<Nothing> perform(Session& session, const Award& step) {
  protocol::Award award{.each = step.each,
                        .shared = step.shared,
                        .defeated = session.handles_of(step.defeated.value_or(Names{}), "defeated"),
                        .level = step.level.value_or(false)};
  if (step.who) award.creatures = {session.handle_of(*step.who)};
  return carry_out(session, award);
}

}  // namespace earshot::scenario
