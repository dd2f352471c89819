#include "engine/dice/formula.hpp"
#include "tests/fuzz/target.hpp"

namespace earshot::fuzz {

std::vector<std::string> own_seeds() {
  return {"2d20kh1 + 5 # Stealth", "4d6dl1",        "(1d8[fire] + 3) * 2 / 1d4", "8d6r<3min2! - d%",
          "-(2d10ro1kl1) - 7",     "10d6!dh2[cold]"};
}

void try_input(std::string_view input) {
  // The lowest and highest faces are the ones that reroll and explode without end.
  for (const int stride : {0, -1, 7}) {
    const auto rolled = roll_formula(input, [stride, rolls = 0L](int sides) mutable {
      require(sides >= 1, "A die has no sides.");
      return stride < 0 ? sides : 1 + static_cast<int>(++rolls * stride % sides);
    });
    require(rolled || !rolled.error().reason.empty(), "A refusal gives no reason.");
  }
}

}  // namespace earshot::fuzz
