#include "server/cli/tidy_pictures.hpp"

#include <spdlog/spdlog.h>

#include "server/pictures/tile_file.hpp"

namespace earshot::cli {

void tidy_pictures(const store::DataFolder& data, const store::Store& store) {
  if (auto unsettled = data.unsettled_pictures(); !unsettled.empty()) {
    const std::set<std::string> needed = store.pictures();
    for (store::NewPicture& picture : unsettled) {
      if (needed.contains(picture.name())) picture.keep();
    }
  }
  for (const auto& file : data.pictures()) {
    if (file.extension() == store::image_extension || pictures::TileFile::is_at(file)) continue;
    spdlog::warn("{:?} is damaged, or no picture. It is left as it is.", file.string());
  }
}

}  // namespace earshot::cli
