#pragma once

// All that must not be guessed, from libsodium.

#include <string>
#include <string_view>

namespace earshot::store {

/// What storage keeps of a secret. The secret cannot be had back from it.
struct Digest {
  std::string hex;
};

Digest digest_of(std::string_view secret);

/// 128 bits, safe in a URL and in a cookie.
std::string new_secret();

inline constexpr std::size_t id_digits = 16;

/// Hex digits, for a table, a checkpoint, a picture or a server.
std::string new_id();

/// A face from 1 to `sides`, each as likely as the next.
int roll_die(int sides);

}  // namespace earshot::store
