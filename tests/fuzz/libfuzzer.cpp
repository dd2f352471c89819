// libFuzzer's entry points. Run `fuzz-TARGET CORPUS` to fuzz, or `fuzz-TARGET FILE` for one input.

#include <cstdint>
#include <fstream>

#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/target.hpp"

using namespace earshot::fuzz;

namespace {

const std::vector<std::string>& seeds() {
  static const std::vector<std::string> all = seeds_of(EARSHOT_TARGET);
  return all;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

/// Puts the seeds into the corpus.
int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (!is_directory(corpus)) return 0;
  for (int number = 0; const std::string& seed : seeds())
    std::ofstream{corpus / ("seed-" + std::to_string(++number)), std::ios::binary} << seed;
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try_input({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
  static Mutator mutator{seeds()};
  if (seed % 3 == 0) return LLVMFuzzerMutate(data, size, most);
  return mutator.mutated({data, size}, seed).copy(data, most);
}
}
// NOLINTEND(readability-identifier-naming)
