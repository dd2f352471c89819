#pragma once

// Heavy: include it only in the few source files that read JSON.

#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "protocol/limits.hpp"
#include "protocol/refusal.hpp"
#include "protocol/shapes.hpp"

namespace earshot::protocol {

/// What becomes of a member that the JSON lacks and that is not optional.
enum class Missing : std::uint8_t { refused, defaulted };

/// Reads JSON into described types. Its refusals give the path to the mistake.
class JsonReader {
 public:
  explicit JsonReader(Missing missing = Missing::refused) : missing_{missing} {}

  template <class T>
  Result<T> operator()(const nlohmann::json& json) {
    try {
      path_.clear();
      known_keys_.clear();
      T value{};
      read(json, value);
      return value;
    } catch (const Mistake& mistake) {
      std::string where;
      for (const auto& step : path_) where += (where.empty() ? "" : ".") + step;
      return refuse("{} {}.", where.empty() ? "The JSON" : '"' + where + '"', mistake.what());
    }
  }

  /// After a refusal: the keys and places in lists that lead to the mistake.
  [[nodiscard]] const std::vector<std::string>& path() const { return path_; }
  /// After the refusal of an unknown key: those that could stand there.
  [[nodiscard]] const std::vector<std::string>& known_keys() const { return known_keys_; }

 private:
  using Json = nlohmann::json;
  struct Mistake : std::runtime_error {
    using runtime_error::runtime_error;
  };

  static void expect(bool holds, const char* otherwise) {
    if (!holds) throw Mistake{otherwise};
  }

  template <class T>
  void read_at(std::string step, const Json& json, T& value) {
    path_.push_back(std::move(step));
    read(json, value);
    path_.pop_back();
  }

  [[noreturn]] void fail_at(std::string step, const std::string& mistake) {
    path_.push_back(std::move(step));
    throw Mistake{mistake};
  }

  static void read(const Json& json, bool& value) {
    expect(json.is_boolean(), "must be true or false");
    value = json.get<bool>();
  }

  static void read(const Json& json, double& value) {
    expect(json.is_number(), "must be a number");
    value = json.get<double>();
  }

  static void read(const Json& json, std::string& value) {
    expect(json.is_string(), "must be text");
    value = json.get<std::string>();
  }

  template <std::integral T>
  static void read(const Json& json, T& value) {
    expect(json.is_number_integer(), "must be a whole number");
    expect(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                     : std::in_range<T>(json.get<std::int64_t>()),
           "is out of range");
    value = json.get<T>();
  }

  template <NumberEnum T>
  static void read(const Json& json, T& value) {
    std::underlying_type_t<T> number{};
    read(json, number);
    value = T{number};
  }

  template <NamedEnum T>
  static void read(const Json& json, T& value) {
    std::string choices;
    for (const auto& [enumerator, name] : names_of<T>()) {
      if (json.is_string() && json.get_ref<const std::string&>() == name) {
        value = enumerator;
        return;
      }
      choices += (choices.empty() ? "" : ", ") + name;
    }
    throw Mistake{"must be one of " + choices};
  }

  template <Optional T>
  void read(const Json& json, T& value) {
    if (!json.is_null()) read(json, value.emplace());
  }

  template <List T>
  void read(const Json& json, T& list) {
    expect(json.is_array(), "must be a list");
    list.clear();
    for (const Json& entry : json) {
      typename T::value_type item{};
      read_at(std::to_string(list.size()), entry, item);
      list.insert(list.end(), std::move(item));
    }
  }

  template <Map T>
  void read(const Json& json, T& map) {
    expect(json.is_object(), "must be an object");
    map.clear();
    for (const auto& [name, entry] : json.template get_ref<const Json::object_t&>()) {
      using Key = typename T::key_type;
      Key key{};
      read_at(name, NumberEnum<Key> ? Json::parse(name, nullptr, false) : Json(name), key);
      read_at(name, entry, map[key]);
    }
  }

  template <class T>
  void read_tersely(const Json& json, T& value) {
    if constexpr (Struct<T>) {
      std::size_t place = 0;
      for_each_member<T>([&](const char* name, auto member) {
        path_.emplace_back(name);
        expect(json.is_array() && place < json.size(), "is missing");
        read_tersely(json[place++], value.*member);
        path_.pop_back();
      });
    } else if constexpr (ListOfStructs<T>) {
      expect(json.is_array(), "must be a list");
      for (const Json& item : json) read_tersely(item, value.emplace_back());
    } else {
      read(json, value);
    }
  }

  template <Struct T>
  void read(const Json& json, T& value) {
    if constexpr (Terse<T>) {
      if (json.is_array()) return read_tersely(json, value);
    }
    expect(json.is_object(), "must be an object");
    for (const auto& entry : json.template get_ref<const Json::object_t&>()) {
      bool known = Tagged<T> && entry.first == "type";
      for_each_member<T>([&](const char* name, auto) { known = known || entry.first == name; });
      if (known) continue;
      for_each_member<T>([&](const char* name, auto) { known_keys_.emplace_back(name); });
      fail_at(entry.first, "is not a known key");
    }
    for_each_member<T>([&]<class Member>(const char* name, Member T::* member) {
      if (const auto found = json.find(name); found != json.end()) {
        read_at(name, *found, value.*member);
      } else if (!Omissible<T, Member> && missing_ == Missing::refused) {
        fail_at(name, "is missing");
      }
    });
  }

  template <Tagged... Alternatives>
  void read(const Json& json, std::variant<Alternatives...>& value) {
    expect(json.is_object(), "must be an object");
    if (!json.contains("type")) fail_at("type", "is missing");
    std::string tag;
    read_at("type", json["type"], tag);
    const bool known =
        ((tag == Alternatives::tag && (read(json, value.template emplace<Alternatives>()), true)) ||
         ...);
    if (!known) fail_at("type", "cannot be \"" + tag + '"');
  }

  static void read(const Json& json, std::variant<bool, int, std::string>& value) {
    if (json.is_boolean()) {
      read(json, value.emplace<bool>());
    } else if (json.is_number()) {
      read(json, value.emplace<int>());
    } else {
      read(json, value.emplace<std::string>());
    }
  }

  Missing missing_;
  std::vector<std::string> path_;
  std::vector<std::string> known_keys_;
};

template <class T>
Result<T> from_json(const nlohmann::json& json, Missing missing = Missing::refused) {
  return JsonReader{missing}.operator()<T>(json);
}

/// Parses what a browser sent, within the limits of a frame.
inline Result<nlohmann::json> parse_frame(std::string_view text) {
  if (text.size() > limits::frame_bytes) {
    return refuse("The message is over the limit of {} bytes.", limits::frame_bytes);
  }
  bool too_deep = false;
  const auto watch_depth = [&](int depth, auto /*event*/, const auto& /*parsed*/) {
    too_deep = too_deep || depth > limits::frame_depth;
    return !too_deep;
  };
  auto json = nlohmann::json::parse(text, watch_depth, /*allow_exceptions=*/false);
  if (too_deep) return refuse("The message nests deeper than {} levels.", limits::frame_depth);
  if (json.is_discarded()) return refuse("The message is not JSON.");
  return json;
}

}  // namespace earshot::protocol
