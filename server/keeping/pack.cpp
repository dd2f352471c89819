#include <deque>
#include <fstream>
#include <memory>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/keeping/archive.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/keeping/zip.hpp"
#include "server/table/named_pictures.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_bytes = 1'000'000;

struct Entry {
  std::string path;
  net::Pieces next;
  std::optional<std::int64_t> size;
};

net::Pieces at_once(std::function<std::string()> make) {
  return [make = std::move(make)]() mutable { return make ? std::exchange(make, {})() : ""; };
}

/// A shelved row never changes, so these need not be read at one moment.
net::Pieces old_lines(const store::Store& store, const std::string& table) {
  return [&store, table, last = Row{}]() mutable {
    const std::vector<Row> rows = store.shelved_rows(table, last);
    if (!rows.empty()) last = rows.back();
    return lines_of(rows);
  };
}

net::Pieces bytes_of(const fs::path& path) {
  return [path, file = std::make_shared<std::ifstream>()] {
    if (!file->is_open()) file->open(path, std::ios::binary);
    std::string piece(piece_bytes, '\0');
    piece.resize(file->read(piece.data(), std::ssize(piece)).gcount());
    if (file->fail() && !file->eof()) throw std::runtime_error{"Cannot read " + path.string()};
    return piece;
  };
}

std::deque<Entry> entries_of(const store::Store& store, const store::DataFolder& data,
                             const std::string& table) {
  const Manifest manifest{.checkpoints = store.checkpoints(table)};
  std::vector<Row> rows = store.rows(table);
  std::set<std::string> pictures = pictures_named_in(rows);
  pictures.merge(store.pictures(table));

  std::deque<Entry> entries;
  entries.push_back({std::string{manifest_entry}, at_once([=] { return text_of(manifest); })});
  entries.push_back(
      {std::string{records_entry}, at_once([rows = std::move(rows)] { return lines_of(rows); })});
  entries.push_back({std::string{log_entry}, old_lines(store, table)});
  for (const protocol::Checkpoint& checkpoint : manifest.checkpoints) {
    entries.push_back({fmt::format("{}/{}", checkpoints_folder, entry_of(checkpoint)),
                       at_once([&store, table, id = checkpoint.id] {
                         return store.checkpoint_records(table, id).value_or("");
                       })});
  }
  for (const std::string& name : pictures) {
    std::error_code missing;
    const auto size = static_cast<std::int64_t>(fs::file_size(data.picture(name), missing));
    if (missing || !store::is_picture_name(name)) {
      spdlog::warn("Table {} is exported without the picture {:?}, which is missing.", table, name);
      continue;
    }
    entries.push_back(
        {fmt::format("{}/{}", pictures_folder, name), bytes_of(data.picture(name)), size});
  }
  return entries;
}

class Packer {
 public:
  explicit Packer(std::deque<Entry> entries) : entries_{std::move(entries)} { begin_entry(); }

  std::string next() {
    std::string piece = zip_.take();
    for (; piece.empty() && !entries_.empty(); piece = zip_.take()) {
      if (const std::string bytes = entries_.front().next(); !bytes.empty()) {
        zip_.add(bytes);
      } else {
        entries_.pop_front();
        begin_entry();
      }
    }
    return piece;
  }

 private:
  void begin_entry() {
    if (entries_.empty()) return zip_.finish();
    zip_.begin(entries_.front().path, entries_.front().size);
  }

  std::deque<Entry> entries_;  ///< The first is being written.
  ZipWriter zip_;
};

}  // namespace

net::Pieces pack(const store::Store& store, const store::DataFolder& data,
                 const std::string& table) {
  return [&store, &data, table, packer = std::shared_ptr<Packer>{}]() mutable {
    if (!packer) packer = std::make_shared<Packer>(entries_of(store, data, table));
    return packer->next();
  };
}

}  // namespace earshot::keeping
