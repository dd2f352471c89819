#include "engine/view/tabletop_view.hpp"

#include <limits>

#include "engine/combat/templates.hpp"
#include "engine/view/queries.hpp"

namespace earshot {
namespace {

std::optional<protocol::FixtureInfo> true_fixture(const Viewpoint& dm, SceneId scene,
                                                  FixtureId id) {
  const World& world = dm.world();
  const auto* fixture = world.find<Fixture>(id);
  if (fixture == nullptr || fixture->scene != scene) return {};
  protocol::FixtureInfo info{.at = fixture->at,
                             .look = fixture->look,
                             .veiled = fixture->veiled,
                             .trap = fixture->trap,
                             .lock = fixture->lock,
                             .found = fixture->trap && dm.known_fixture(id) != nullptr};
  if (fixture->exit && world.find<Scene>(fixture->exit->scene) != nullptr)
    info.leads_to = {dm_handle_of(fixture->exit->scene), fixture->exit->at};
  return info;
}

}  // namespace

std::optional<protocol::FixtureInfo> fixture_of(const Viewpoint& seat, SceneId scene,
                                                FixtureId id) {
  if (seat.is_dm()) return true_fixture(seat, scene, id);
  const KnownFixture* known = seat.known_fixture(id);
  if (known == nullptr || known->scene != scene) return {};
  return protocol::FixtureInfo{.at = known->at, .look = known->look};
}

std::set<FixtureId> fixtures_known(const Viewpoint& seat) {
  std::set<FixtureId> ids;
  if (seat.is_dm()) {
    for (const Fixture& fixture : seat.world().all<Fixture>()) ids.insert(fixture.id);
    return ids;
  }
  for (const Creature* eye : seat.eyes()) {
    for (const KnownFixture& known : seat.memory().of<KnownFixture>(eye->id))
      ids.insert(known.id.fixture);
  }
  return ids;
}

bool has_drawing(const Viewpoint& seat, const Drawing& drawing) {
  return (drawing.draft.shown || drawing.maker == seat.seat()) && seat.may_follow(drawing.scene);
}

std::optional<protocol::DrawingInfo> drawing_of(const Viewpoint& seat, SceneId scene, DrawingId id,
                                                SeatId reader) {
  const auto* drawing = seat.world().find<Drawing>(id);
  if (drawing == nullptr || drawing->scene != scene || !has_drawing(seat, *drawing)) return {};
  if (!drawing->draft.shown && drawing->maker != reader) return {};
  protocol::DrawingInfo info{.drawing = drawing->draft, .maker = drawing->maker};
  if (const auto* stencil = std::get_if<Stencil>(&drawing->draft.tracing)) {
    std::map<Chunk, std::string> chunks;
    for (const Square square : squares_under(*stencil, seat.world().get<Scene>(scene).size)) {
      chunks.try_emplace(chunk_of(square), squares_per_chunk, '.')
          .first->second[index_in_chunk(square)] = 'x';
    }
    for (auto& [chunk, letters] : chunks) info.squares.emplace(key_of(chunk), std::move(letters));
  }
  return info;
}

bool has_handout(const Viewpoint& seat, const Handout& handout) {
  return seat.is_dm() || handout.is_shown_to(seat.seat());
}

std::optional<protocol::HandoutInfo> handout_of(const Viewpoint& seat, HandoutId id) {
  const auto* handout = seat.world().find<Handout>(id);
  if (handout == nullptr || !has_handout(seat, *handout)) return {};
  // A count of edits would tell of those made while it was not shown.
  const std::size_t digest = std::hash<std::string>{}(handout->text);
  protocol::HandoutInfo info{handout->title,
                             static_cast<int>(digest % std::numeric_limits<int>::max())};
  if (seat.is_dm()) info.readers = handout->readers;
  return info;
}

Result<const Handout*> handout_named(const Viewpoint& seat, Handle handle) {
  const auto* handout = seat.named<Handout>(ThingKind::handout, handle);
  if (handout == nullptr || !has_handout(seat, *handout))
    return refuse("There is no such handout.");
  return handout;
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadHandout& query) {
  return handout_named(seat, query.handout).map([](const Handout* handout) {
    return protocol::Finding{protocol::HandoutText{handout->text}};
  });
}

}  // namespace earshot
