#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace earshot {

/// An optional value that lives on the heap, for a member that is large and mostly absent. It is
/// copied and compared by value.
template <class T>
class Boxed {
 public:
  using value_type = T;

  Boxed() = default;
  Boxed(T value) : value_{std::make_unique<T>(std::move(value))} {}
  Boxed(const std::optional<T>& value) : value_{copy_of(value)} {}
  Boxed(const Boxed& other) : value_{copy_of(other)} {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(const Boxed& other) { return *this = Boxed{other}; }  // NOLINT(*-self-assign*)
  Boxed& operator=(Boxed&&) noexcept = default;
  ~Boxed() = default;

  explicit operator bool() const { return value_ != nullptr; }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return value_.get(); }
  const T* operator->() const { return value_.get(); }

  T& emplace() { return *(value_ = std::make_unique<T>()); }
  void reset() { value_.reset(); }

  friend bool operator==(const Boxed& a, const Boxed& b) { return a && b ? *a == *b : !a && !b; }

 private:
  static std::unique_ptr<T> copy_of(const auto& value) {
    return value ? std::make_unique<T>(*value) : nullptr;
  }

  std::unique_ptr<T> value_;
};

}  // namespace earshot
