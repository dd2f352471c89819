#include <algorithm>
#include <fstream>
#include <map>
#include <ranges>
#include <utility>

#include "server/hosting/hosted_table.hpp"
#include "server/keeping/archive.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/keeping/archive_reader.hpp"
#include "server/keeping/backups.hpp"
#include "server/keeping/checkpoints.hpp"
#include "server/keeping/sweep.hpp"
#include "server/pictures/picture.hpp"
#include "server/pictures/tile_file.hpp"
#include "server/table/checkpoint.hpp"
#include "server/table/named_pictures.hpp"
#include "server/table/vetting.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;

bool is_sound(const fs::path& picture) {
  if (picture.extension() != store::image_extension) return pictures::TileFile::is_at(picture);
  std::string start(16, '\0');
  std::ifstream{picture, std::ios::binary}.read(start.data(), std::ssize(start));
  return pictures::format_of(start) == pictures::PictureFormat::webp;
}

Result<Manifest> manifest_of(ArchiveReader& archive) {
  const auto text = archive.text(manifest_entry);
  if (!text) return refusal_of(text);
  if (text->empty()) return refuse("This is not a table's archive: it has no {}.", manifest_entry);
  auto manifest = manifest_in(*text);
  constexpr std::size_t most = most_named_checkpoints + most_automatic_checkpoints;
  if (manifest && manifest->checkpoints.size() > most)
    return refuse("The archive has over {} checkpoints.", most);
  return manifest;
}

/// Adds a table in several commits, so that other tables' come between, and shows it with the last.
class Import {
 public:
  Import(ArchiveReader& archive, store::Store& store, const store::DataFolder& data)
      : archive_{archive}, store_{store}, data_{data} {}

  Result<protocol::ImportedTable> run(const Manifest& manifest) {
    Result<> added =
        save_pictures().and_then([&] { return add_table(); }).and_then([&] { return add_log(); });
    for (const auto& checkpoint : manifest.checkpoints | std::views::reverse)
      added = added.and_then([&] { return add_checkpoint(checkpoint); });
    added = added.and_then([&] { return commit(store::SetDeleted{table_, /*deleted=*/false}); });
    if (!added) return refusal_of(added);

    for (store::NewPicture* picture : used_) picture->keep();
    if (lost_pictures_ > 0) warn("Pictures missing or damaged: {}.", lost_pictures_);
    if (lost_lines_ > 0) warn("Unreadable lines of the log are left out: {}.", lost_lines_);
    return protocol::ImportedTable{{table_, founding_seat}, warnings_};
  }

 private:
  Result<> commit(store::Change change) {
    store::Commit one;
    one.push_back(std::move(change));
    return store_.commit(one);
  }

  template <class... Values>
  void warn(fmt::format_string<Values...> warning, Values&&... values) {
    warnings_.push_back(fmt::format(warning, std::forward<Values>(values)...));
  }

  Result<> save_pictures() {
    return archive_.for_each([&](const std::string& name, const ReadEntry& read) -> Result<> {
      if (!store::is_picture_name(name)) return {};
      return data_.save_picture(read, name.substr(store::id_digits))
          .map([&](store::NewPicture saved) { pictures_.emplace(name, std::move(saved)); });
    });
  }

  /// Every picture gets a new name, even one that is missing, so that no record can reach a file of
  /// this server's own.
  Result<std::vector<Row>> adopt_rows(std::string_view lines) {
    const auto given = rows_in(lines);
    auto rows = given.and_then(vetted);
    if (!rows) return rows;
    const auto lost = [&](std::string_view kind) {
      return std::ranges::count(*given, kind, &Row::kind) -
             std::ranges::count(*rows, kind, &Row::kind);
    };
    if (lost(deed_kind) > 0) warn("The undo history is damaged, and left out.");
    lost_lines_ += static_cast<int>(lost(line_kind));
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
    const auto found = pictures_.find(name);
    if (found == pictures_.end() || !is_sound(data_.picture(found->second.name()))) {
      ++lost_pictures_;
      return;
    }
    entry->second = found->second.name().substr(0, store::id_digits);
    used_.push_back(&found->second);
  }

  Result<> add_table() {
    const auto lines = archive_.text(records_entry);
    if (!lines) return refusal_of(lines);
    auto rows = adopt_rows(*lines);
    const auto tried =
        rows.and_then([](const auto& all) { return try_out(all, hosting::real_surroundings()); });
    if (!tried) {
      return refuse(
          "The archive's table cannot be loaded. {} If it has a sound checkpoint, return to that "
          "and export it again.",
          tried.error().reason);
    }
    store::WriteRows putting{table_};
    for (Row& row : *rows) {
      live_.emplace(row.kind, row.key);
      putting.writes.push_back({Write::Verb::put, std::move(row)});
    }
    return commit(store::AddTable{table_, /*is_unfinished=*/true}).and_then([&] {
      return commit(std::move(putting));
    });
  }

  Result<> add_log() {
    return archive_.read_lines(log_entry, [&](std::string_view lines) {
      store::WriteRows shelving{table_};
      for (Row& line : legible_rows_in(lines, lost_lines_)) {
        // A line that was shelved during the export is among the records too.
        if (live_.contains({line.kind, line.key})) continue;
        if (!check_old_line(line)) {
          ++lost_lines_;
          continue;
        }
        shelving.writes.push_back({Write::Verb::put, line});
        shelving.writes.push_back({Write::Verb::shelve, std::move(line)});
      }
      return commit(std::move(shelving));
    });
  }

  Result<> add_checkpoint(protocol::Checkpoint checkpoint) {
    const auto lines = archive_.text(entry_of(checkpoint));
    if (!lines) return refusal_of(lines);
    const auto rows = checked_checkpoint_name(checkpoint.name).and_then([&](const auto& /*name*/) {
      return adopt_rows(*lines);
    });
    if (!rows) {
      warn("The checkpoint {:?} is left out. {}", checkpoint.name, rows.error().reason);
      return {};
    }
    checkpoint.id = store::new_id();
    return commit(adding_checkpoint(table_, std::move(checkpoint), *rows));
  }

  ArchiveReader& archive_;
  store::Store& store_;
  const store::DataFolder& data_;
  std::string table_ = store::new_id();
  std::set<std::pair<std::string, std::string>> live_;  ///< The kinds and keys of its records.

  std::map<std::string, store::NewPicture> pictures_;  ///< By their names in the archive.
  std::map<std::string, std::string, std::less<>> names_;
  std::vector<store::NewPicture*> used_;

  int lost_pictures_ = 0;
  int lost_lines_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace

Result<protocol::ImportedTable> unpack(const store::File& archive, std::uint64_t most_bytes,
                                       store::Store& store, const store::DataFolder& data) {
  const store::File no_purge = take_turn(data.path());
  ArchiveReader reader{archive, most_bytes};
  auto imported = manifest_of(reader).and_then(
      [&](const Manifest& manifest) { return Import{reader, store, data}.run(manifest); });
  // If this fails too, the next sweep takes what was added.
  if (!imported) static_cast<void>(store.commit(store::Commit{store::Purge{grace}}));
  return imported;
}

}  // namespace earshot::keeping
