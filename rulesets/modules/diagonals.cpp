#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void every_second_counts_double(DiagonalStep& step) {
  if (step.diagonals_before % 2 == 1) step.length = step.length * 2;
}

}  // namespace

Option diagonals() {
  return {{.name = "diagonals",
           .label = "Diagonal steps",
           .description = "Each is 5 ft, or every second one is 10 ft.",
           .choices = {"5", "5-10-5"}},
          [](Rules& rules, const OptionValue& value) {
            if (std::get<std::string>(value) == "5-10-5")
              rules.on<DiagonalStep>(every_second_counts_double);
          }};
}

}  // namespace earshot::rulesets
