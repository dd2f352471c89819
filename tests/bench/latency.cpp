#include <fstream>

#include <fmt/ranges.h>

#include "crawl.hpp"
#include "measures.hpp"
#include "served.hpp"
#include "wire/relay.hpp"

namespace earshot::bench {
namespace {

using namespace std::chrono_literals;

/// It keeps the DM's tab within its allowance of requests.
constexpr auto pause = 2500us;

/// In milliseconds, for each move.
struct Times {
  std::vector<double> ours;
  std::vector<double> relays;
  std::vector<double> work;
};

/// Each move goes to the server and then to the relay, so that both meet the same noise.
void race_the_relay(const Recording& recording, const Served& server, Sockets& sockets,
                    Times& times) {
  const Relay relay{server.folder() / "relay.sqlite", recording.seats.size()};
  Sockets bare;
  bare.sit_at(relay.address());
  for (const Move& move : recording.moves) {
    const double our_ms = sockets.time(0, move.errand);
    sockets.run_until(Clock::now() + pause);
    // What the server does after answering would slow the relay, and flatter the ratio.
    while (server.is_busy()) sockets.run_until(Clock::now() + pause);
    const double relay_ms =
        bare.time(0, {move.errand.tab, move.errand.frame, recording.seats.size()});
    bare.run_until(Clock::now() + pause);
    if (move.kind == Move::Kind::staging) continue;
    times.ours.push_back(our_ms);
    times.relays.push_back(relay_ms);
    times.work.push_back(move.work_ms);
  }
}

void compare(const Times& times, Figures& figures) {
  for (const int percent : {50, 99}) {
    const double our_ms = percentile(percent, times.ours);
    const double relay_ms = percentile(percent, times.relays);
    figures.emplace_back(fmt::format("latency_p{}_ms", percent), our_ms);
    figures.emplace_back(fmt::format("work_p{}_ms", percent), percentile(percent, times.work));
    figures.emplace_back(fmt::format("relay_p{}_ms", percent), relay_ms);
    figures.emplace_back(fmt::format("latency_p{}_ratio", percent), our_ms / relay_ms);
  }
}

void rest(const Served& server, Sockets& sockets, std::chrono::seconds length, Figures& figures) {
  const double before = server.cpu_ms();
  sockets.run_until(Clock::now() + length);
  const double length_ms = std::chrono::duration<double, std::milli>{length}.count();
  figures.emplace_back("idle_cpu_percent", 100 * (server.cpu_ms() - before) / length_ms);
  figures.emplace_back("idle_mib", server.resident_mib());
}

/// From the first byte of a player's handshake to the last of their view.
double join_ms(const Recording& crawled) {
  Recorder table{crawled.rows};
  test::Tab& dm = table.open_tab(founding_seat);
  table.run(dm, protocol::PaintFog{{}, dm.scene.value()});
  const Served server{Recording{table.rows(), crawled.seats}};

  Sockets sockets;
  std::vector<double> times;
  for (const std::string& path : server.address().paths) {
    Address seat = server.address();
    seat.paths = {path};
    const auto started = Clock::now();
    sockets.sit_at(seat);
    times.push_back(milliseconds_since(started));
  }
  times.erase(times.begin());  // The DM is there first.
  return percentile(100, times);
}

}  // namespace

void measure_latency(const Setting& setting, Figures& figures) {
  const Floor halls{setting.atlas.dark(halls_file)};
  const unsigned crawls = setting.quick ? 1 : 6;
  Times times;
  Recording recording;
  for (unsigned seed = 1; seed <= crawls; ++seed) {
    recording = crawl(halls, {.seed = seed});
    const Served server{recording};
    Sockets sockets;
    sockets.sit_at(server.address());
    race_the_relay(recording, server, sockets, times);
    if (seed == crawls) rest(server, sockets, setting.quick ? 1s : 30s, figures);
  }
  compare(times, figures);
  figures.emplace_back("join_ms", join_ms(recording));
}

void hand_over_crawl(const Setting& setting) {
  const Recording recording = crawl(Floor{setting.atlas.dark(halls_file)}, {.moves = 300});
  const Address address = store_tables(setting.handover / "data", {&recording, 1}, 1).front();
  std::vector<std::string> moves;
  for (const Move& move : recording.moves) {
    moves.push_back(fmt::format(R"({{"tab":{},"isStep":{},"request":{}}})", move.errand.tab,
                                move.is_step(), move.errand.frame));
  }
  std::ofstream{setting.handover / "crawl.json"}
      << fmt::format(R"({{"cookie":"{}","paths":{},"moves":[{}]}})", address.cookie, address.paths,
                     fmt::join(moves, ","));
}

}  // namespace earshot::bench
