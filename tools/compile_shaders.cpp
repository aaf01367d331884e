// Compiles GLSL variants with glslang, checks them with spirv-val, and writes one shader pack.
//
//   compile_shaders LIST SOURCES INCLUDES CACHE PACK [FAMILY...]
//
// LIST names a variant on each line, whose source is SOURCES/<name>.comp. Each FAMILY is a user's
// folder, which is included as if it lay in INCLUDES. PACK.d lists the files that were read. One
// process takes all variants, since starting glslang costs as much as compiling dozens of them.
#include <algorithm>
#include <atomic>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>

#include "pack.h"
#include "spirv.h"

namespace {

using namespace vkops::tools;

/// Compiles variants on all cores, but for those that the cache holds.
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

  const std::map<std::string, Words>& modules() const { return modules_; }
  const std::set<fs::path>& inputs() const { return inputs_; }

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
    Words module = compile(path, source, includes_);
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
  const fs::path target = argv[5];
  write_file(target.string() + ".d", depfile(target, compiler.inputs()));
  write_file(target, as_bytes(pack(compiler.modules())));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
