#include "engine/view/map_view.hpp"

#include <iterator>
#include <span>

#include <fmt/compile.h>

#include "engine/perception/explored.hpp"
#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

/// Nothing, if no cell is set.
std::optional<protocol::Cells> written(const ChunkCells& squares) {
  if (squares == ChunkCells{}) return {};
  protocol::Cells text;
  for (const CellMask cells : squares) {
    if (cells == 0 || cells == all_cells) {
      text += cells == 0 ? '.' : '#';
    } else {
      fmt::format_to(std::back_inserter(text), FMT_COMPILE("{:016x}"), cells);
    }
  }
  return text;
}

char letter_of(Shade shade) {
  return std::string_view{".ngdb"}.at(static_cast<std::size_t>(shade));
}

/// Nothing, if all of it is clear.
std::optional<std::string> air_in(const SeenChunk& seen) {
  if (std::ranges::all_of(seen, [](const SeenSquare& square) { return square.air == Air::clear; }))
    return {};
  std::string letters;
  for (const SeenSquare& square : seen)
    letters += std::string_view{".hfm"}.at(static_cast<std::size_t>(square.air));
  return letters;
}

SeenChunk lit_for_dm(const Stage& stage, Chunk chunk) {
  constexpr std::array shades{Shade::made_out, Shade::dim, Shade::bright};
  SeenChunk seen;
  for (const Square square : squares_of(chunk, stage.scene.size)) {
    if (stage.scene.simple) {
      seen[index_in_chunk(square)] = {Shade::bright, true, Air::clear, all_cells};
      continue;
    }
    const auto brightness = static_cast<std::size_t>(stage.lighting.at(square));
    seen[index_in_chunk(square)] = {shades.at(brightness), true,
                                    air_of(stage.areas.kind_at(centre_of(square), {})), all_cells};
  }
  return seen;
}

SeenChunk seen_by_eyes(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  SeenChunk best;
  for (const Creature* eye : seat.eyes()) {
    if (eye->scene != scene) continue;
    const auto& chunks = seat.game().perception().of(*eye).sight().chunks();
    const auto seen = chunks.find(chunk);
    if (seen == chunks.end()) continue;
    for (std::size_t i = 0; i < squares_per_chunk; ++i) {
      best[i].shade = std::max(best[i].shade, seen->second[i].shade);
      best[i].air = std::max(best[i].air, seen->second[i].air);
      best[i].cells |= seen->second[i].cells;
    }
  }
  return best;
}

std::vector<Stroke> true_strokes(const Stage& stage, Chunk chunk) {
  std::vector<Stroke> strokes;
  for (const Square square : squares_of(chunk, stage.scene.size)) {
    for (const Wall* wall : stage.walls.at(square)) {
      const auto stroke = wall->is_door() ? std::nullopt : stroke_in(square, *wall);
      if (stroke) strokes.push_back(*stroke);
    }
  }
  return joined(std::move(strokes));
}

/// What any of the eyes remembers. Most of it they all do.
std::vector<SeenStroke> pooled_strokes(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  std::vector<SeenStroke> all;
  for (const Creature* eye : seat.eyes()) {
    if (const auto* walls = seat.memory().find<ExploredWalls>({eye->id, scene, chunk}))
      add_strokes(all, walls->strokes);
  }
  return all;
}

std::vector<Stroke> remembered_strokes(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  std::vector<Stroke> strokes;
  for (const auto& [square, stroke, parts] : pooled_strokes(seat, scene, chunk))
    append_runs(square, stroke, parts, strokes);
  if (strokes.empty()) return strokes;
  strokes = joined(std::move(strokes));

  const Box near =
      squares_of(chunk, seat.world().get<Scene>(scene).size).box().grown(units_per_cell);
  std::set<std::pair<Point, Point>> gaps;
  for (const Creature* eye : seat.eyes()) {
    for (const KnownDoor& door : seat.memory().of<KnownDoor>(eye->id)) {
      if (door.scene == scene && !door.covered &&
          near.touches(box_around(door.look.from, door.look.to)))
        gaps.emplace(door.look.from, door.look.to);
    }
  }
  for (const auto& [from, to] : gaps) strokes = without(strokes, {from, to});
  // Or their order would tell which gaps were cut out of a secret door.
  std::ranges::sort(strokes);
  return strokes;
}

/// The lamps that an eye sees. Most lie outside its chunks, and are quickly passed over.
class LampSpotter {
 public:
  explicit LampSpotter(const Watcher& eye) : eye_{&eye}, bounds_{eye.box()} {
    for (const auto& [chunk, seen] : eye.sight().chunks())
      bounds_ = box_around(bounds_, squares_of(chunk, eye.stage().scene.size).box());
  }

  [[nodiscard]] bool sees(const Lamp& lamp) const {
    const Stage& stage = eye_->stage();
    const Square square = square_at(lamp.at, stage.scene.size);
    return bounds_.contains(centre_of(square)) &&
           eye_->sight().at(square).shade > Shade::made_out &&
           !stage.rules->is(Effect::blind, eye_->creature()) && eye_->vantage().sees(lamp.at);
  }

