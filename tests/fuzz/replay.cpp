// The short form, which needs no libFuzzer: the seeds, the kept findings, and seeded mutations.

#include <iostream>
#include <span>

#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/target.hpp"

using namespace earshot::fuzz;

namespace {

bool passes(const std::string& input) {
  try {
    try_input(input);
    return true;
  } catch (const std::exception& finding) {
    std::cerr << input << "\n\nThe input above is a finding: " << finding.what() << '\n';
    return false;
  }
}

}  // namespace

/// Its one argument is the number of mutations.
int main(int count, char** arguments) {
  const unsigned long mutations = count > 1 ? std::stoul(arguments[1]) : 0;
  const std::vector<std::string> seeds = seeds_of(EARSHOT_TARGET);
  Mutator mutator{seeds};
  int findings = 0;
  for (const std::string& seed : seeds) findings += passes(seed) ? 0 : 1;
  for (unsigned i = 1; i <= mutations; ++i)
    findings += passes(mutator.mutated(seeds.at(i % seeds.size()), i)) ? 0 : 1;
  std::cout << seeds.size() << " seeds, " << mutations << " mutations, " << findings
            << " findings\n";
  return findings == 0 ? 0 : 1;
}
