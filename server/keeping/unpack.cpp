#include <algorithm>
#include <fstream>
#include <map>
#include <ranges>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>

#include "server/hosting/hosted_table.hpp"
#include "server/keeping/archive.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/keeping/checkpoints.hpp"
#include "server/keeping/zip.hpp"
#include "server/pictures/picture.hpp"
#include "server/pictures/tile_file.hpp"
#include "server/table/checkpoint.hpp"
#include "server/table/named_pictures.hpp"
#include "server/table/transplant.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t megabyte = 1'000'000;
constexpr std::size_t most_entries = 20'000;
/// These are held in memory, and pictures are not.
constexpr std::uint64_t most_text_bytes = 1'000 * megabyte;

/// An archive's entries by their own names. No path of the archive's is ever used on the disk.
class Contents {
 public:
  Contents(const store::DataFolder& data, std::uint64_t most_bytes)
      : data_{data}, most_bytes_{most_bytes} {}

  /// The folders above an entry, and files of other names, are what zipping it again may add.
  Result<> add(const fs::path& path, const ReadEntry& read) {
    if (++entries_ > most_entries) return refuse("The archive has over {} files.", most_entries);
    if (path.is_absolute() || std::ranges::count(path, "..") > 0)
      return refuse("The archive has a path that leads out of it: {:?}.", path.string());
    const std::string name = boost::to_lower_copy(path.filename().string());
    if (texts.contains(name) || pictures.contains(name))
      return refuse("The archive has {:?} twice.", name);
    if (store::is_picture_name(name)) return add_picture(name, read);
    const bool is_ours = name == manifest_entry || name.ends_with(".jsonl");
    return is_ours && !name.starts_with('.') ? add_text(texts[name], read) : Result<>{};
  }

  /// Empty if there is none. It is not kept.
  std::string take_text(std::string_view name) { return std::move(texts[std::string{name}]); }

  std::map<std::string, std::string> texts;
  std::map<std::string, store::NewPicture> pictures;

 private:
  Result<> count(std::string_view bytes) {
    bytes_ += bytes.size();
    if (bytes_ <= most_bytes_) return {};
    return refuse("The archive unpacks to over the limit of {} MB.", most_bytes_ / megabyte);
  }

  Result<> add_text(std::string& text, const ReadEntry& read) {
    return read([&](std::string_view bytes) -> Result<> {
      text_bytes_ += bytes.size();
      if (text_bytes_ > most_text_bytes)
        return refuse("The archive has over {} MB of records.", most_text_bytes / megabyte);
      return count(bytes).map([&] { text += bytes; });
    });
  }

  Result<> add_picture(const std::string& name, const ReadEntry& read) {
    const auto copy = [&](const TakeBytes& append) {
      return read([&](std::string_view bytes) {
        return count(bytes).and_then([&] { return append(bytes); });
      });
    };
    return data_.save_picture(copy, name.substr(store::id_digits))
        .map([&](store::NewPicture saved) { pictures.emplace(name, std::move(saved)); });
  }

  const store::DataFolder& data_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_ = 0;
  std::uint64_t text_bytes_ = 0;
  std::size_t entries_ = 0;
};

bool is_sound(const fs::path& picture) {
  if (picture.extension() != store::image_extension) return pictures::TileFile::is_at(picture);
  std::string start(16, '\0');
  std::ifstream{picture, std::ios::binary}.read(start.data(), std::ssize(start));
  return pictures::format_of(start) == pictures::PictureFormat::webp;
}

/// Makes the commit that adds a table. Every picture gets a new name, even one that is missing, so
/// that no record can reach a file of this server's own.
class Transplant {
 public:
  Transplant(Contents& contents, const store::DataFolder& data)
      : contents_{contents}, data_{data} {}

