#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace vkops::tools {

namespace fs = std::filesystem;
using Words = std::vector<uint32_t>;

std::string read_file(const fs::path& path);
/// The file is replaced only when the new one is whole.
void write_file(const fs::path& path, std::string_view bytes);

std::string_view as_bytes(const Words& words);
/// The last word is padded with zeros.
Words as_words(std::string_view bytes);

/// A rule in Make's syntax, which tells the build when `target` is stale.
std::string depfile(const fs::path& target, const std::set<fs::path>& inputs);

}  // namespace vkops::tools
