#pragma once

#include "server/store/store.hpp"

namespace earshot::cli {

/// Replaces the host's link, in one commit with `also`, and prints the new one.
Result<> print_new_host_link(store::Store& store, store::Commit also = {});

}  // namespace earshot::cli
