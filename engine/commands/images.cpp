#include "engine/commands/handlers.hpp"
#include "protocol/limits.hpp"

namespace earshot {

Result<std::string> add_image(Play& play, const StoredImage& image) {
  const Viewpoint& seat = play.actor();
  if (seat.role() == Role::screen) return refuse("A screen only watches.");
  std::size_t has = 0;
  for (const Upload& upload : play.world().all<Upload>()) {
    if (upload.seat != seat.seat()) continue;
    // Two names for one picture would tell a copy from its original.
    if (upload.digest == image.digest) return upload.id;
    ++has;
  }
  const std::size_t most = seat.is_dm() ? limits::images_of_dm : limits::images_of_player;
  if (has >= most) return refuse("You can add at most {} pictures to a table.", most);
  play.world().put(Upload{image.name, image.digest, seat.seat()});
  return image.name;
}

Result<> check_image(const World& world, const std::string& name) {
  if (world.find<Upload>(name) == nullptr) return refuse("This table has no such picture.");
  return {};
}

}  // namespace earshot
