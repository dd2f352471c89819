#include "atlas.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "halls.hpp"
#include "server/import/map_file.hpp"

namespace earshot::bench {

std::optional<protocol::SceneDraft> Atlas::read(const std::string& file) const {
  std::ostringstream bytes;
  bytes << std::ifstream{folder_ / file, std::ios::binary}.rdbuf();
  auto map = import::read_map_file(bytes.str(), file);
  if (!map) return {};
  map->scene.name = std::filesystem::path{file}.stem();
  return std::move(map->scene);
}

protocol::SceneDraft Atlas::dark(const std::string& file) const {
  const auto published = read(file);
  if (!published)
    fmt::print(stderr, "A generated map stands in for {}.\n", (folder_ / file).string());
  protocol::SceneDraft map = published ? *published : generated_halls();
  map.ambient = Brightness::dark;
  return map;
}

std::vector<protocol::SceneDraft> Atlas::all() const {
  std::vector<protocol::SceneDraft> maps;
  std::error_code absent;
  for (const auto& file : std::filesystem::directory_iterator{folder_, absent}) {
    if (auto map = read(file.path().filename()); map && !map->walls.empty())
      maps.push_back(*std::move(map));
  }
  std::ranges::sort(maps, {}, &protocol::SceneDraft::name);
  if (maps.empty()) maps.push_back(generated_halls());
  return maps;
}

}  // namespace earshot::bench
