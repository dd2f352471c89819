#include "server/routes/guards.hpp"

namespace earshot::routes {

bool Throttle::admits(const std::string& asker) {
  const std::scoped_lock lock{mutex_};
  const auto now = hosting::Allowance::Clock::now();
  if (askers_.size() > tidy_at_) {
    std::erase_if(askers_, [&](const auto& entry) { return entry.second.is_full(now); });
    tidy_at_ = 2 * askers_.size();
  }
  return askers_.try_emplace(asker, fresh_).first->second.spend(now);
}

}  // namespace earshot::routes
