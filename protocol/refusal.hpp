#pragma once

#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace earshot {

/// An expected failure: one sentence that names the cause, for whoever asked.
struct Refusal {
  std::string reason;
};

template <class T = void>
using Result = tl::expected<T, Refusal>;

template <class... Args>
[[nodiscard]] tl::unexpected<Refusal> refuse(fmt::format_string<Args...> reason, Args&&... args) {
  return tl::unexpected{Refusal{fmt::format(reason, std::forward<Args>(args)...)}};
}

/// Passes a failed result's refusal on to the caller.
template <class T>
[[nodiscard]] tl::unexpected<Refusal> refusal_of(const Result<T>& failed) {
  return tl::unexpected{failed.error()};
}

/// Why it failed, if it did.
template <class T>
[[nodiscard]] std::optional<std::string> reason_of(const Result<T>& result) {
  return result ? std::nullopt : std::optional{result.error().reason};
}

}  // namespace earshot
