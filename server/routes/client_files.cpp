#include "server/routes/client_files.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <utility>

#include "server/routes/answers.hpp"

namespace earshot::routes {
namespace {

namespace fs = std::filesystem;

std::string media_type_of(const fs::path& file) {
  static const std::map<fs::path, std::string> types{
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".jpg", "image/jpeg"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
      {".webp", "image/webp"},
      {".woff", "font/woff"},
      {".woff2", "font/woff2"},
  };
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

/// A decoded segment may hold anything, a slash or a NUL included.
bool is_plain_name(const std::string& segment) {
  return !segment.empty() && !segment.starts_with('.') &&
         std::ranges::none_of(segment, [](char c) { return c == '/' || c == '\0'; });
}

}  // namespace

net::Response client_file(const fs::path& web, std::span<const std::string> path,
                          bool accepts_gzip) {
  if (!std::ranges::all_of(path, is_plain_name)) return not_found();
  fs::path file = path.empty() ? web / "index.html" : web;
  for (const std::string& segment : path) file /= segment;
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return not_found();

  const bool named_by_content = !path.empty() && path.front() == "assets";
  net::Response response{
      .media_type = media_type_of(file),
      .cache_control = named_by_content ? "public, max-age=31536000, immutable" : "no-cache",
      .headers = {{"Vary", "Accept-Encoding"}},
      .body = file};
  // The client's build leaves a packed copy beside each file that gains by it.
  file += ".gz";
  if (std::error_code ignored; accepts_gzip && fs::is_regular_file(file, ignored)) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = std::move(file);
  }
  return response;
}

std::string client_build(const fs::path& web) {
  std::string build;
  std::ifstream{web / "build-id"} >> build;
  return build;
}

}  // namespace earshot::routes
