#include "engine/view/shared_ground.hpp"

#include <algorithm>

#include "engine/view/map_view.hpp"

namespace earshot {
namespace {

template <class Entry, class Project>
const Entry& once(std::map<Chunk, Entry>& entries, Chunk chunk, Project project) {
  const auto [entry, is_new] = entries.try_emplace(chunk);
  if (is_new) entry->second = project();
  return entry->second;
}

}  // namespace

bool KnownChunks::serves(const Viewpoint& seat, SceneId scene) const {
  return scene == scene_ && seat.is_dm() == seat_.is_dm() && &seat.memory() == &seat_.memory() &&
         std::ranges::is_permutation(seat.eyes(), seat_.eyes());
}

const std::optional<protocol::SightChunk>& KnownChunks::sight(Chunk chunk) {
  return once(sight_, chunk, [&] { return sight_of(seat_, scene_, chunk); });
}

const std::optional<protocol::Cells>& KnownChunks::explored(Chunk chunk) {
  return once(explored_, chunk, [&] { return explored_of(seat_, scene_, chunk); });
}

const std::optional<std::vector<protocol::Stroke>>& KnownChunks::walls(Chunk chunk) {
  return once(walls_, chunk, [&] { return walls_of(seat_, scene_, chunk); });
}

const std::vector<protocol::Glow>& KnownChunks::glows() {
  return glows_ ? *glows_ : glows_.emplace(glows_of(seat_, scene_));
}

KnownChunks& SharedGround::known_to(const Viewpoint& seat, SceneId scene) {
  const auto found =
      std::ranges::find_if(known_, [&](const KnownChunks& one) { return one.serves(seat, scene); });
  return found != known_.end() ? *found : known_.emplace_back(seat, scene);
}

}  // namespace earshot
