#pragma once

// The shapes of C++ type that have a JSON form, and the names that they go by there.

#include <algorithm>
#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include "protocol/boxed.hpp"
#include "protocol/words.hpp"

namespace earshot::protocol {

template <class T>
concept Struct = boost::describe::has_describe_members<T>::value;

/// Written as its name, with hyphens.
template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

/// A strong type for a number, such as a handle.
template <class T>
concept NumberEnum = std::is_enum_v<T> && !NamedEnum<T>;

/// As a member it is left out when empty; anywhere else it is null.
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>> ||
                   std::same_as<T, Boxed<typename T::value_type>>;

template <class T>
concept Map = requires { typename T::mapped_type; };

template <class T>
concept List = std::ranges::range<T> && !Map<T> && !std::same_as<T, std::string>;

template <class T>
concept Variant = requires { std::variant_size<T>::value; };

/// An alternative of a variant, told from the others by its "type".
template <class T>
concept Tagged = requires { T::tag; };

/// Stored or sent by the thousand, and so written as a list of its members, as is each struct
/// within it, or in a list within it.
template <class T>
concept Terse = T::is_terse;

template <class T>
concept ListOfStructs = List<T> && Struct<typename T::value_type>;

/// Whether a member may be left out of its struct's JSON.
template <class Owner, class Member>
concept Omissible =
    Optional<Member> || (std::derived_from<Owner, Sparse> &&
                         (List<Member> || Map<Member> || std::same_as<Member, bool>));

/// Calls `visit(name, pointer_to_member)` for each member.
template <Struct T, class Visit>
void for_each_member(Visit visit) {
  using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
  boost::mp11::mp_for_each<Members>([&](auto member) { visit(member.name, member.pointer); });
}

/// Calls `visit(std::type_identity<T>{})` for each type of a variant or a list.
template <class Types, class Visit>
void for_each_type(Visit visit) {
  using Identities = boost::mp11::mp_rename<Types, boost::mp11::mp_list>;
  boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, Identities>>(visit);
}

template <NamedEnum T>
const std::vector<std::pair<T, std::string>>& names_of() {
  static const auto names = [] {
    std::vector<std::pair<T, std::string>> all;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&](auto enumerator) {
      std::string name = enumerator.name;
      std::ranges::replace(name, '_', '-');
      all.emplace_back(enumerator.value, std::move(name));
    });
    return all;
  }();
  return names;
}

/// Named enums count up from 0.
template <NamedEnum T>
const std::string& name_of(T value) {
  return names_of<T>().at(static_cast<std::size_t>(value)).second;
}

template <class Key>
std::string json_key(const Key& key) {
  if constexpr (NamedEnum<Key>) {
    return name_of(key);
  } else if constexpr (NumberEnum<Key>) {
    return std::to_string(static_cast<std::underlying_type_t<Key>>(key));
  } else {
    return key;
  }
}

template <class T>
bool is_blank(const T& value) {
  if constexpr (std::ranges::range<T>) {
    return value.empty();
  } else {
    return !value;
  }
}

}  // namespace earshot::protocol
