#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace earshot::net {

/// Why the server ends a WebSocket.
enum class CloseCode : std::uint16_t {
  stopping = 1001,
  trouble = 1011,
  not_seated = 4403,
  displaced = 4409,
};

/// The sending half of a WebSocket. Any thread may use it, and nothing blocks.
class Socket {
 public:
  virtual ~Socket() = default;

  /// A reader that has fallen too far behind is cut off instead.
  virtual void send(std::string text) = 0;

  /// Takes effect after all that was sent before.
  virtual void close(CloseCode code) = 0;
};

/// The receiving half. It is called on the network's thread, so it must not block.
class Receiver {
 public:
  using Pause = std::chrono::steady_clock::duration;

  virtual ~Receiver() = default;

  virtual void opened(std::shared_ptr<Socket> socket) = 0;
  /// Gives how long to wait before the next frame is read.
  virtual Pause received(std::string_view frame) = 0;
  virtual void closed() = 0;
};

}  // namespace earshot::net
