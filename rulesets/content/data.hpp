#pragma once

// The TOML files of the folder data/.

#include <string_view>

namespace earshot::content::data {

std::string_view spells();
std::string_view corrections();
std::string_view items();
std::string_view classes();
std::string_view characters();

}  // namespace earshot::content::data
