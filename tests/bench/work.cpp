#include <functional>
#include <map>
#include <numeric>

#include "crawl.hpp"
#include "measures.hpp"
#include "wire/deflater.hpp"

namespace earshot::bench {
namespace {

std::vector<double> costs_of(const Recording& recording, double Move::* cost,
                             const std::function<bool(const Move&)>& counts) {
  std::vector<double> costs;
  for (const Move& move : recording.moves) {
    if (counts(move)) costs.push_back(move.*cost);
  }
  return costs;
}

double mean_step_ms(const Recording& recording) {
  const std::vector<double> times = costs_of(recording, &Move::work_ms, &Move::is_step);
  return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

void weigh_patches(const Recording& recording, Figures& figures) {
  std::map<std::size_t, Deflater> sockets;
  std::vector<double> plain;
  std::vector<double> deflated;
  std::vector<double> times;
  for (const Move& move : recording.moves) {
    if (move.kind != Move::Kind::party_step) continue;
    const auto started = Clock::now();
    deflated.push_back(static_cast<double>(sockets[move.errand.tab].deflated_size(move.patch)));
    times.push_back(milliseconds_since(started));
    plain.push_back(static_cast<double>(move.patch.size()));
  }
  figures.insert(figures.end(), {{"patch_bytes_p50", percentile(50, plain)},
                                 {"deflated_bytes_p50", percentile(50, deflated)},
                                 {"deflate_ms_p50", percentile(50, times)}});
}

}  // namespace

void measure_work(const Setting& setting, Figures& figures) {
  const Floor halls{setting.atlas.dark(halls_file)};
  Recording usual;
  Recording tenfold;
  for (unsigned seed = 1; seed <= (setting.quick ? 2 : 6); ++seed) {
    std::ranges::move(crawl(halls, {.seed = seed}).moves, std::back_inserter(usual.moves));
    std::ranges::move(crawl(halls, {.copies = 10, .seed = seed}).moves,
                      std::back_inserter(tenfold.moves));
  }

  const auto by_party = [](const Move& move) { return move.kind == Move::Kind::party_step; };
  const auto by_enemy = [](const Move& move) { return move.kind == Move::Kind::enemy_step; };
  const auto explores = [&](const Move& move) { return by_party(move) && move.explores; };
  const auto median = [&](double Move::* cost, const auto& counts) {
    return percentile(50, costs_of(usual, cost, counts));
  };
  const auto count = [&](const auto& counts) {
    return static_cast<double>(std::ranges::count_if(usual.moves, counts));
  };
  figures.insert(figures.end(), {{"step_ms_mean", mean_step_ms(usual)},
                                 {"party_step_ms_p50", median(&Move::work_ms, by_party)},
                                 {"enemy_step_ms_p50", median(&Move::work_ms, by_enemy)},
                                 {"tenfold_step_ms_mean", mean_step_ms(tenfold)},
                                 {"growth_ratio", mean_step_ms(tenfold) / mean_step_ms(usual)},
                                 {"exploring_share", count(explores) / count(by_party)},
                                 {"stored_bytes_p50", median(&Move::stored_bytes, by_party)}});
  weigh_patches(usual, figures);
}

}  // namespace earshot::bench
