#include "server/routes/cacheable.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include <gio/gio.h>

#include "server/store/random.hpp"

namespace earshot::routes {
namespace {

std::string gzipped(const std::string& text) {
  const std::unique_ptr<GZlibCompressor, decltype(&g_object_unref)> packer{
      g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1), g_object_unref};
  constexpr std::size_t room_for_header = 64;
  std::string packed(text.size() + room_for_header, '\0');
  gsize read = 0;
  gsize written = 0;
  if (g_converter_convert(G_CONVERTER(packer.get()), text.data(), text.size(), packed.data(),
                          packed.size(), G_CONVERTER_INPUT_AT_END, &read, &written,
                          nullptr) != G_CONVERTER_FINISHED) {
    throw std::runtime_error{"JSON grew when it was packed."};
  }
  packed.resize(written);
  return packed;
}

}  // namespace

std::string tag_of(std::string_view content) {
  return '"' + store::digest_of(content).hex.substr(0, 32) + '"';
}

Cacheable::Cacheable(std::string body)
    : body_{std::move(body)}, packed_{gzipped(body_)}, tag_{tag_of(body_)} {}

net::Response Cacheable::answer(const net::Request& request) const {
  // The tag is weak because the packed answer shares it.
  net::Response response{.cache_control = "public, no-cache",
                         .headers = {{"ETag", "W/" + tag_}, {"Vary", "Accept-Encoding"}}};
  if (request.if_none_match.find(tag_) != std::string::npos) {
    response.status = net::Status::not_modified;
    return response;
  }
  if (request.accepts_gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = request.accepts_gzip ? packed_ : body_;
  return response;
}

}  // namespace earshot::routes
