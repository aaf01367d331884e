#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace vkops {

/// SPIR-V modules by variant name, as the shader compiler packs them: a count of entries, the
/// entries sorted by name, then names and code. It borrows the words.
class ShaderPack {
 public:
  /// Positions count words from the start of the pack. Variants with the same code share it.
  struct Entry {
    uint32_t name_position;
    uint32_t name_bytes;
    uint32_t code_position;
    uint32_t code_words;
  };

  explicit ShaderPack(const uint32_t* words) : words_(words) {}

  /// Empty if the pack has no such variant.
  std::span<const uint32_t> find(std::string_view name) const;

 private:
  const uint32_t* words_;
};

/// The pack that is embedded in the library.
ShaderPack embedded_shaders();

}  // namespace vkops
