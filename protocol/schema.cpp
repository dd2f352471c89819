#include <boost/core/type_name.hpp>
#include <nlohmann/json.hpp>

#include "protocol/api.hpp"
#include "protocol/keeping.hpp"
#include "protocol/messages.hpp"
#include "protocol/shapes.hpp"

namespace earshot::protocol {
namespace {

using Json = nlohmann::json;

template <class T>
std::string definition_name() {
  if constexpr (std::same_as<T, Request>) return "Request";
  if constexpr (std::same_as<T, Message>) return "Message";
  if constexpr (std::same_as<T, Command>) return "Command";
  if constexpr (std::same_as<T, Query>) return "Query";
  if constexpr (std::same_as<T, Finding>) return "Finding";
  if constexpr (std::same_as<T, FogShape>) return "FogShape";
  if constexpr (std::same_as<T, Shape>) return "Shape";
  if constexpr (std::same_as<T, Tracing>) return "Tracing";
  if constexpr (std::same_as<T, FixtureLook>) return "FixtureLook";
  if constexpr (std::same_as<T, decltype(Signal::gesture)>) return "Gesture";
  if constexpr (std::same_as<T, Event>) return "LogEvent";
  if constexpr (std::same_as<T, OptionValue>) return "OptionValue";
  if constexpr (std::same_as<T, Splice<Glow>>) return "GlowSplice";
  if constexpr (std::same_as<T, Splice<Stroke>>) return "WallSplice";
  const std::string qualified = boost::core::type_name<T>();
  return qualified.substr(qualified.rfind(':') + 1);
}

Json of_type(const char* type) {
  return Json::object({{"type", type}});
}

/// Collects a definition for each struct, enum and variant that it meets.
class Definitions {
 public:
  template <class T>
  Json schema_of() {
    if constexpr (Struct<T> || std::is_enum_v<T> || Variant<T>) {
      const std::string name = definition_name<T>();
      if (!all_.contains(name)) {
        Json definition = define<T>();
        all_[name] = std::move(definition);
      }
      return Json::object({{"$ref", "#/$defs/" + name}});
    } else if constexpr (Optional<T>) {
      return Json::object(
          {{"anyOf", Json::array({schema_of<typename T::value_type>(), of_type("null")})}});
    } else if constexpr (Map<T>) {
      Json map = of_type("object");
      map["additionalProperties"] = schema_of<typename T::mapped_type>();
      if constexpr (NamedEnum<typename T::key_type>) {
        map["propertyNames"] = schema_of<typename T::key_type>();
      }
      return map;
    } else if constexpr (List<T>) {
      Json list = of_type("array");
      list["items"] = schema_of<typename T::value_type>();
      return list;
    } else if constexpr (std::same_as<T, bool>) {
      return of_type("boolean");
    } else if constexpr (std::integral<T>) {
      return of_type("integer");
    } else if constexpr (std::floating_point<T>) {
      return of_type("number");
    } else {
      static_assert(std::same_as<T, std::string>);
      return of_type("string");
    }
  }

  template <class Types>
  Json any_of() {
    Json choices = Json::array();
    for_each_type<Types>(
        [&]<class T>(std::type_identity<T>) { choices.push_back(schema_of<T>()); });
    return Json::object({{"anyOf", choices}});
  }

  [[nodiscard]] const Json& all() const { return all_; }

 private:
  template <Variant T>
  Json define() {
    return any_of<T>();
  }

  template <NumberEnum T>
  Json define() {
    return of_type("integer");
  }

  template <NamedEnum T>
  Json define() {
    Json schema = of_type("string");
    for (const auto& entry : names_of<T>()) schema["enum"].push_back(entry.second);
    return schema;
  }

  template <class T>
  Json terse_schema_of() {
    Json schema = of_type("array");
    if constexpr (Struct<T>) {
      for_each_member<T>([&]<class Member>(const char* /*name*/, Member T::*) {
        schema["prefixItems"].push_back(terse_schema_of<Member>());
      });
      schema["minItems"] = schema["maxItems"] = schema["prefixItems"].size();
    } else if constexpr (ListOfStructs<T>) {
      schema["items"] = terse_schema_of<typename T::value_type>();
    } else {
      schema = schema_of<T>();
    }
    return schema;
  }

  template <Struct T>
    requires Terse<T>
  Json define() {
    return terse_schema_of<T>();
  }

  template <Struct T>
  Json define() {
    Json schema = of_type("object");
    schema["additionalProperties"] = false;
    Json& properties = schema["properties"] = Json::object();
    Json& required = schema["required"] = Json::array();
    if constexpr (Tagged<T>) {
      properties["type"]["const"] = T::tag;
      required.push_back("type");
    }
    for_each_member<T>([&]<class Member>(const char* name, Member T::*) {
      if constexpr (Optional<Member>) {
        properties[name] = schema_of<typename Member::value_type>();
      } else {
        properties[name] = schema_of<Member>();
        if (!Omissible<T, Member>) required.push_back(name);
      }
    });
    return schema;
  }

  Json all_ = Json::object();
};

}  // namespace

std::string schema() {
  Definitions definitions;
  using Frames = boost::mp11::mp_list<Request, Message>;
  Json root = definitions.any_of<boost::mp11::mp_append<Frames, Bodies, KeepingBodies>>();
  root["$schema"] = "https://json-schema.org/draft/2020-12/schema";
  root["title"] = "Protocol";
  root["description"] = fmt::format("Version {} of Earshot's protocol.", version);
  root["$defs"] = definitions.all();
  return root.dump(2);
}

}  // namespace earshot::protocol
