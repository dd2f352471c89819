#include "server/import/foundry/fields.hpp"

namespace earshot::import::foundry {
namespace {

std::optional<JsonField> follow(const JsonField& object, std::string_view path) {
  const std::size_t dot = path.find('.');
  auto member = object.find(path.substr(0, dot));
  if (!member || dot == std::string_view::npos) return member;
  return member->is_object() ? follow(*member, path.substr(dot + 1)) : std::nullopt;
}

}  // namespace

std::optional<JsonField> field_at(const JsonField& object, Paths paths) {
  for (const std::string_view path : paths) {
    auto field = follow(object, path);
    if (field && !field->is_blank() && !field->is_object()) return field;
  }
  return std::nullopt;
}

std::optional<double> number_at(const JsonField& object, Paths paths) {
  const auto field = field_at(object, paths);
  return field ? std::optional{field->loose_number()} : std::nullopt;
}

std::optional<bool> flag_at(const JsonField& object, Paths paths) {
  const auto field = field_at(object, paths);
  return field ? std::optional{field->loose_boolean()} : std::nullopt;
}

std::string_view text_at(const JsonField& object, Paths paths) {
  const auto field = field_at(object, paths);
  return field && field->is_text() ? field->text() : "";
}

}  // namespace earshot::import::foundry
