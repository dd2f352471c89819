#include "server/cli/tidy_pictures.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/cli/read_file.hpp"
#include "server/pictures/cutter.hpp"

namespace earshot::cli {
namespace {

/// A picture's name is random, so only what shows it, or a deed that can bring that back, holds it.
bool is_named(const store::Store& store, const std::string& picture) {
  const auto names_it = [&](const Row& row) {
    return row.value.find(picture) != std::string::npos;
  };
  return std::ranges::any_of(store.tables(), [&](const std::string& table) {
    return std::ranges::any_of(store.rows(table), names_it);
  });
}

Result<> cut_in_place(const store::DataFolder& data, const std::filesystem::path& file) {
  const auto picture = read_file(file).and_then(
      [](std::string bytes) { return pictures::read_picture(std::move(bytes)); });
  if (!picture)
    return refuse("{:?} is damaged, or no picture. It is left as it is.", file.string());
  spdlog::info("Cutting {:?} into tiles.", file.string());
  const auto saved = data.save_picture([&](const pictures::Append& append) {
    return pictures::cut_into_tiles(*picture, append, [](int /*percent*/) {});
  });
  return saved.map([&](const store::NewPicture& tiles) { tiles.replace(file); });
}

}  // namespace

void tidy_pictures(const store::DataFolder& data, const store::Store& store) {
  for (store::NewPicture& picture : data.unsettled_pictures()) {
    if (is_named(store, picture.name())) picture.keep();
  }
  for (const auto& file : data.pictures()) {
    if (file.extension() == store::image_extension || pictures::TileFile::is_at(file)) continue;
    if (const auto cut = cut_in_place(data, file); !cut) spdlog::warn("{}", cut.error().reason);
  }
}

}  // namespace earshot::cli
