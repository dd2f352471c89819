#pragma once

#include <filesystem>
#include <memory>

#include "sockets.hpp"

namespace earshot::bench {

/// The least that a durable tabletop can do, on a thread of its own: it commits each frame as one
/// SQLite row, as durably as Earshot does, and then writes it to every socket.
class Relay {
 public:
  Relay(const std::filesystem::path& database, std::size_t tabs);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  [[nodiscard]] Address address() const;

 private:
  class Hub;
  std::unique_ptr<Hub> hub_;
};

}  // namespace earshot::bench
