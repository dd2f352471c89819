#pragma once

#include <functional>

#include "protocol/visit_all.hpp"

namespace earshot::test {

/// A command or a query with each of its handles changed.
template <class Value>
Value with_handles(Value value, const std::function<Handle(Handle)>& change) {
  protocol::visit_all<Handle>(value, [&](Handle& handle) { handle = change(handle); });
  return value;
}

}  // namespace earshot::test
