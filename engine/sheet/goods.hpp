#pragma once

// Items and coins: adding, taking, and what they weigh.

#include <string>
#include <string_view>

#include "protocol/statistics.hpp"

namespace earshot {

/// As its sheet lists them, for whoever is about to change that.
inline Goods listed_goods_of(const Statistics& statistics) {
  return {.items = statistics.inventory, .coins = statistics.coins};
}

/// Without the items of which none are left.
Goods goods_of(const Statistics& statistics);

bool is_empty(const Goods& goods);

/// Like items join one stack. What arrives is not equipped.
void add(Goods& goods, const Goods& more);

/// Takes up to `count` from the first stack of that name.
Goods take_item(Goods& goods, std::string_view name, int count);

/// Takes up to so many of each.
Goods take_coins(Goods& goods, const Coins& coins);

/// As in "Rope, 3 × Torch and 12 gp".
std::string in_words(const Goods& goods);

/// Whether it has any of an item whose id starts so.
bool carries(const Statistics& statistics, std::string_view id);

/// In pounds, of all that it carries.
double load_of(const Statistics& statistics);

/// Its body, and its load.
double weight_of(const Statistics& statistics, Size size);

/// It doubles with each size above Medium, and is half for a Tiny creature.
double capacity_of(const Statistics& statistics, Size size, int pounds_per_strength);

}  // namespace earshot
