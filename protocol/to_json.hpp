#pragma once

// Heavy: include it only in the few source files that build a JSON document.

#include <string>

#include <nlohmann/json.hpp>

#include "protocol/json_text.hpp"

namespace earshot::protocol {

template <class T>
nlohmann::json json_of(const T& value) {
  return nlohmann::json::parse(json_text(value));
}

inline std::string json_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace earshot::protocol
