#include "server/import/inspect_creatures.hpp"

#include "server/cli/commands.hpp"
#include "server/cli/read_file.hpp"
#include "server/import/creature_file.hpp"

namespace earshot::cli {

Result<> inspect_creatures(const std::string& file, bool as_json) {
  const auto creatures = read_file(file).and_then(import::read_creatures);
  if (!creatures) return refusal_of(creatures);
  fmt::print("{}\n",
             as_json ? import::creatures_json(*creatures) : import::creatures_summary(*creatures));
  return {};
}

}  // namespace earshot::cli
