#include "server/store/random.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include <sodium.h>

namespace earshot::store {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error{"libsodium cannot start."};
}

template <std::size_t count>
std::array<unsigned char, count> random_bytes() {
  start_sodium();
  std::array<unsigned char, count> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

template <std::size_t count>
std::string hex(const std::array<unsigned char, count>& bytes) {
  std::array<char, (2 * count) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

}  // namespace

Digest digest_of(std::string_view secret) {
  start_sodium();
  const std::vector<unsigned char> bytes{secret.begin(), secret.end()};
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return {hex(hash)};
}

// Hex, because chat programs cut a link short at a trailing "-" and read "_" as emphasis.
std::string new_secret() {
  return hex(random_bytes<16>());
}

std::string new_id() {
  return hex(random_bytes<id_digits / 2>());
}

int roll_die(int sides) {
  start_sodium();
  return 1 + static_cast<int>(randombytes_uniform(static_cast<std::uint32_t>(sides)));
}

}  // namespace earshot::store
