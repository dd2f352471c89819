#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "server/pictures/mask.hpp"
#include "server/pictures/tile_file.hpp"

namespace earshot::pictures {

/// The tiles that were last asked for. Its key is all that a tile's bytes depend on, the very
/// pixels that are hidden included. So nothing in it ever goes stale, whether explored ground grows
/// or shrinks, and seats that have explored the same ground share the work. Any thread may use it.
class TileCache {
 public:
  explicit TileCache(std::size_t most_bytes) : most_bytes_{most_bytes} {}

  /// What `masked_tile` gives.
  std::string tile(const TileFile& file, Tile tile, Hidden hidden);

 private:
  struct Key {
    std::string file;
    Tile tile;
    Hidden hidden;
    auto operator<=>(const Key&) const = default;
  };
  using Ages = std::list<const Key*>;
  struct Entry {
    std::string bytes;
    Ages::iterator age;
  };

  static std::size_t room_for(const Key& key, const Entry& entry);
  std::optional<std::string> find(const Key& key);
  void keep(Key key, const std::string& bytes);

  std::size_t most_bytes_;
  std::mutex mutex_;
  std::map<Key, Entry> entries_;
  Ages oldest_first_;
  std::size_t bytes_ = 0;
};

}  // namespace earshot::pictures
