#include "engine/rules/senses.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void every_second_counts_double(DiagonalStep& step) {
  if (step.diagonals_before % 2 == 1) step.length = step.length * 2;
}

}  // namespace

Option diagonals() {
  return a_choice({.name = "diagonals",
                   .label = "Diagonal steps",
                   .group = groups::table,
                   .description = "How long a diagonal step is."},
                  {{"5", "Each diagonal step is 5 ft."},
                   {"5-10-5", "Every second diagonal step is 10 ft.",
                    [](Rules& rules) { rules.on(every_second_counts_double); }}});
}

}  // namespace earshot::rulesets
