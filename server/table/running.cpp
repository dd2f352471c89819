#include "server/table/running.hpp"

#include "engine/play/numbered.hpp"
#include "engine/view/gestures.hpp"
#include "engine/view/queries.hpp"
#include "engine/view/shared_ground.hpp"
#include "protocol/shapes.hpp"
#include "protocol/wall_kinds.hpp"
#include "rulesets/rulebook.hpp"
#include "server/table/rows.hpp"
#include "server/table/save_scenario.hpp"

namespace earshot {
namespace {

/// More than a tab can have unanswered at once.
constexpr std::uint32_t receipts_kept = 256;

Result<Lens> lens_for(const Viewpoint& dm, const protocol::ViewAs& query) {
  if (query.seat && query.creature) return refuse("View as a seat or as a creature, not both.");
  if (query.creature)
    return dm.own_creature(*query.creature).map([](const Creature* creature) {
      return Lens{creature->id};
    });
  const SeatId seat = query.seat.value_or(dm.seat());
  if (dm.world().find<Seat>(seat) == nullptr) return refuse("There is no such seat.");
  return seat;
}

bool is_for_others(const protocol::Ping& /*ping*/) {
  return true;
}
bool is_for_others(const protocol::Measure& measure) {
  return measure.shown;
}

// Most queries only read. These turn the tab's stream, or need more than the engine.

template <class Query>
Result<> attend_to(Stream& /*stream*/, const Viewpoint& seat, const Query& query,
                   protocol::Done& done) {
  return answer(seat, query).map([&](protocol::Finding found) { done.finding = std::move(found); });
}

Result<> attend_to(Stream& stream, const Viewpoint& dm, const protocol::ViewAs& query,
                   protocol::Done& /*done*/) {
  return lens_for(dm, query).map([&](Lens lens) { stream.view_as(lens); });
}

Result<> attend_to(Stream& stream, const Viewpoint& seat, const protocol::Follow& query,
                   protocol::Done& /*done*/) {
  return seat.scene(query.scene).map([&](const Scene* scene) { stream.follow(scene->id); });
}

Result<> attend_to(Stream& stream, const Viewpoint& /*dm*/, const protocol::ShowPlan& query,
                   protocol::Done& done) {
  stream.show_plan(query.shown);
  protocol::WallPresets presets;
  for (const auto& [kind, name] : protocol::names_of<WallKind>())
    presets.kinds[kind] = properties_of(kind);
  done.finding = std::move(presets);
  return {};
}

Result<> attend_to(Stream& /*stream*/, const Viewpoint& dm, const protocol::SaveScenario& query,
                   protocol::Done& done) {
  return dm.scene(query.scene).and_then([&](const Scene* scene) -> Result<> {
    if (scene->simple) return refuse("A simple scene has no rulings to save.");
    done.finding = protocol::ScenarioFile{scenario_of(dm.game(), scene->id)};
    return {};
  });
}

}  // namespace

Circumstances circumstances_of(const Surroundings& surroundings,
                               std::function<void(const BeatChanges&)> on_beat) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(surroundings.now());
  return {now.time_since_epoch().count(), surroundings.die, std::move(on_beat)};
}

Table::Running::Running(World world, Surroundings surroundings)
    : game_{std::move(world), rulesets::rulebook()}, surroundings_{std::move(surroundings)} {}

Outcome Table::Running::connect(TabId tab, SeatId seat) {
  streams_.try_emplace(tab, game_, online_, seat);
  online_.insert(seat);
  return announce_presence(seat);
}

Outcome Table::Running::disconnect(TabId tab) {
  const auto gone = streams_.extract(tab);
  if (!gone) return {};
  const SeatId seat = gone.mapped().seat();
  if (std::ranges::none_of(streams_,
                           [&](const auto& other) { return other.second.seat() == seat; })) {
    online_.erase(seat);
  }
  return announce_presence(seat);
}

void Table::Running::drop_tabs(SeatId seat) {
  std::erase_if(streams_, [&](const auto& tab) { return tab.second.seat() == seat; });
  online_.erase(seat);
}

Outcome Table::Running::announce_presence(SeatId seat) {
  for (auto& [tab, stream] : streams_) stream.observe_presence(seat);
  return flush();
}

