#pragma once

#include "server/store/data_folder.hpp"
#include "server/store/store.hpp"

namespace earshot::cli {

/// For the start: removes what a killed import left, and logs each damaged file of tiles.
void tidy_pictures(const store::DataFolder& data, const store::Store& store);

}  // namespace earshot::cli
