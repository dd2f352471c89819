#include "protocol/json_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "protocol/to_json.hpp"

namespace earshot::protocol {

void JsonWriter::separate() {
  if (std::exchange(follows_value_, true)) out_.push_back(',');
}

void JsonWriter::open(char bracket) {
  separate();
  out_.push_back(bracket);
  follows_value_ = false;
}

void JsonWriter::close(char bracket) {
  out_.push_back(bracket);
  follows_value_ = true;
}

void JsonWriter::write_raw(std::string_view json) {
  separate();
  out_.append(json);
}

void JsonWriter::write_name(std::string_view name) {
  open('"');
  out_.append(name);
  out_.push_back('"');
  out_.push_back(':');
}

void JsonWriter::write_key(std::string_view key) {
  write_string(key);
  out_.push_back(':');
  follows_value_ = false;
}

void JsonWriter::write_string(std::string_view text) {
  const auto is_plain = [](char one) {
    return one >= ' ' && one <= '~' && one != '"' && one != '\\';
  };
  if (!std::ranges::all_of(text, is_plain)) return write_raw(json_text(nlohmann::json(text)));
  open('"');
  out_.append(text);
  close('"');
}

void JsonWriter::write_whole(std::int64_t number) {
  const fmt::format_int digits{number};
  write_raw({digits.data(), digits.size()});
}

void JsonWriter::write_whole(std::uint64_t number) {
  const fmt::format_int digits{number};
  write_raw({digits.data(), digits.size()});
}

void JsonWriter::write_real(double number) {
  write_raw(json_text(nlohmann::json(number)));
}

}  // namespace earshot::protocol
