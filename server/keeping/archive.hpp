#pragma once

// A table as one file, with its log, its undo, its checkpoints and its pictures, and without links.

#include <cstdint>
#include <string>

#include "protocol/keeping.hpp"
#include "server/net/http.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/store.hpp"

namespace earshot::keeping {

/// The table as it is at the first call. It need not load, and is not held up.
net::Pieces pack(const store::Store& store, const store::DataFolder& data,
                 const std::string& table);

/// Adds the archive's table as a new one, or nothing. `most_bytes` is for all of it, unpacked.
Result<protocol::ImportedTable> unpack(const store::File& archive, std::uint64_t most_bytes,
                                       store::Store& store, const store::DataFolder& data);

}  // namespace earshot::keeping
