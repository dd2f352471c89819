#pragma once

#include "protocol/shapes.hpp"

namespace earshot::protocol {

/// Calls `visit` on every `Leaf` within a value, however deep. Maps and sets are not entered.
template <class Leaf, class Value, class Visit>
void visit_all(Value& value, const Visit& visit) {
  using Type = std::remove_const_t<Value>;
  if constexpr (std::same_as<Type, Leaf>) {
    visit(value);
  } else if constexpr (Struct<Type>) {
    for_each_member<Type>([&](const char*, auto member) { visit_all<Leaf>(value.*member, visit); });
  } else if constexpr (Variant<Type>) {
    std::visit([&](auto& alternative) { visit_all<Leaf>(alternative, visit); }, value);
  } else if constexpr (Optional<Type>) {
    if (value) visit_all<Leaf>(*value, visit);
  } else if constexpr (List<Type> && std::ranges::contiguous_range<Type>) {
    for (auto& item : value) visit_all<Leaf>(item, visit);
  }
}

}  // namespace earshot::protocol
