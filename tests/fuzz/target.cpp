#include "tests/fuzz/target.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>

namespace earshot::fuzz {

namespace fs = std::filesystem;

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw std::logic_error{std::string{otherwise}};
}

std::string contents_of(const fs::path& file) {
  std::ifstream stream{file, std::ios::binary};
  require(stream.is_open(), "Cannot open " + file.string());
  return {std::istreambuf_iterator<char>{stream}, {}};
}

std::vector<std::string> files_in(const fs::path& folder) {
  const std::set<fs::path> in_order{fs::directory_iterator{folder}, fs::directory_iterator{}};
  std::vector<std::string> files;
  std::ranges::transform(in_order, std::back_inserter(files), contents_of);
  return files;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

}  // namespace earshot::fuzz
