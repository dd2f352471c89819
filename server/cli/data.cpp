#include "server/cli/data.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "server/store/data_folder.hpp"

namespace earshot::cli {

Result<> check_user(const std::string& data) {
  struct stat folder{};
  if (geteuid() != 0 || stat(data.c_str(), &folder) != 0 || folder.st_uid == 0) return {};
  return refuse("Run this as the owner of {0}, and not as root: sudo -u '#{1}' earshot ...", data,
                folder.st_uid);
}

Result<> check_in_use(const std::string& data) {
  std::error_code error;
  if (std::filesystem::exists(store::database_in(data), error)) return check_user(data);
  if (error) return refuse("Cannot use the data folder {}: {}.", data, error.message());
  return refuse("No server has used the data folder {}. Name yours with --data.", data);
}

}  // namespace earshot::cli
