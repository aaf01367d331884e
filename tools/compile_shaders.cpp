// Compiles GLSL variants with glslang, checks them with spirv-val, and writes one shader pack.
//
//   compile_shaders LIST SOURCES INCLUDES CACHE PACK [FAMILY...]
//
// LIST names a variant on each line, whose source is SOURCES/<name>.comp. Each FAMILY is a user's
// folder, which is included as if it lay in INCLUDES. PACK.d lists the files that were read. One
// process takes all variants, since starting glslang costs as much as compiling dozens of them.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <spirv-tools/libspirv.hpp>
#include <sstream>
#include <thread>

#include "vkops/graph/shader_pack.h"

namespace {

namespace fs = std::filesystem;
using Words = std::vector<uint32_t>;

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

Words compile(const fs::path& path, const std::string& source, Includes& includes) {
  const char* text = source.c_str();
  const char* name = path.c_str();
  glslang::TShader shader(EShLangCompute);
  shader.setStringsWithLengthsAndNames(&text, nullptr, &name, 1);
  shader.setEnvInput(glslang::EShSourceGlsl, EShLangCompute, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  if (!shader.parse(GetDefaultResources(), 450, false, rules, includes)) {
    throw std::runtime_error(shader.getInfoLog());
  }
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(rules)) {
    throw std::runtime_error(program.getInfoLog());
  }
  Words words;
  glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), words);

  std::string problems;
  spvtools::SpirvTools validator(SPV_ENV_VULKAN_1_1);
  validator.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&,
                                   const char* message) { problems += message; });
  if (!validator.Validate(words)) {
    throw std::runtime_error("spirv-val: " + problems + "\n");
  }
  return words;
}

// Names and source text would keep equal modules apart, and double their size.
Words strip_debug_info(const Words& module) {
  constexpr size_t kHeaderWords = 5;
  constexpr uint32_t kOpSourceContinued = 2;
  constexpr uint32_t kOpLine = 8;
  Words kept(module.begin(), module.begin() + kHeaderWords);
  for (auto at = module.begin() + kHeaderWords; at != module.end(); at += *at >> 16) {
    if (const uint32_t opcode = *at & 0xFFFFU; opcode < kOpSourceContinued || opcode > kOpLine) {
      kept.insert(kept.end(), at, at + (*at >> 16));
    }
  }
  return kept;
}

class Compiler {
 public:
  Compiler(fs::path sources, Includes includes, fs::path cache)
      : sources_(std::move(sources)), includes_(std::move(includes)), cache_(std::move(cache)) {}

  /// Returns false if a variant fails.
  bool compile_all(const std::vector<std::string>& names) {
    std::atomic<size_t> next = 0;
    std::vector<std::jthread> workers;
    for (unsigned i = 0; i < std::max(std::thread::hardware_concurrency(), 1U); ++i) {
      workers.emplace_back([&] {
        for (size_t index = next++; index < names.size(); index = next++) {
          add(names[index]);
        }
      });
    }
    workers.clear();
    for (const auto& [message, name] : errors_) {
      std::cerr << message << "(in the variant " << name << ")\n";
    }
    return errors_.empty();
  }

  Words pack() const {
    using Entry = vkops::ShaderPack::Entry;
    constexpr size_t kEntryWords = sizeof(Entry) / 4;
    Words words(1 + modules_.size() * kEntryWords);
    words[0] = modules_.size();
    const auto append = [&](const Words& more) {
      words.insert(words.end(), more.begin(), more.end());
      return static_cast<uint32_t>(words.size() - more.size());
    };
    std::map<std::string_view, uint32_t> positions;
    size_t slot = 1;
    for (const auto& [name, code] : modules_) {
      uint32_t& position = positions[as_bytes(code)];
      position = position != 0 ? position : append(code);
      const Entry entry{append(as_words(name)), static_cast<uint32_t>(name.size()), position,
                        static_cast<uint32_t>(code.size())};
      std::memcpy(&words[slot], &entry, sizeof entry);
      slot += kEntryWords;
    }
    return words;
  }

  std::string depfile(const fs::path& target) const {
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
    for (const fs::path& path : inputs_) {
      text += " ";
      add_path(path);
    }
    return text + "\n";
  }

 private:
  // A cache entry is the hash of all the text that went in, then the module.
  Words cached(const std::string& name, const fs::path& path, std::set<fs::path>& included) {
    const std::string source = read_file(path);
    std::string whole = source;
    includes_.expand(whole, included);
    const std::string key = std::to_string(std::hash<std::string>()(whole)) + "\n";
    const fs::path entry = cache_ / (name + ".spv");
    if (const std::string known = fs::exists(entry) ? read_file(entry) : "";
        known.starts_with(key)) {
      return as_words(known.substr(key.size()));
    }
    Words module = strip_debug_info(compile(path, source, includes_));
    write_file(entry, key + std::string(as_bytes(module)));
    return module;
  }

  void add(const std::string& name) {
    const fs::path path = sources_ / (name + ".comp");
    try {
      std::set<fs::path> included{path};
      Words module = cached(name, path, included);
      const std::scoped_lock lock(mutex_);
      modules_[name] = std::move(module);
      inputs_.merge(included);
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mutex_);
      errors_.emplace(first_error(error.what()), name);
    }
  }

  // "ERROR: file:line: cause" becomes "file:line: cause". What follows the first is its echo.
  static std::string first_error(std::string_view log) {
    constexpr std::string_view kPrefix = "ERROR: ";
    const size_t start = log.find(kPrefix);
    if (start == std::string_view::npos) {
      return std::string(log);
    }
    log.remove_prefix(start + kPrefix.size());
    return std::string(log.substr(0, log.find('\n'))) + " ";
  }

  fs::path sources_;
  Includes includes_;
  fs::path cache_;
  std::mutex mutex_;
  std::map<std::string, Words> modules_;
  std::set<fs::path> inputs_;
  std::map<std::string, std::string> errors_;  ///< each message once, with a variant that has it
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 6) {
    throw std::runtime_error("usage: compile_shaders LIST SOURCES INCLUDES CACHE PACK [FAMILY...]");
  }
  std::vector<std::string> names;
  std::istringstream list(read_file(argv[1]));
  for (std::string name; list >> name;) {
    names.push_back(name);
  }
  glslang::InitializeProcess();
  Compiler compiler(argv[2], Includes(argv[3], {argv + 6, argv + argc}), argv[4]);
  if (!compiler.compile_all(names)) {
    return 1;
  }
  const fs::path pack = argv[5];
  write_file(pack.string() + ".d", compiler.depfile(pack));
  write_file(pack, as_bytes(compiler.pack()));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
