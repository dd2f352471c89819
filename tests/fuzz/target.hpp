#pragma once

// Each target defines `try_input` and `own_seeds`, and is linked with libFuzzer or with `replay`.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace earshot::fuzz {

/// Any input may be refused. A crash, an exception or a failed `require` is a finding.
void try_input(std::string_view input);

/// Inputs that are accepted, for mutations to start from.
std::vector<std::string> own_seeds();

/// Those, and the inputs that once were findings.
std::vector<std::string> seeds_of(std::string_view target);

void require(bool holds, std::string_view otherwise);

/// Paths start at the project's root.
std::string contents_of(const std::filesystem::path& file);
std::vector<std::string> files_in(const std::filesystem::path& folder);

std::vector<std::string_view> split_lines(std::string_view text);

}  // namespace earshot::fuzz