  Result<protocol::ImportedTable> into(store::Store& store, const Manifest& manifest) {
    auto rows = read_rows(records_entry).and_then([](std::vector<Row> read) {
      return try_out(read, hosting::real_surroundings()).map([&] { return std::move(read); });
    });
    if (!rows) return refuse("The archive's table cannot be loaded. {}", rows.error().reason);
    // The log goes first, since a line that was shelved during the export is in both.
    auto writes = read_log();
    if (!writes) return refuse("{} cannot be read. {}", log_entry, writes.error().reason);
    for (Row& row : *rows) writes->push_back({Write::Verb::put, std::move(row)});

    store::Commit commit{store::AddTable{table_}};
    commit.emplace_back(store::WriteRows{table_, *std::move(writes)});
    for (const auto& checkpoint : manifest.checkpoints | std::views::reverse)
      add_checkpoint(checkpoint, commit);
    if (lost_ > 0) warnings_.push_back(fmt::format("Pictures missing or damaged: {}.", lost_));

    return store.commit(commit).map([&] {
      for (store::NewPicture* picture : used_) picture->keep();
      return protocol::ImportedTable{{table_, founding_seat}, warnings_};
    });
  }

 private:
  Result<std::vector<Row>> read_rows(std::string_view entry) {
    auto rows = rows_in(contents_.take_text(entry)).and_then(vetted);
    if (!rows) return rows;
    for (const std::string& name : pictures_named_in(*rows)) {
      if (!store::is_picture_name(name)) return refuse("{:?} is not a picture's name.", name);
      adopt_picture(name);
    }
    for (Row& row : *rows) rename_pictures(row, names_);
    return rows;
  }

  void adopt_picture(const std::string& name) {
    const auto [entry, is_new] =
        names_.try_emplace(name.substr(0, store::id_digits), store::new_id());
    if (!is_new) return;
    const auto found = contents_.pictures.find(name);
    if (found == contents_.pictures.end() || !is_sound(data_.picture(found->second.name()))) {
      ++lost_;
      return;
    }
    entry->second = found->second.name().substr(0, store::id_digits);
    used_.push_back(&found->second);
  }

  Result<std::vector<Write>> read_log() {
    auto lines = rows_in(contents_.take_text(log_entry));
    if (!lines) return refusal_of(lines);
    std::vector<Write> writes;
    for (Row& line : *lines) {
      if (const auto sound = check_old_line(line); !sound) return refusal_of(sound);
      Write shelving{Write::Verb::shelve, {line.kind, line.key}};
      writes.push_back({Write::Verb::put, std::move(line)});
      writes.push_back(std::move(shelving));
    }
    return writes;
  }

  void add_checkpoint(protocol::Checkpoint checkpoint, store::Commit& commit) {
    const auto rows = checked_checkpoint_name(checkpoint.name).and_then([&](const auto& /*name*/) {
      return read_rows(entry_of(checkpoint));
    });
    if (!rows) {
      warnings_.push_back(
          fmt::format("The checkpoint {:?} is left out. {}", checkpoint.name, rows.error().reason));
      return;
    }
    checkpoint.id = store::new_id();
    commit.emplace_back(adding_checkpoint(table_, std::move(checkpoint), *rows));
  }

  Contents& contents_;
  const store::DataFolder& data_;
  std::string table_ = store::new_id();
  std::map<std::string, std::string, std::less<>> names_;
  std::vector<store::NewPicture*> used_;
  int lost_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace

Result<protocol::ImportedTable> unpack(const store::File& archive, std::uint64_t most_bytes,
                                       store::Store& store, const store::DataFolder& data) {
  if (std::fseek(archive.get(), 0, SEEK_SET) != 0)
    return refuse("The server could not save the archive: {}.", store::last_error());
  Contents contents{data, most_bytes};
  const auto read = read_zip(
      fileno(archive.get()),
      [&](std::string_view path, const ReadEntry& entry) { return contents.add(path, entry); });
  if (!read) return refusal_of(read);

  const std::string manifest = contents.take_text(manifest_entry);
  if (manifest.empty())
    return refuse("This is not a table's archive: it has no {}.", manifest_entry);
  return manifest_in(manifest).and_then(
      [&](const Manifest& listed) -> Result<protocol::ImportedTable> {
        constexpr std::size_t most = most_named_checkpoints + automatic_checkpoints_kept;
        if (listed.checkpoints.size() > most)
          return refuse("The archive has over {} checkpoints.", most);
        return Transplant{contents, data}.into(store, listed);
      });
}

}  // namespace earshot::keeping
