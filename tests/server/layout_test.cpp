// The stored form of every record is frozen with its format, in samples/format-N/layout.txt.

#include <fstream>
#include <map>
#include <sstream>
#include <typeindex>

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "engine/state/world.hpp"
#include "protocol/shapes.hpp"
#include "server/store/format.hpp"

namespace earshot::test {
namespace {

/// A line for each struct, enum and variant. Each is named by the path on which it is first met, so
/// that a name in the C++ can change freely.
class Layout {
 public:
  template <class T>
  std::string shape_of(const std::string& path) {
    using namespace protocol;
    if constexpr (Struct<T> || NamedEnum<T> || Variant<T>) {
      const auto [entry, is_new] = paths_.try_emplace(typeid(T), path);
      if (is_new) lines_[path] = define<T>(path);
      return entry->second;
    } else if constexpr (Optional<T>) {
      return shape_of<typename T::value_type>(path) + '?';
    } else if constexpr (Map<T>) {
      const std::string key = shape_of<typename T::key_type>(path + ".key");
      return fmt::format("{{{}: {}}}", key, shape_of<typename T::mapped_type>(path));
    } else if constexpr (List<T>) {
      return '[' + shape_of<typename T::value_type>(path) + ']';
    } else if constexpr (std::same_as<T, std::string>) {
      return "text";
    } else {
      return std::same_as<T, bool> ? "bool" : "number";
    }
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (const auto& [path, definition] : lines_) all += fmt::format("{} = {}\n", path, definition);
    return all;
  }

 private:
  template <protocol::Struct T>
  std::string define(const std::string& path) {
    std::vector<std::string> members;
    protocol::for_each_member<T>([&]<class Member>(const char* name, Member T::*) {
      members.push_back(fmt::format("{}: {}", name, shape_of<Member>(path + '.' + name)));
    });
    return fmt::format("{}({})", protocol::Terse<T> ? "terse" : "", fmt::join(members, ", "));
  }

  template <protocol::NamedEnum T>
  std::string define(const std::string& /*path*/) {
    return fmt::to_string(fmt::join(protocol::names_of<T>() | std::views::values, " | "));
  }

  template <protocol::Variant T>
  std::string define(const std::string& path) {
    std::vector<std::string> choices;
    protocol::for_each_type<T>([&]<class Choice>(std::type_identity<Choice>) {
      if constexpr (protocol::Tagged<Choice>) {
        const std::string shape = shape_of<Choice>(fmt::format("{}.{}", path, Choice::tag));
        choices.push_back(fmt::format("{}: {}", Choice::tag, shape));
      } else {
        choices.push_back(shape_of<Choice>(fmt::format("{}.{}", path, choices.size())));
      }
    });
    return fmt::to_string(fmt::join(choices, " | "));
  }

  std::map<std::type_index, std::string> paths_;
  std::map<std::string, std::string> lines_;
};

TEST_CASE("Records are stored as they were when their format was given its number") {
  Layout layout;
  protocol::for_each_type<Changes>([&]<class Record>(std::type_identity<Record>) {
    layout.shape_of<Record>(std::string{Record::stored_as});
  });
  std::ofstream{PRESENT_LAYOUT} << layout.text();

  const auto sample = fmt::format("{}/format-{}/layout.txt", SAMPLES, store::format_version);
  std::ostringstream frozen;
  frozen << std::ifstream{sample}.rdbuf();
  INFO("Compare ", sample, " with " PRESENT_LAYOUT ". docs/architecture.md says what to do.");
  CHECK((layout.text() == frozen.str()));
}

}  // namespace
}  // namespace earshot::test
