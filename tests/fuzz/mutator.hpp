#pragma once

#include <map>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace earshot::fuzz {

/// Changes a whole number, word, value or line of JSON, TOML or prose. Unlike a changed byte, that
/// mostly leaves the syntax sound, and so reaches the code behind the parser.
class Mutator {
 public:
  /// It borrows from the seeds, which must outlive it.
  explicit Mutator(std::span<const std::string> seeds);

  [[nodiscard]] std::string mutated(std::string input, unsigned seed);

 private:
  void mutate(std::string& input);
  void change_number(std::string& input);
  void change_word(std::string& input);
  void change_member(std::string& input);
  void change_line(std::string& input);

  std::size_t below(std::size_t count) { return count == 0 ? 0 : chance_() % count; }
  std::string_view one_of(std::span<const std::string_view> choices) {
    return choices.empty() ? "" : choices[below(choices.size())];
  }

  std::minstd_rand chance_;
  std::vector<std::string_view> words_;
  std::vector<std::string_view> lines_;
  std::map<std::string, std::vector<std::string_view>, std::less<>> values_;  ///< By their key.
  /// By the key of the member that they followed.
  std::map<std::string, std::vector<std::string_view>, std::less<>> neighbours_;
};

}  // namespace earshot::fuzz