Outcome Table::Running::receive(TabId tab, const protocol::Request& request) {
  const auto stream = streams_.find(tab);
  if (stream == streams_.end()) return {};
  protocol::Done done{std::visit([](const auto& typed) { return typed.id; }, request)};
  const auto refused = [&](std::string reason) {
    return Outcome{.deliveries = {{tab, protocol::Refused{done.id, std::move(reason)}}}};
  };
  try {
    auto outcome =
        std::visit([&](const auto& typed) { return serve(stream->second, typed, done); }, request);
    if (!outcome) return refused(outcome.error().reason);
    outcome->deliveries.push_back({tab, done});
    return *std::move(outcome);
  } catch (const std::exception& fault) {
    Outcome outcome = refused("Something went wrong on the server, so nothing was changed.");
    outcome.fault = fault.what();
    return outcome;
  }
}

Result<Outcome> Table::Running::serve(Stream& stream, const protocol::Do& request,
                                      protocol::Done& done) {
  for (const Receipt& receipt : game_.world().of<Receipt>(stream.seat())) {
    if (receipt.request != request.id) continue;
    done = {request.id, receipt.note, receipt.made};
    return Outcome{};
  }
  if (stream.is_borrowed()) return refuse("Go back to your own view first.");
  return transact(stream.seat(), [&](Play& play) {
    return perform(play, request.command).map([&](const Reply& reply) {
      done = {request.id, reply.note, reply.made};
      append(play.world(), stream.seat(), Receipt{{}, request.id, reply.note, reply.made},
             receipts_kept);
    });
  });
}

Result<Outcome> Table::Running::serve(Stream& stream, const protocol::Ask& request,
                                      protocol::Done& done) {
  const auto serve_query = [&]<class Query>(const Query& query) -> Result<Outcome> {
    constexpr bool changes_lens = std::same_as<Query, protocol::ViewAs>;
    const Viewpoint seat = changes_lens ? Viewpoint{game_, stream.seat()} : stream.viewpoint();
    if (std::derived_from<Query, protocol::DmOnly> && !seat.is_dm())
      return refuse("Only the DM can do that.");
    if constexpr (requires { gesture_of(seat, query); }) {
      return gesture_of(seat, query).and_then([&](const Gesture& gesture) {
        if (const auto* ruler = std::get_if<protocol::Ruler>(&gesture.signal.gesture))
          done.finding = *ruler;
        return is_for_others(query) ? pass_on(stream, gesture) : Outcome{};
      });
    } else {
      return attend_to(stream, seat, query, done).map([&] { return flush(); });
    }
  };
  return std::visit(serve_query, request.query);
}

Result<Outcome> Table::Running::pass_on(const Stream& source, const Gesture& gesture) const {
  if (source.is_borrowed()) return refuse("Go back to your own view first.");
  if (source.viewpoint().role() == Role::screen) return refuse("A screen only watches.");
  Outcome outcome;
  for (const auto& [tab, stream] : streams_) {
    if (auto signal = &stream != &source ? stream.relay(gesture) : std::nullopt)
      outcome.deliveries.push_back({tab, *std::move(signal)});
  }
  return outcome;
}

Result<Outcome> Table::Running::transact(SeatId seat,
                                         const std::function<Result<>(Play&)>& change) {
  for (auto& [tab, stream] : streams_) stream.checkpoint();
  last_changes_ = {};
  try {
    Play play{game_, seat, circumstances_of(surroundings_, [this](const BeatChanges& beat) {
                SharedGround ground;
                for (auto& [tab, stream] : streams_) stream.observe(beat, ground);
              })};
    if (const auto changed = change(play); !changed) {
      if (!game_.world().changes().empty()) abandon();
      return refusal_of(changed);
    }
    last_changes_ = play.finish();
    Outcome outcome = flush();
    outcome.writes = writes_of(last_changes_);
    return outcome;
  } catch (...) {
    abandon();
    throw;
  }
}

Outcome Table::Running::flush() {
  Outcome outcome;
  SharedGround ground;
  for (auto& [tab, stream] : streams_) {
    if (auto message = stream.flush(ground))
      outcome.deliveries.push_back({tab, *std::move(message)});
  }
  return outcome;
}

void Table::Running::abandon() {
  game_.abandon();
  roll_back();
}

void Table::Running::roll_back() {
  game_.roll_back(std::exchange(last_changes_, {}));
  for (auto& [tab, stream] : streams_) stream.roll_back();
}

}  // namespace earshot
