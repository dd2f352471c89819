// The steps in which the DM changes something.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {
namespace {

/// The doors of an imported map have no ids, and go by where their middles are.
Handle door_near(const protocol::View& view, Point point) {
  const auto distance = [&](const auto& entry) {
    const protocol::DoorInfo& door = entry.second;
    return std::hypot(((door.from.x + door.to.x) / 2.0) - point.x,
                      ((door.from.y + door.to.y) / 2.0) - point.y);
  };
  const auto nearest = std::ranges::min_element(view.doors, {}, distance);
  if (nearest == view.doors.end() || distance(*nearest) > units_per_square) {
    throw Mistake{"\"near\" is not within one square of the middle of a door."};
  }
  return nearest->first;
}

void check_condition(const Session& session, const Condition& step) {
  Ids known;
  for (const protocol::ConditionInfo& condition : session.view().table.conditions)
    known.insert(condition.id);
  if (!known.contains(step.name)) {
    throw Mistake{R"("name" cannot be "{}". It is one of {}.)", step.name, fmt::join(known, ", ")};
  }
  if (step.level.value_or(1) != 1 && !session.has_levels(step.name)) {
    throw Mistake{R"("level" must be 1, as "{}" has no levels in this ruleset.)", step.name};
  }
}

}  // namespace

Result<Nothing> perform(Session& session, const Door& step) {
  if (step.id.has_value() == step.near.has_value()) {
    throw Mistake{R"(It needs either "id" or "near".)"};
  }
  const Handle door = step.id ? session.cast().doors.at(*step.id, "id")
                              : door_near(session.view(), point_of(*step.near, "near"));
  return carry_out(
      session, protocol::SetDoor{door, step.open != false ? DoorState::open : DoorState::closed});
}

Result<Nothing> perform(Session& session, const Reveal& step) {
  return carry_out(session, protocol::RevealDoor{{}, session.cast().doors.at(step.id, "id")});
}

Result<Nothing> perform(Session& session, const Condition& step) {
  check_condition(session, step);
  if (step.on != false && session.has_levels(step.name)) {
    const Counts levels{{step.name, step.level.value_or(1)}};
    return carry_out(session,
                     protocol::EditCreature{session.handle_of(step.who), {.levels = levels}});
  }
  Ids conditions = session.token_of(step.who).sheet.value().conditions;
  conditions.erase(step.name);
  if (step.on != false) conditions.insert(step.name);
  return carry_out(session,
                   protocol::EditCreature{session.handle_of(step.who), {.conditions = conditions}});
}

Result<Nothing> perform(Session& session, const Edit& step) {
  return carry_out(session, protocol::EditCreature{session.handle_of(step.who),
                                                   {.elevation = step.elevation,
                                                    .senses = step.senses,
                                                    .light = step.light,
                                                    .veiled = step.veiled,
                                                    .silent = step.silent,
                                                    .facing = step.facing,
                                                    .pursuit = step.pursuit}});
}

Result<Nothing> perform(Session& session, const Lift& step) {
  return carry_out(
      session,
      protocol::Lift{
          {}, session.handle_of(step.who), session.cast().scene, square_of(step.to, "to")});
}

Result<Nothing> perform(Session& session, const Overrule& step) {
  const Handle target = session.handle_of(step.target, "target");
  return carry_out(session,
                   protocol::Overrule{{}, session.handle_of(step.who), target, step.facts});
}

Result<Nothing> perform(Session& session, const Noise& step) {
  return carry_out(session, protocol::MakeNoise{.scene = session.cast().scene,
                                                .at = square_of(step.at, "at"),
                                                .volume = step.volume.value_or(Volume::normal)});
}

Result<Nothing> perform(Session& session, const Weather& step) {
  return carry_out(session,
                   protocol::EditScene{{}, session.cast().scene, {}, step.ambient, step.wind});
}

Result<Nothing> perform(Session& session, const SwitchLight& step) {
  const Handle light = session.cast().lights.at(step.id, "id");
  return carry_out(session, protocol::EditLight{.light = light, .lit = step.on});
}

Result<Nothing> perform(Session& session, const SwitchArea& step) {
  PlacedArea& area = session.cast().areas.at(step.id, "id");
  if (step.on && !area.handle) {
    area.handle = session.run(protocol::PlaceArea{{}, session.cast().scene, area.draft}).made;
  } else if (!step.on && area.handle) {
    session.run(protocol::RemoveArea{{}, *area.handle});
    area.handle.reset();
  }
  return Nothing{};
}

Result<Rolled> perform(Session& session, const Roll& step) {
  return session.attempt(protocol::Chat{"/roll " + step.formula}).map([&](const protocol::Done&) {
    return Rolled{session.event<protocol::Roll>().result.total};
  });
}

}  // namespace earshot::scenario
