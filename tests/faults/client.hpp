#pragma once

#include <deque>

#include "server/hosting/hosted_table.hpp"
#include "tests/support/tab.hpp"

namespace earshot::test {

/// A tab at the far end of a socket. Like the web client, it keeps each command until it has read
/// the answer, and sends those again when it comes back.
class Client {
 public:
  explicit Client(SeatId seat) : tab{.seat = seat} {}

  [[nodiscard]] bool is_connected() const { return socket_ != nullptr; }
  void connect(hosting::HostedTable& table, TabId id);
  /// What it has not read is lost.
  void disconnect(hosting::HostedTable& table);

  /// Without a connection, it waits for the next.
  void send(hosting::HostedTable& table, protocol::Do request);
  /// Reads at most so many frames, and then sees whether the server has closed the socket.
  void read(hosting::HostedTable& table, std::size_t most);

  Tab tab;
  std::vector<protocol::Do> unanswered;
  std::map<std::string, bool> accepted;  ///< By the id of each command that was answered.

 private:
  struct Socket : net::Socket {
    void send(std::string text) override { frames.push_back(std::move(text)); }
    void close(net::CloseCode /*code*/) override { closed = true; }

    std::deque<std::string> frames;
    bool closed = false;
  };

  void settle(const std::string& id, bool is_accepted);

  std::shared_ptr<Socket> socket_;
};

/// It has a file to itself, since it is slow to compile.
protocol::Message read_message(const std::string& frame);

}  // namespace earshot::test
