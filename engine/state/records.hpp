#pragma once

#include <map>
#include <string>

namespace earshot {

/// Numbers that house rules keep on a creature or a scene. They stay while their rule is off.
using Records = std::map<std::string, int>;

/// 0 if there is none.
inline int recorded(const Records& records, const std::string& key) {
  const auto found = records.find(key);
  return found == records.end() ? 0 : found->second;
}

inline void record(Records& records, const std::string& key, int value) {
  records.erase(key);
  if (value != 0) records.emplace(key, value);
}

}  // namespace earshot
