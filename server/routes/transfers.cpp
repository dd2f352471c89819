#include "server/routes/transfers.hpp"

#include <algorithm>
#include <utility>

namespace earshot::routes {

std::shared_ptr<Transfer> Transfers::begin(const protocol::SeatAddress& seat,
                                           const std::string& ticket) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(under_way_, [](const auto& transfer) { return transfer.expired(); });
  const auto at_table = std::ranges::count_if(under_way_, [&](const auto& each) {
    const auto transfer = each.lock();
    return transfer && transfer->seat.table == seat.table;
  });
  if (under_way_.size() >= most_at_once_ || std::cmp_greater_equal(at_table, most_at_table))
    return nullptr;
  auto transfer = std::make_shared<Transfer>(seat, ticket);
  under_way_.push_back(transfer);
  return transfer;
}

std::optional<protocol::ImportProgress> Transfers::progress(const protocol::SeatAddress& seat,
                                                            const std::string& ticket) {
  const std::scoped_lock lock{mutex_};
  for (const auto& each : under_way_) {
    const auto transfer = each.lock();
    if (transfer && transfer->seat == seat && transfer->ticket == ticket) {
      return protocol::ImportProgress{transfer->percent_cut};
    }
  }
  return {};
}

}  // namespace earshot::routes
