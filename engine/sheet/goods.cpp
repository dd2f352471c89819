#include "engine/sheet/goods.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "engine/sheet/derived.hpp"
#include "protocol/listing.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

constexpr double coins_per_pound = 50;

/// Each item with charges has its own.
bool stacks_with(const Item& stack, Item item) {
  item.count = stack.count;
  item.equipped = stack.equipped;
  return !item.charges && item == stack;
}

}  // namespace

Goods goods_of(const Statistics& statistics) {
  Goods goods = listed_goods_of(statistics);
  std::erase_if(goods.items, [](const Item& item) { return item.count == 0; });
  std::erase_if(goods.coins, [](const auto& coin) { return coin.second <= 0; });
  return goods;
}

bool is_empty(const Goods& goods) {
  return goods.items.empty() && goods.coins.empty();
}

void add(Goods& goods, const Goods& more) {
  for (const Item& item : more.items) {
    const auto stack =
        std::ranges::find_if(goods.items, [&](const Item& one) { return stacks_with(one, item); });
    if (stack != goods.items.end()) {
      stack->count += item.count;
    } else if (item.count > 0) {
      goods.items.emplace_back(item).equipped = false;
    }
  }
  for (const auto& [coin, count] : more.coins) {
    if (count > 0) goods.coins[coin] += count;
  }
}

Goods take_item(Goods& goods, std::string_view name, int count) {
  const auto stack = std::ranges::find_if(
      goods.items, [&](const Item& item) { return item.name == name && item.count > 0; });
  if (stack == goods.items.end()) return {};
  Item taken = *stack;
  taken.count = std::min(count, stack->count);
  stack->count -= taken.count;
  if (stack->count == 0) goods.items.erase(stack);
  return {.items = {std::move(taken)}};
}

Goods take_coins(Goods& goods, const Coins& coins) {
  Goods taken;
  for (const auto& [coin, wanted] : coins) {
    const auto purse = goods.coins.find(coin);
    if (purse == goods.coins.end() || std::min(wanted, purse->second) <= 0) continue;
    purse->second -= taken.coins[coin] = std::min(wanted, purse->second);
    if (purse->second == 0) goods.coins.erase(purse);
  }
  return taken;
}

std::string in_words(const Goods& goods) {
  std::vector<std::string> parts;
  parts.reserve(goods.items.size() + goods.coins.size());
  for (const Item& item : goods.items)
    parts.push_back(item.count == 1 ? item.name : fmt::format("{} × {}", item.count, item.name));
  for (const auto& [coin, count] : std::views::reverse(goods.coins))
    parts.push_back(fmt::format("{} {}", count, protocol::name_of(coin)));
  return parts.empty() ? "nothing" : listed(parts);
}

bool carries(const Statistics& statistics, std::string_view id) {
  return std::ranges::any_of(statistics.inventory, [&](const Item& item) {
    return item.count > 0 && id_from(item.name).starts_with(id);
  });
}

double load_of(const Statistics& statistics) {
  double pounds = 0;
  for (const Item& item : statistics.inventory) pounds += item.count * item.weight.value_or(0);
  for (const auto& [coin, count] : statistics.coins) pounds += std::max(0, count) / coins_per_pound;
  return std::round(pounds * 100) / 100;
}

double weight_of(const Statistics& statistics, Size size) {
  constexpr std::array usual{8, 40, 150, 800, 6'000, 40'000};
  return statistics.weight.value_or(usual.at(static_cast<std::size_t>(size))) + load_of(statistics);
}

double capacity_of(const Statistics& statistics, Size size, int pounds_per_strength) {
  const int doublings = size == Size::tiny
                            ? -1
                            : std::max(0, static_cast<int>(size) - static_cast<int>(Size::medium));
  return std::ldexp(pounds_per_strength * score_of(statistics, Ability::strength), doublings);
}

}  // namespace earshot
