#include "server/keeping/zip.hpp"

#include <clocale>
#include <ctime>
#include <stdexcept>
#include <utility>

#include <archive.h>
#include <archive_entry.h>

namespace earshot::keeping {
namespace {

constexpr std::size_t read_bytes = 65'536;

std::string_view error_of(archive* zip) {
  const char* cause = archive_error_string(zip);
  return cause != nullptr ? cause : "no cause is given";
}

tl::unexpected<Refusal> refuse_damaged(archive* zip) {
  return refuse("The archive is damaged or cut short ({:?}). Export or download it again.",
                error_of(zip));
}

/// libarchive gives no name that the thread's locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() : former_{uselocale(utf8())} {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(former_); }

 private:
  static locale_t utf8() {
    static auto* const one = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return one;
  }

  locale_t former_;
};

Result<> read_entry(archive* zip, const TakeBytes& take) {
  std::string piece(read_bytes, '\0');
  for (;;) {
    const la_ssize_t size = archive_read_data(zip, piece.data(), piece.size());
    if (size < 0) return refuse_damaged(zip);
    if (size == 0) return {};
    if (auto taken = take({piece.data(), static_cast<std::size_t>(size)}); !taken) return taken;
  }
}

}  // namespace

ZipWriter::ZipWriter() : zip_{archive_write_new(), archive_write_free} {
  const auto keep = [](archive*, void* written, const void* bytes, std::size_t size) {
    static_cast<std::string*>(written)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_zip(zip_.get()));
  check(archive_write_set_bytes_per_block(zip_.get(), 0));
  check(archive_write_open(zip_.get(), &written_, nullptr, keep, nullptr));
}

void ZipWriter::begin(const std::string& path, std::optional<std::int64_t> size) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry{archive_entry_new(),
                                                                       archive_entry_free};
  archive_entry_set_pathname(entry.get(), path.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
  archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
  if (size) archive_entry_set_size(entry.get(), *size);
  check(size ? archive_write_zip_set_compression_store(zip_.get())
             : archive_write_zip_set_compression_deflate(zip_.get()));
  check(archive_write_header(zip_.get(), entry.get()));
}

void ZipWriter::add(std::string_view bytes) {
  check(archive_write_data(zip_.get(), bytes.data(), bytes.size()));
}

void ZipWriter::finish() {
  check(archive_write_close(zip_.get()));
}

std::string ZipWriter::take() {
  return std::exchange(written_, {});
}

void ZipWriter::check(std::int64_t status) const {
  if (status < 0)
    throw std::runtime_error{fmt::format("Cannot write an archive: {}", error_of(zip_.get()))};
}

Result<> read_zip(int descriptor,
                  const std::function<Result<>(std::string_view path, const ReadEntry&)>& visit) {
  const Utf8Locale locale;
  const std::unique_ptr<archive, int (*)(archive*)> zip{archive_read_new(), archive_read_free};
  // This reader starts from the index at the end, and so notices a file that was cut short.
  archive_read_support_format_zip_seekable(zip.get());
  if (archive_read_open_fd(zip.get(), descriptor, read_bytes) != ARCHIVE_OK)
    return refuse("This is not a table's archive, or its download was cut short.");

  const ReadEntry read = [&](const TakeBytes& take) { return read_entry(zip.get(), take); };
  for (archive_entry* entry = nullptr;;) {
    const int status = archive_read_next_header(zip.get(), &entry);
    if (status == ARCHIVE_EOF) return {};
    if (status < ARCHIVE_WARN) return refuse_damaged(zip.get());
    const char* path = archive_entry_pathname(entry);
    if (path == nullptr || archive_entry_filetype(entry) != AE_IFREG) continue;
    if (auto visited = visit(path, read); !visited) return visited;
  }
}

}  // namespace earshot::keeping