 private:
  const Watcher* eye_;
  Box bounds_;
};

bool sees_any_bearer(const Viewpoint& seat, LampId id) {
  const auto* bearer = std::get_if<CreatureId>(&id);
  return bearer == nullptr || seat.acquaintance(*bearer).value_or(Acquaintance{}).seen;
}

}  // namespace

std::set<Chunk> chunks_known(const Viewpoint& seat, SceneId scene) {
  std::set<Chunk> chunks;
  if (seat.is_dm()) {
    const auto all = chunks_of(squares_of(seat.world().get<Scene>(scene).size));
    return {all.begin(), all.end()};
  }
  for (const Creature* eye : seat.eyes()) {
    for (const ExploredGround& ground : seat.memory().of<ExploredGround>(eye->id)) {
      if (ground.id.scene == scene) chunks.insert(ground.id.chunk);
    }
    // A wall on a chunk's edge may be remembered from the next, when all its own ground is covered.
    for (const ExploredWalls& walls : seat.memory().of<ExploredWalls>(eye->id)) {
      if (walls.id.scene == scene) chunks.insert(walls.id.chunk);
    }
    if (eye->scene != scene) continue;
    for (const auto& [chunk, seen] : seat.game().perception().of(*eye).sight().chunks())
      chunks.insert(chunk);
  }
  return chunks;
}

std::optional<protocol::SightChunk> sight_of(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  const SeenChunk seen = seat.is_dm()
                             ? lit_for_dm(seat.game().perception().in(scene).stage(), chunk)
                             : seen_by_eyes(seat, scene, chunk);
  std::string levels(squares_per_chunk, '.');
  ChunkCells cells{};
  std::ranges::transform(seen, levels.begin(), letter_of, &SeenSquare::shade);
  std::ranges::transform(seen, cells.begin(), &SeenSquare::cells);
  auto text = written(cells);
  auto air = air_in(seen);
  if (!text && !air) return {};
  return protocol::SightChunk{std::move(levels),
                              std::move(text).value_or(std::string(squares_per_chunk, '.')),
                              std::move(air)};
}

ChunkCells explored_cells(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  ChunkCells cells{};
  const auto add = [&](CreatureId keeper) {
    if (const auto* ground = seat.memory().find<ExploredGround>({keeper, scene, chunk})) {
      std::ranges::transform(cells, ground->cells, cells.begin(), std::bit_or{});
    }
  };
  for (const Creature* eye : seat.eyes()) add(eye->id);
  if (seat.is_dm()) add(common_map);
  return cells;
}

std::optional<protocol::Cells> explored_of(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  return written(explored_cells(seat, scene, chunk));
}

std::optional<std::vector<Stroke>> walls_of(const Viewpoint& seat, SceneId scene, Chunk chunk) {
  auto strokes = seat.is_dm() ? true_strokes(seat.game().perception().in(scene).stage(), chunk)
                              : remembered_strokes(seat, scene, chunk);
  return strokes.empty() ? std::nullopt : std::optional{std::move(strokes)};
}

std::optional<protocol::WallDraft> planned_wall_of(const Viewpoint& seat, SceneId scene,
                                                   WallId id) {
  const auto* wall = seat.world().find<Wall>(id);
  if (!seat.is_dm() || wall == nullptr || wall->scene != scene) return {};
  return wall->draft();
}

std::optional<protocol::LightInfo> light_of(const Viewpoint& seat, SceneId scene, LightId id) {
  const auto* light = seat.world().find<Light>(id);
  if (!seat.is_dm() || light == nullptr || light->scene != scene) return {};
  return protocol::LightInfo{light->draft(), light->lit};
}

std::optional<protocol::AreaDraft> area_of(const Viewpoint& seat, SceneId scene, AreaId id) {
  const auto* area = seat.world().find<Area>(id);
  if (!seat.is_dm() || area == nullptr || area->scene != scene) return {};
  return area->draft();
}

std::vector<protocol::Glow> glows_of(const Viewpoint& seat, SceneId scene) {
  const Stage& stage = seat.game().perception().in(scene).stage();
  std::vector<protocol::Glow> glows;
  if (stage.scene.simple) return glows;
  std::vector<LampSpotter> eyes;
  for (const Creature* eye : seat.eyes()) {
    if (eye->scene == scene) eyes.emplace_back(seat.game().perception().of(*eye));
  }
  for (const auto& [id, lamp] : stage.lighting.lamps()) {
    const auto sees_it = [&lamp = lamp](const LampSpotter& eye) { return eye.sees(lamp); };
    if (lamp.color && (seat.is_dm() || std::ranges::any_of(eyes, sees_it)) &&
        sees_any_bearer(seat, id))
      glows.push_back({lamp.at, lamp.bright, lamp.dim, *lamp.color, lamp.cone});
  }
  std::ranges::sort(glows);
  return glows;
}

}  // namespace earshot
