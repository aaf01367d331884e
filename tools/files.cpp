#include "files.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace vkops::tools {

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string());
  }
  return (std::ostringstream() << file.rdbuf()).str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  const fs::path partial = path.string() + ".partial";
  fs::create_directories(path.parent_path());
  if (!(std::ofstream(partial, std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
  fs::rename(partial, path);
}

std::string_view as_bytes(const Words& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * 4};
}

Words as_words(std::string_view bytes) {
  Words words((bytes.size() + 3) / 4);
  std::ranges::copy(bytes, reinterpret_cast<char*>(words.data()));
  return words;
}

std::string depfile(const fs::path& target, const std::set<fs::path>& inputs) {
  std::string text;
  const auto add_path = [&](const fs::path& path) {
    for (const char letter : path.string()) {
      text.append(letter == ' ' || letter == '#' ? "\\"
                  : letter == '$'                ? "$"
                                                 : "")
          .push_back(letter);
    }
  };
  add_path(target);
  text += ":";
  for (const fs::path& path : inputs) {
    text += " ";
    add_path(path);
  }
  return text + "\n";
}

}  // namespace vkops::tools
