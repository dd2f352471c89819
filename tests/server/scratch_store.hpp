#pragma once

#include <filesystem>
#include <memory>

#include "server/store/store.hpp"

namespace earshot::store {

/// A real database that lasts for one test.
struct ScratchStore {
  ScratchStore() = default;
  ScratchStore(const ScratchStore&) = delete;
  ScratchStore& operator=(const ScratchStore&) = delete;
  ~ScratchStore() {
    store.reset();
    std::filesystem::remove(file);
  }

  std::filesystem::path file = std::filesystem::temp_directory_path() / ("earshot-" + new_id());
  std::unique_ptr<Store> store = Store::open(file).value();
};

}  // namespace earshot::store
