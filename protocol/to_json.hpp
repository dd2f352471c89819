#pragma once

// Heavy: include it only in the few source files that build a JSON document.

#include <string>

#include <nlohmann/json.hpp>

#include "protocol/json_text.hpp"

namespace earshot::protocol {

template <class T>
nlohmann::json json_of(const T& value) {
  if constexpr (Struct<T>) {
    auto object = nlohmann::json::object();
    if constexpr (Tagged<T>) object["type"] = T::tag;
    for_each_member<T>([&]<class Member>(const char* name, Member T::* member) {
      if constexpr (Omissible<T, Member>) {
        if (is_blank(value.*member)) return;
      }
      object[name] = json_of(value.*member);
    });
    return object;
  } else if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else if constexpr (Optional<T>) {
    return value ? json_of(*value) : nlohmann::json();
  } else if constexpr (Variant<T>) {
    return std::visit([](const auto& alternative) { return json_of(alternative); }, value);
  } else if constexpr (Map<T>) {
    auto object = nlohmann::json::object();
    for (const auto& [key, entry] : value) object[json_key(key)] = json_of(entry);
    return object;
  } else if constexpr (List<T>) {
    auto array = nlohmann::json::array();
    for (const auto& item : value) array.push_back(json_of(item));
    return array;
  } else {
    return value;
  }
}

inline std::string json_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace earshot::protocol
