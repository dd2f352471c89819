#include "server/hosting/links.hpp"

#include <utility>

namespace earshot::hosting {

Result<std::string> issue_link(store::Store& store, const store::Right& right, store::Commit also) {
  std::string secret = store::new_secret();
  also.emplace_back(store::AddLink{store::digest_of(secret), right});
  return store.commit(also).map([&] { return std::move(secret); });
}

}  // namespace earshot::hosting
