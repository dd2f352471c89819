#include "server/routes/imports.hpp"

namespace earshot::routes {

std::shared_ptr<Imports::Import> Imports::begin(const protocol::SeatAddress& seat,
                                                const std::string& ticket) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(under_way_, [](const auto& import) { return import.expired(); });
  if (under_way_.size() >= most_at_once) return nullptr;
  auto import = std::make_shared<Import>(seat, ticket);
  under_way_.push_back(import);
  return import;
}

std::optional<protocol::ImportProgress> Imports::progress(const protocol::SeatAddress& seat,
                                                          const std::string& ticket) {
  const std::scoped_lock lock{mutex_};
  for (const auto& each : under_way_) {
    const auto import = each.lock();
    if (import && import->seat == seat && import->ticket == ticket) {
      return protocol::ImportProgress{import->percent_cut};
    }
  }
  return {};
}

}  // namespace earshot::routes
