#pragma once

// A backup is a folder like the data folder, named for its time and its reason. Pictures never
// change, so it shares them by hard links where it can.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

#include "protocol/refusal.hpp"
#include "server/store/file.hpp"

namespace earshot::keeping {

/// `flawed` is an automatic one in which a table does not load or a picture has been lost. Only
/// those two rotate, and apart, so that no sound backup gives way to a flawed one.
BOOST_DEFINE_FIXED_ENUM_CLASS(Reason, std::uint8_t, automatic, flawed, manual, before_upgrade,
                              before_restore)

struct Backup {
  std::filesystem::path folder;
  std::chrono::sys_seconds time;
  Reason reason = Reason::automatic;
};

inline bool rotates(Reason reason) {
  return reason == Reason::automatic || reason == Reason::flawed;
}

/// Such as 20260131T193000Z.
std::string stamp_of(std::chrono::sys_seconds time);

/// Backups, imports of tables and the removal of pictures and tables take turns, in any thread or
/// process. A turn lasts while the file is open.
store::File take_turn(const std::filesystem::path& data);

/// Pictures never change, so of two copies the shorter has been cut off.
bool is_as_whole(const std::filesystem::path& copy, const std::filesystem::path& picture);

/// Links a picture under another path, or copies it if it cannot.
void share_picture(const std::filesystem::path& picture, const std::filesystem::path& shared);

/// The backups of one data folder. A server may be running on it.
class Backups {
 public:
  /// An empty `folder` stands for "backups" within `data`.
  Backups(std::filesystem::path data, const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// The oldest first.
  [[nodiscard]] std::vector<Backup> all() const;

  /// It gets its name, and older ones go, only once it is on the disk and verified.
  [[nodiscard]] Result<Backup> make(Reason reason) const;

 private:
  [[nodiscard]] Result<> fill(const std::filesystem::path& unfinished, Reason reason) const;
  [[nodiscard]] Backup finish(const std::filesystem::path& unfinished,
                              std::chrono::sys_seconds time, Reason reason) const;
  void rotate(const Backup& newest, const std::filesystem::path& unfinished) const;

  std::filesystem::path data_;
  std::filesystem::path folder_;
};

}  // namespace earshot::keeping
