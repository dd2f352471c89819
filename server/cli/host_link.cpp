#include "server/cli/host_link.hpp"

#include <utility>

#include "server/cli/commands.hpp"
#include "server/cli/data.hpp"
#include "server/hosting/links.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::cli {

Result<> print_new_host_link(store::Store& store, store::Commit also) {
  const auto secret = hosting::issue_link(store, {store::RightKind::host}, std::move(also));
  if (!secret) return refusal_of(secret);
  fmt::print(
      "Your link as the host. Keep it to yourself: it opens every table as its DM.\n"
      "  {0}/#/link/{1}\n\n"
      "The same link, straight to the demo:\n"
      "  {0}/#/link/{1}/demo\n",
      store.url(), *secret);
  return {};
}

Result<> host_link(const std::string& data) {
  return check_in_use(data)
      .and_then([&] { return store::Store::open(store::database_in(data)); })
      .and_then([](const auto& store) { return print_new_host_link(*store); });
}

}  // namespace earshot::cli
