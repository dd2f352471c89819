#include "engine/view/stream.hpp"

#include "engine/view/creature_view.hpp"
#include "engine/view/differences.hpp"
#include "engine/view/fight_view.hpp"
#include "engine/view/gestures.hpp"
#include "engine/view/map_view.hpp"
#include "engine/view/party_view.hpp"
#include "engine/view/shared_ground.hpp"
#include "engine/view/stirrings.hpp"
#include "engine/view/table_view.hpp"
#include "engine/view/tabletop_view.hpp"
#include "engine/view/touched.hpp"

namespace earshot {
namespace {

using protocol::Beat;
using protocol::Changed;
using protocol::View;

/// Makes a view's entry what it now is, and notes it in the beat if that is a change.
template <class Key, class Entry, class Told>
void update(std::map<Key, Entry>& entries, Changed<Key, Told>& changed, const Key& key,
            const std::type_identity_t<std::optional<Entry>>& entry) {
  const auto old = entries.find(key);
  if (old == entries.end() ? !entry : old->second == entry) return;
  std::optional<Told>& told = (changed ? *changed : changed.emplace())[key];
  if (!entry) {
    entries.erase(old);
    return;
  }
  Entry& kept = old != entries.end() ? old->second : entries[key];
  told = difference(kept, *entry);
  kept = *entry;
}

template <class Value, class Told>
void update(Value& value, std::optional<Told>& changed, const Value& now) {
  if (value == now) return;
  changed = difference(value, now);
  value = now;
}

template <class Key, class Entry, class Told>
void update(std::map<Key, Entry>& entries, Changed<Key, Told>& changed,
            const std::map<Key, Entry>& now) {
  for (auto old = entries.begin(); old != entries.end();) {
    const Key key = (old++)->first;
    if (!now.contains(key)) update(entries, changed, key, std::nullopt);
  }
  for (const auto& [key, entry] : now) update(entries, changed, key, entry);
}

/// Tells a token by its shift if that will do, which leaves `update` nothing to tell.
void take_shift(View& view, Beat& beat, Handle handle, const protocol::Token& now) {
  const auto old = view.tokens.find(handle);
  const auto shift = old != view.tokens.end() ? shift_between(old->second, now) : std::nullopt;
  if (!shift) return;
  (beat.shifts ? *beat.shifts : beat.shifts.emplace())[handle] = *shift;
  old->second = now;
}

/// Turns `view` into `now`.
Beat replace(View& view, const View& now) {
  Beat beat;
  for (const auto& [handle, token] : now.tokens) take_shift(view, beat, handle, token);
  boost::mp11::mp_for_each<protocol::PartsOfView>(
      [&]<class InView, class InBeat>(std::pair<InView, InBeat>) {
        static_assert(std::string_view{InView::name} == InBeat::name);
        update(view.*InView::pointer, beat.*InBeat::pointer, now.*InView::pointer);
      });
  return beat;
}

/// Updates the entries of things that the seat has handles for.
template <class Entry, class Id, class Project>
void update_named(const Viewpoint& seat, std::map<Handle, Entry>& entries,
                  Changed<Handle, Entry>& changed, ThingKind kind, const std::set<Id>& ids,
                  Project project) {
  for (const Id id : ids) {
    if (const auto handle = seat.handle_of(Thing::of(kind, id))) {
      update(entries, changed, *handle, project(id));
    }
  }
}

void project_creatures(const Viewpoint& seat, std::optional<SceneId> scene, const Touched& keys,
                       View& view, Beat& beat) {
  for (const Handle handle : keys.lost) {
    update(view.tokens, beat.tokens, handle, std::nullopt);
    update(view.markers, beat.markers, handle, std::nullopt);
    update(view.prompts, beat.prompts, handle, std::nullopt);
    update(view.library, beat.library, handle, std::nullopt);
    update(view.handouts, beat.handouts, handle, std::nullopt);
    update(view.fixtures, beat.fixtures, handle, std::nullopt);
    update(view.drawings, beat.drawings, handle, std::nullopt);
  }
  for (const CreatureId id : keys.creatures) {
    const auto handle = seat.handle_of(Thing::of(ThingKind::creature, id));
    if (!handle) continue;
    const std::optional<protocol::Token> token = token_of(seat, scene, id);
    if (token) take_shift(view, beat, *handle, *token);
    update(view.tokens, beat.tokens, *handle, token);
  }
  update_named(seat, view.markers, beat.markers, ThingKind::creature, keys.creatures,
               [&](CreatureId id) { return located_marker_of(seat, scene, id); });
  update_named(seat, view.markers, beat.markers, ThingKind::last_known, keys.creatures,
               [&](CreatureId id) { return last_known_marker_of(seat, scene, id); });
  update_named(seat, view.prompts, beat.prompts, ThingKind::prompt, keys.actions,
               [&](ActionId id) { return prompt_of(seat, id); });
  update_named(seat, view.library, beat.library, ThingKind::entry, keys.entries,
               [&](EntryId id) { return library_entry_of(seat, id); });
}

void project_map(const Viewpoint& seat, SceneId scene, const Touched& keys, View& view,
                 Beat& beat) {
  update_named(seat, view.doors, beat.doors, ThingKind::door, keys.doors,
               [&](WallId id) { return seat.door(id, scene); });
  update_named(seat, view.lights, beat.lights, ThingKind::light, keys.lights,
               [&](LightId id) { return light_of(seat, scene, id); });
  update_named(seat, view.areas, beat.areas, ThingKind::area, keys.areas,
               [&](AreaId id) { return area_of(seat, scene, id); });
  update_named(seat, view.fixtures, beat.fixtures, ThingKind::fixture, keys.fixtures,
               [&](FixtureId id) { return fixture_of(seat, scene, id); });
  if (keys.cues) {
    update(view.stirrings, beat.stirrings, stirrings_of(seat, scene));
    update(view.zones, beat.zones, zones_of(seat, scene));
    update(view.order, beat.order, order_of(seat, scene));
  }
}

void project_ground(KnownChunks& known, const Touched& keys, View& view, Beat& beat) {
  if (keys.glows) update(view.glows, beat.glows, known.glows());
  for (const Chunk chunk : keys.sight)
    update(view.sight, beat.sight, key_of(chunk), known.sight(chunk));
  for (const Chunk chunk : keys.explored)
    update(view.explored, beat.explored, key_of(chunk), known.explored(chunk));
  for (const Chunk chunk : keys.walls)
    update(view.walls, beat.walls, key_of(chunk), known.walls(chunk));
}

bool has_new_picture(const Changes& changes, std::optional<SceneId> scene) {
  return std::ranges::any_of(changes.of<Scene>(), [&](const auto& entry) {
    const auto& [before, after] = entry.second;
    return entry.first == scene && before && after && before->picture != after->picture;
  });
}

/// Null if it is gone.
const std::string* name_of(Lens lens, const World& world) {
  const auto name = [](const auto* record) { return record != nullptr ? &record->name : nullptr; };
  const auto* seat = std::get_if<SeatId>(&lens);
  return seat != nullptr ? name(world.find<Seat>(*seat))
                         : name(world.find<Creature>(std::get<CreatureId>(lens)));
}

}  // namespace

Stream::Stream(const Game& game, const std::set<SeatId>& online, SeatId seat)
    : game_{&game}, online_{&online}, seat_{seat}, position_{seat} {
  choose_scene(viewpoint());
}

void Stream::view_as(Lens lens) {
  position_.lens = lens;
  position_.needs_fresh_view = true;
  position_.home = viewpoint().home_scene();  // So that it stays in this scene if it may.
  choose_scene(viewpoint());
}

void Stream::follow(SceneId scene) {
  position_.scene = scene;
  position_.needs_fresh_view = true;
}

void Stream::show_plan(bool shown) {
  position_.shows_plan = shown;
  add_beat(replace(view_, whole_view(viewpoint())));
}

std::optional<protocol::Signal> Stream::relay(const Gesture& gesture) const {
  if (position_.scene != gesture.scene || would_give_away(gesture, viewpoint())) return {};
  return gesture.signal;
}

void Stream::choose_scene(const Viewpoint& seat) {
  const auto home = seat.home_scene();
  const bool home_moved = std::exchange(position_.home, home) != home && !seat.is_dm();
  const bool may_stay = position_.scene && seat.may_follow(*position_.scene);
  if ((may_stay && !home_moved) || position_.scene == home) return;
  position_.scene = home;
  position_.needs_fresh_view = true;
}

void Stream::observe(const BeatChanges& beat, SharedGround& ground) {
  if (name_of(position_.lens, game_->world()) == nullptr) view_as(seat_);
  const Viewpoint seat = viewpoint();
  choose_scene(seat);
  // A number that counted its pictures would tell a latecomer of those before.
  if (has_new_picture(beat.records, position_.scene)) position_.needs_fresh_view = true;
  if (position_.needs_fresh_view) return;
  // What a creature sees is not followed key by key, unless it explores.
  add_beat(beat.stirred.everything || std::holds_alternative<CreatureId>(position_.lens)
               ? replace(view_, whole_view(seat, ground))
               : project(seat, keys_touched(seat, position_.scene, beat), ground, view_));
}

void Stream::observe_presence(SeatId seat) {
  Beat beat;
  project_seat(seat, view_, beat);
  add_beat(std::move(beat));
}

void Stream::add_beat(Beat beat) {
  if (beat != Beat{}) beats_.push_back(std::move(beat));
}

std::optional<protocol::Message> Stream::flush(SharedGround& ground) {
  std::vector<Beat> beats = std::exchange(beats_, {});
  if (std::exchange(position_.needs_fresh_view, false)) {
    const Viewpoint seat = viewpoint();
    view_ = whole_view(seat, ground);
    protocol::FreshView fresh{.sequence = ++position_.sequence, .seat = seat_, .view = view_};
    if (position_.scene)
      fresh.scene = seat.handle_of(Thing::of(ThingKind::scene, *position_.scene));
    if (is_borrowed()) {
      if (std::holds_alternative<SeatId>(position_.lens)) fresh.seat = seat.seat();
      fresh.viewing_as = {*name_of(position_.lens, game_->world())};
      if (position_.scene) fresh.viewing_as->scene = dm_handle_of(*position_.scene);
    }
    return fresh;
  }
  if (beats.empty()) return {};
  return protocol::Patch{++position_.sequence, std::move(beats)};
}

void Stream::roll_back() {
  position_ = checkpoint_;
  beats_.clear();
  view_ = whole_view(viewpoint());
}

View Stream::whole_view(const Viewpoint& seat) const {
  SharedGround ground;
  return whole_view(seat, ground);
}

View Stream::whole_view(const Viewpoint& seat, SharedGround& ground) const {
  View view;
  Touched keys = all_keys(seat, position_.scene);
  if (position_.shows_plan && seat.is_dm()) {
    for (const Wall& wall : seat.world().all<Wall>()) {
      if (wall.scene == position_.scene) keys.doors.insert(wall.id);
    }
  }
  project(seat, keys, ground, view);
  return view;
}

void Stream::project_seat(SeatId id, View& view, Beat& beat) const {
  update(view.seats, beat.seats, id, seat_info_of(game_->world(), id, online_->contains(id)));
}

Beat Stream::project(const Viewpoint& seat, const Touched& keys, SharedGround& ground,
                     View& view) const {
  Beat beat;
  if (keys.table) update(view.table, beat.table, table_info_of(*game_));
  for (const SeatId id : keys.seats) project_seat(id, view, beat);
  update_named(seat, view.scenes, beat.scenes, ThingKind::scene, keys.scenes,
               [&](SceneId id) { return scene_info_of(seat, id); });
  for (const std::uint32_t number : keys.lines) {
    update(view.log, beat.log, protocol::LineNumber{number}, log_line_of(seat, number, seat_));
  }
  project_creatures(seat, position_.scene, keys, view, beat);
  update_named(seat, view.handouts, beat.handouts, ThingKind::handout, keys.handouts,
               [&](HandoutId id) { return handout_of(seat, id); });
  if (keys.party) {
    update(view.calendar, beat.calendar, seat.world().only<Clock>().calendar);
    update(view.journey, beat.journey, journey_of(*game_));
    update(view.stash, beat.stash, seat.world().only<Stash>().goods);
    update(view.loot, beat.loot, loot_of(seat, position_.scene));
  }
  if (!position_.scene) return beat;

  const SceneId scene = *position_.scene;
  project_map(seat, scene, keys, view, beat);
  project_ground(ground.known_to(seat, scene), keys, view, beat);
  update_named(seat, view.drawings, beat.drawings, ThingKind::drawing, keys.drawings,
               [&](DrawingId id) { return drawing_of(seat, scene, id, seat_); });
  if (position_.shows_plan) {
    update_named(seat, view.plan, beat.plan, ThingKind::door, keys.doors,
                 [&](WallId id) { return planned_wall_of(seat, scene, id); });
  }
  return beat;
}

}  // namespace earshot
