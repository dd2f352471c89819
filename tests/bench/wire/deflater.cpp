#include "deflater.hpp"

#include <vector>

#include <boost/beast/zlib/deflate_stream.hpp>

namespace earshot::bench {

namespace zlib = boost::beast::zlib;

struct Deflater::Stream : zlib::deflate_stream {};

Deflater::Deflater() : stream_{std::make_unique<Stream>()} {
  stream_->reset(/*level=*/1, /*windowBits=*/12, /*memLevel=*/3, zlib::Strategy::normal);
}

Deflater::~Deflater() = default;

std::size_t Deflater::deflated_size(std::string_view frame) {
  constexpr std::size_t unsent_tail = 4;
  std::vector<char> out(stream_->upper_bound(frame.size()) + 16);
  zlib::z_params params;
  params.next_in = frame.data();
  params.avail_in = frame.size();
  params.next_out = out.data();
  params.avail_out = out.size();
  boost::beast::error_code error;
  stream_->write(params, zlib::Flush::sync, error);
  if (error) throw boost::beast::system_error{error};
  return out.size() - params.avail_out - unsent_tail;
}

}  // namespace earshot::bench
