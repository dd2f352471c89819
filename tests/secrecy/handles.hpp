#pragma once

#include <functional>

#include "protocol/shapes.hpp"
#include "protocol/words.hpp"

namespace earshot::test {

/// A command or a query with each of its handles changed.
template <class Value>
Value with_handles(Value value, const std::function<Handle(Handle)>& change) {
  if constexpr (std::same_as<Value, Handle>) {
    value = change(value);
  } else if constexpr (protocol::Variant<Value>) {
    std::visit([&](auto& typed) { typed = with_handles(typed, change); }, value);
  } else if constexpr (protocol::Tagged<Value>) {
    protocol::for_each_member<Value>(
        [&](const char*, auto member) { value.*member = with_handles(value.*member, change); });
  } else if constexpr (protocol::Optional<Value>) {
    if (value) value = with_handles(*value, change);
  } else if constexpr (std::same_as<Value, std::vector<Handle>>) {
    for (Handle& handle : value) handle = change(handle);
  }
  return value;
}

}  // namespace earshot::test
