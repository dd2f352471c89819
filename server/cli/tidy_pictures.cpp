#include "server/cli/tidy_pictures.hpp"

#include <spdlog/spdlog.h>

#include "server/cli/read_file.hpp"
#include "server/pictures/cutter.hpp"

namespace earshot::cli {
namespace {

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
  if (auto unsettled = data.unsettled_pictures(); !unsettled.empty()) {
    const std::set<std::string> needed = store.pictures();
    for (store::NewPicture& picture : unsettled) {
      if (needed.contains(picture.name())) picture.keep();
    }
  }
  for (const auto& file : data.pictures()) {
    if (file.extension() == store::image_extension || pictures::TileFile::is_at(file)) continue;
    if (const auto cut = cut_in_place(data, file); !cut) spdlog::warn("{}", cut.error().reason);
  }
}

}  // namespace earshot::cli
