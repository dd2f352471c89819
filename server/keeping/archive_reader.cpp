#include "server/keeping/archive_reader.hpp"

#include <algorithm>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <unistd.h>

#include "server/keeping/archive_format.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::keeping {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;
constexpr std::size_t most_entries = 20'000;

/// Zipping it again may add others, such as "._records.jsonl" on a Mac.
bool is_ours(const std::string& name) {
  return name == manifest_entry || store::is_picture_name(name) ||
         (name.ends_with(".jsonl") && !name.starts_with('.'));
}

Result<> add_to(std::string& text, std::string_view bytes, std::string_view name) {
  if (text.size() + bytes.size() > ArchiveReader::most_text_bytes)
    return refuse("{} is over the limit of {} MB.", name,
                  ArchiveReader::most_text_bytes / megabyte);
  text += bytes;
  return {};
}

}  // namespace

Result<> ArchiveReader::for_each(
    const std::function<Result<>(const std::string& name, const ReadEntry&)>& visit) {
  const int descriptor = fileno(file_.get());
  if (std::fflush(file_.get()) != 0 || lseek(descriptor, 0, SEEK_SET) != 0)
    return refuse("The server could not save the archive: {}.", store::last_error());
  std::size_t entries = 0;
  std::set<std::string> names;
  return read_zip(
      descriptor, [&](const std::filesystem::path& path, const ReadEntry& read) -> Result<> {
        if (++entries > most_entries) return refuse("The archive has over {} files.", most_entries);
        if (path.is_absolute() || std::ranges::count(path, "..") > 0)
          return refuse("The archive has a path that leads out of it: {:?}.", path.string());
        const std::string name = boost::to_lower_copy(path.filename().string());
        if (!is_ours(name)) return {};
        if (!names.insert(name).second) return refuse("The archive has {:?} twice.", name);
        return visit(name, [&](const TakeBytes& take) {
          return read([&](std::string_view bytes) {
            return count(bytes).and_then([&] { return take(bytes); });
          });
        });
      });
}

Result<> ArchiveReader::read(std::string_view name, const TakeBytes& take) {
  return for_each([&](const std::string& found, const ReadEntry& entry) {
    return found == name ? entry(take) : Result<>{};
  });
}

Result<std::string> ArchiveReader::text(std::string_view name) {
  std::string text;
  return read(name, [&](std::string_view bytes) { return add_to(text, bytes, name); }).map([&] {
    return std::move(text);
  });
}

Result<> ArchiveReader::read_lines(std::string_view name, const TakeBytes& take) {
  std::string held;
  const auto hold = [&](std::string_view bytes) {
    const std::size_t end = bytes.rfind('\n');
    if (held.size() < megabyte || end == std::string_view::npos) return add_to(held, bytes, name);
    held += bytes.substr(0, end);
    return take(held).map([&] { held = bytes.substr(end + 1); });
  };
  return read(name, hold).and_then([&] { return take(held); });
}

Result<> ArchiveReader::count(std::string_view bytes) {
  bytes_ += bytes.size();
  if (bytes_ <= most_bytes_) return {};
  return refuse("The archive unpacks to over the limit of {} MB.", most_bytes_ / megabyte);
}

}  // namespace earshot::keeping
