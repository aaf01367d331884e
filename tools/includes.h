#pragma once

#include <glslang/Public/ShaderLang.h>

#include <map>
#include <set>
#include <span>
#include <string>

#include "files.h"

namespace vkops::tools {

/// The .glsl files, by the names that #include gives them.
class Includes : public glslang::TShader::Includer {
 public:
  Includes(const fs::path& builtin, std::span<char* const> families) {
    add(builtin, {}, "shaders");
    for (const fs::path family : families) {
      add(family, family.filename(), family);
    }
  }

  IncludeResult* includeLocal(const char* name, const char* /*from*/, size_t /*depth*/) override {
    const auto found = files_.find(name);
    return found == files_.end()
               ? nullptr
               : new IncludeResult(found->second.shown_as, found->second.text.data(),
                                   found->second.text.size(), nullptr);
  }
  void releaseInclude(IncludeResult* result) override { delete result; }

  /// Appends to `text` what it includes, at any depth, and adds those files to `seen`.
  void expand(std::string& text, std::set<fs::path>& seen) const {
    constexpr std::string_view kDirective = "#include \"";
    for (size_t at = text.find(kDirective); at != std::string::npos;
         at = text.find(kDirective, at)) {
      at += kDirective.size();
      const auto found = files_.find(text.substr(at, text.find('"', at) - at));
      if (found != files_.end() && seen.insert(found->second.path).second) {
        text += found->second.text;
      }
    }
  }

 private:
  struct File {
    fs::path path;
    std::string shown_as;
    std::string text;
  };

  void add(const fs::path& folder, const fs::path& included_as, const fs::path& shown_as) {
    for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
      if (path.extension() == ".glsl" && fs::is_regular_file(path)) {
        const fs::path relative = path.lexically_relative(folder);
        files_[included_as / relative] = {path, shown_as / relative, read_file(path)};
      }
    }
  }

  std::map<std::string, File> files_;
};

}  // namespace vkops::tools
