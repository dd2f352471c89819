#pragma once

// Described types as JSON text, written without a document in between.

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/shapes.hpp"

namespace earshot::protocol {

class JsonWriter {
 public:
  [[nodiscard]] std::string text() && { return std::move(out_); }

  template <class T>
  void write(const T& value) {
    if constexpr (Terse<T>) {
      write_tersely(value);
    } else if constexpr (Struct<T>) {
      open('{');
      write_members(value);
      close('}');
    } else if constexpr (NamedEnum<T>) {
      write_string(name_of(value));
    } else if constexpr (NumberEnum<T>) {
      write(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (Optional<T>) {
      value ? write(*value) : write_raw("null");
    } else if constexpr (Variant<T>) {
      std::visit([this](const auto& alternative) { write(alternative); }, value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      write_string(value);
    } else if constexpr (Map<T>) {
      open('{');
      for (const auto& [key, entry] : value) {
        write_key(json_key(key));
        write(entry);
      }
      close('}');
    } else if constexpr (List<T>) {
      open('[');
      for (const auto& item : value) write(item);
      close(']');
    } else if constexpr (std::same_as<T, bool>) {
      write_raw(value ? "true" : "false");
    } else if constexpr (std::floating_point<T>) {
      write_real(value);
    } else {
      write_whole(std::conditional_t<std::signed_integral<T>, std::int64_t, std::uint64_t>{value});
    }
  }

  /// Into an object that is open.
  template <Struct T>
  void write_members(const T& value) {
    if constexpr (Tagged<T>) {
      write_name("type");
      write_string(T::tag);
    }
    for_each_member<T>([&]<class Member>(const char* name, Member T::* member) {
      if constexpr (Omissible<T, Member>) {
        if (is_blank(value.*member)) return;
      }
      write_name(name);
      write(value.*member);
    });
  }

  void open(char bracket);
  void close(char bracket);
  /// A key that needs no escapes.
  void write_name(std::string_view name);
  /// A value that is JSON already.
  void write_raw(std::string_view json);

 private:
  template <class T>
  void write_tersely(const T& value) {
    if constexpr (Struct<T>) {
      open('[');
      for_each_member<T>([&](const char* /*name*/, auto member) { write_tersely(value.*member); });
      close(']');
    } else if constexpr (ListOfStructs<T>) {
      open('[');
      for (const auto& item : value) write_tersely(item);
      close(']');
    } else {
      write(value);
    }
  }

  void separate();
  void write_key(std::string_view key);
  void write_string(std::string_view text);
  void write_whole(std::int64_t number);
  void write_whole(std::uint64_t number);
  void write_real(double number);

  std::string out_;
  bool follows_value_ = false;
};

/// Bytes that are not UTF-8 become U+FFFD.
template <class T>
std::string json_text(const T& value) {
  JsonWriter writer;
  writer.write(value);
  return std::move(writer).text();
}

}  // namespace earshot::protocol
