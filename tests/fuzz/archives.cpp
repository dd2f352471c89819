// An archive is imported into a real data folder, and exported again. A checksum stops most changes
// within a zip file, so an input may instead spell out its entries, each under a line "== PATH".

#include "server/keeping/archive.hpp"
#include "server/keeping/archive_format.hpp"
#include "server/keeping/zip.hpp"
#include "tests/fuzz/surroundings.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "\n== ";

std::string zipped(std::string_view spelt_out) {
  keeping::ZipWriter zip;
  for (auto at = spelt_out.find(heading); at != std::string_view::npos;) {
    const auto start = at + heading.size();
    at = spelt_out.find(heading, start);
    const std::string_view entry = spelt_out.substr(start, at - start);
    const std::string path{entry.substr(0, entry.find('\n'))};
    if (path.empty() || path.front() == '\0' || path.size() > 200) continue;
    const std::string_view bytes = entry.substr(std::min(path.size() + 1, entry.size()));
    zip.begin(path, std::ssize(bytes));
    zip.add(bytes);
  }
  zip.finish();
  return zip.take();
}

struct Server {
  Server() = default;
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() {
    store.reset();
    fs::remove_all(data.path());
  }

  Result<protocol::ImportedTable> import(std::string_view archive) {
    const store::File file = data.scratch_file().value();
    require(store::append(file, archive), "Cannot write a scratch file.");
    return keeping::unpack(file, 2'000'000, *store, data);
  }

  std::string archive_of(const std::string& table) const {
    std::string archive;
    const net::Pieces next = keeping::pack(*store, data, table);
    for (std::string piece = next(); !piece.empty(); piece = next()) archive += piece;
    return archive;
  }

  void remove(const std::string& table) {
    using namespace std::chrono_literals;
    const store::Commit removal{store::SetDeleted{table}, store::Purge{-1h}};
    require(store->commit(removal).has_value(), "Cannot remove the table.");
    for (const fs::path& picture : data.pictures()) fs::remove(picture);
  }

  store::DataFolder data =
      store::DataFolder::claim(fs::temp_directory_path() / ("earshot-" + store::new_id())).value();
  std::unique_ptr<store::Store> store = store::Store::open(store::database_in(data.path())).value();
};

/// The least that has every kind of entry.
std::string small_archive() {
  const std::string picture = "0123456789abcdef";
  const std::string image = "fedcba9876543210.webp";
  auto [table, founded] = Table::found({"Table"}, steady_surroundings()).value();
  table.connect(TabId{}, founding_seat);
  std::vector<Row> rows;
  std::vector<Row> log;
  for (const Outcome& outcome :
       {founded, table.import_scene(founding_seat, {"Cell", {2, 2}}, picture).value().outcome,
        table.add_image(founding_seat, {image, "digest"}).value().outcome,
        table.receive(TabId{}, protocol::Do{"1", protocol::Chat{"Hello"}})}) {
    for (const auto& [verb, row] : outcome.writes) (row.kind == "told" ? log : rows).push_back(row);
  }
  using namespace std::string_view_literals;
  return fmt::format(
      "\n== earshot.json\n{0}\n== records.jsonl\n{1}\n== log.jsonl\n{2}"
      "\n== checkpoints/then.jsonl\n{1}\n== pictures/{3}\n{4}\n== pictures/{5}\nRIFF....WEBP",
      keeping::text_of({.checkpoints = {{"then", "Then", 1'000}}}), keeping::lines_of(rows),
      keeping::lines_of(log), picture, "\1\0\0\0\1\0\0\0Earshot1"sv, image);
}

}  // namespace

std::vector<std::string> own_seeds() {
  Server server;
  const auto imported = server.import(zipped(small_archive()));
  require(imported && imported->warnings.empty(), reason_of(imported).value_or("It warns."));
  return {small_archive(), zipped(small_archive()), server.archive_of(imported->address.table),
          contents_of("tests/server/samples/format-2/table.earshot")};
}

void try_input(std::string_view input) {
  static Server server;
  const auto imported = server.import(input.starts_with('\n') ? zipped(input) : std::string{input});
  if (!imported) {
    require(server.store->tables().empty() && server.data.pictures().empty(),
            "A refused archive leaves something behind.");
    return;
  }
  const std::string& table = imported->address.table;
  const auto loaded = Table::load(server.store->rows(table), steady_surroundings());
  require(loaded.has_value(), "An imported table does not load: " + reason_of(loaded).value_or(""));
  server.archive_of(table);
  server.remove(table);
}

}  // namespace earshot::fuzz
