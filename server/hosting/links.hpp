#pragma once

#include <string>

#include "server/store/store.hpp"

namespace earshot::hosting {

/// Gives the new link's secret, which is kept nowhere. `also` is stored in the same commit.
Result<std::string> issue_link(store::Store& store, const store::Right& right,
                               store::Commit also = {});

}  // namespace earshot::hosting
