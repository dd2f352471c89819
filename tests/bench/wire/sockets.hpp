#pragma once

// The browsers' end of the benchmarks. It does not read what it is sent.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace earshot::bench {

using Clock = std::chrono::steady_clock;

inline double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

struct Errand {
  std::size_t tab = 0;  ///< The DM's is the first.
  std::string frame;
  std::size_t messages = 0;  ///< What it brings to all of the table's tabs together.
};

/// How to reach one table, on loopback.
struct Address {
  std::uint16_t port = 0;
  std::string cookie;
  std::vector<std::string> paths;  ///< One for each tab.
  std::size_t greetings = 0;       ///< The messages that a new tab is sent.
};

/// Tabs at any number of tables, on the caller's thread. Each call throws if a move is refused, a
/// socket closes or the server falls silent.
class Sockets {
 public:
  Sockets();
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;
  ~Sockets();

  /// Opens a table's tabs, and waits until each is greeted. Gives the table's number.
  std::size_t sit_at(const Address& address);

  /// Calls `arrived` once all of the errand's messages have.
  void send(std::size_t table, const Errand& errand, std::function<void()> arrived);
  /// Waits for them, and gives the milliseconds that it took.
  double time(std::size_t table, const Errand& errand);

  void run_until(Clock::time_point time);
  void run_until(const std::function<bool()>& condition);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace earshot::bench
