#include "server/hosting/tab.hpp"

#include <atomic>
#include <utility>

#include "server/hosting/allowance.hpp"
#include "server/hosting/meters.hpp"

namespace earshot::hosting {
namespace {

TabId next_tab_id() {
  static std::atomic<std::uint64_t> last = 0;
  return TabId{++last};
}

class SeatedTab final : public net::Receiver {
 public:
  SeatedTab(HostedTable& table, SeatId seat, std::string build)
      : table_{table}, seat_{seat}, build_{std::move(build)} {}

  void opened(std::shared_ptr<net::Socket> socket) override {
    meters().tabs.Increment();
    id_ = next_tab_id();
    socket_ = std::move(socket);
    send(protocol::Hello{.build = build_});
    table_.connect(id_, seat_, socket_);
  }

  Pause received(std::string_view frame) override {
    auto request = protocol::read_request(frame);
    if (!request) {
      send(request.error());
    } else if (!allowance_.spend(Allowance::Clock::now())) {
      send(protocol::Refused{
          id_of(*request),
          fmt::format("Slow down: the limit is {} requests a second.", frames_each_second)});
    } else {
      table_.receive(id_, std::move(*request), socket_);
    }
    return table_.take_in(frame.size());
  }

  void closed() override {
    meters().tabs.Decrement();
    table_.disconnect(id_);
  }

 private:
  void send(const protocol::Message& message) { socket_->send(protocol::write_message(message)); }

  HostedTable& table_;
  SeatId seat_;
  std::string build_;
  TabId id_{};
  std::shared_ptr<net::Socket> socket_;
  Allowance allowance_{frames_each_second, frames_in_burst};
};

class UnseatedTab final : public net::Receiver {
 public:
  void opened(std::shared_ptr<net::Socket> socket) override {
    socket->close(net::CloseCode::not_seated);
  }
  Pause received(std::string_view /*frame*/) override { return {}; }
  void closed() override {}
};

}  // namespace

std::shared_ptr<net::Receiver> seated_tab(HostedTable& table, SeatId seat, std::string build) {
  return std::make_shared<SeatedTab>(table, seat, std::move(build));
}

std::shared_ptr<net::Receiver> unseated_tab() {
  return std::make_shared<UnseatedTab>();
}

}  // namespace earshot::hosting
