#include <sys/resource.h>

#include "crawl.hpp"
#include "halls.hpp"
#include "measures.hpp"
#include "served.hpp"

namespace earshot::bench {

void measure_crowd(const Setting& setting, Figures& figures) {
  const std::size_t tables = setting.tables;
  const int seconds = setting.quick ? 2 : 30;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  const Floor cellars{generated_cellars()};
  // By then a table's undo history and logs are at their full length. The histories differ
  // in length, so that the tables do not all swing their doors in the same second.
  std::vector<Recording> recordings;
  for (int i = 0; i < (setting.quick ? 2 : 10); ++i) {
    recordings.push_back(
        crawl(cellars,
              {.moves = seconds, .moves_before = 300 + (7 * i), .seed = static_cast<unsigned>(i)}));
  }
  const Served server{recordings, tables};
  Sockets sockets;
  std::vector<std::span<const Move>> ahead;
  for (std::size_t table = 0; table < tables; ++table) {
    std::span<const Move> moves = recordings[table % recordings.size()].moves;
    sockets.sit_at(server.address(table));
    for (; moves.front().kind == Move::Kind::staging; moves = moves.subspan(1))
      sockets.time(table, moves.front().errand);
    ahead.push_back(moves);
  }

  // A move counts from when it was due, so a generator that falls behind hides nothing.
  std::vector<double> times;
  const std::size_t sent = tables * seconds;
  const double cpu_before = server.cpu_ms();
  const auto start = Clock::now();
  for (std::size_t i = 0; i < sent; ++i) {
    const auto due = start + std::chrono::microseconds{1'000'000 * i / tables};
    const Move& move = ahead[i % tables][i / tables];
    sockets.run_until(due);
    sockets.send(i % tables, move.errand,
                 [&times, due] { times.push_back(milliseconds_since(due)); });
  }
  sockets.run_until([&] { return times.size() == sent; });

  figures.insert(figures.end(),
                 {{"crowd_tables", tables},
                  {"crowd_p50_ms", percentile(50, times)},
                  {"crowd_p99_ms", percentile(99, times)},
                  {"crowd_cores", (server.cpu_ms() - cpu_before) / milliseconds_since(start)},
                  {"crowd_mib", server.peak_mib()}});
}

}  // namespace earshot::bench
