#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "engine/view/viewpoint.hpp"
#include "protocol/view.hpp"

namespace earshot {

/// The chunks of a scene as some eyes know them at one moment. Each is projected when first asked
/// for.
class KnownChunks {
 public:
  KnownChunks(Viewpoint seat, SceneId scene) : seat_{std::move(seat)}, scene_{scene} {}

  /// Whether that seat would be shown the very same.
  [[nodiscard]] bool serves(const Viewpoint& seat, SceneId scene) const;

  const std::optional<protocol::SightChunk>& sight(Chunk chunk);
  const std::optional<protocol::Cells>& explored(Chunk chunk);
  const std::optional<std::vector<protocol::Stroke>>& walls(Chunk chunk);
  const std::vector<protocol::Glow>& glows();

 private:
  Viewpoint seat_;
  SceneId scene_;
  std::map<Chunk, std::optional<protocol::SightChunk>> sight_;
  std::map<Chunk, std::optional<protocol::Cells>> explored_;
  std::map<Chunk, std::optional<std::vector<protocol::Stroke>>> walls_;
  std::optional<std::vector<protocol::Glow>> glows_;
};

/// Lets the tabs that look through the same eyes share that work. It is good for one beat.
class SharedGround {
 public:
  KnownChunks& known_to(const Viewpoint& seat, SceneId scene);

 private:
  std::deque<KnownChunks> known_;
};

}  // namespace earshot
