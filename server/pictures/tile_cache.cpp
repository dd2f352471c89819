#include "server/pictures/tile_cache.hpp"

#include <utility>

#include "server/pictures/tiles.hpp"

namespace earshot::pictures {

std::string TileCache::tile(const TileFile& file, Tile tile, Hidden hidden) {
  Key key{file.path(), tile, std::move(hidden)};
  if (auto known = find(key)) return *std::move(known);
  std::string bytes = masked_tile(file, tile, key.hidden);
  keep(std::move(key), bytes);
  return bytes;
}

std::size_t TileCache::room_for(const Key& key, const Entry& entry) {
  return sizeof(Key) + sizeof(Entry) + key.file.size() + (key.hidden.capacity() * sizeof(Run)) +
         entry.bytes.size();
}

std::optional<std::string> TileCache::find(const Key& key) {
  const std::scoped_lock lock{mutex_};
  const auto found = entries_.find(key);
  if (found == entries_.end()) return {};
  oldest_first_.splice(oldest_first_.end(), oldest_first_, found->second.age);
  return found->second.bytes;
}

void TileCache::keep(Key key, const std::string& bytes) {
  const std::scoped_lock lock{mutex_};
  const auto [kept, is_new] = entries_.try_emplace(std::move(key), Entry{bytes});
  if (!is_new) return;  // Another thread made it meanwhile.
  kept->second.age = oldest_first_.insert(oldest_first_.end(), &kept->first);
  bytes_ += room_for(kept->first, kept->second);

  while (bytes_ > most_bytes_) {
    const auto oldest = entries_.find(*oldest_first_.front());
    bytes_ -= room_for(oldest->first, oldest->second);
    oldest_first_.pop_front();
    entries_.erase(oldest);
  }
}

}  // namespace earshot::pictures
