#include "pack.h"

#include <cstring>

#include "vkops/graph/shader_pack.h"

namespace vkops::tools {

Words pack(const std::map<std::string, Words>& modules) {
  using Entry = ShaderPack::Entry;
  constexpr size_t kEntryWords = sizeof(Entry) / 4;
  Words words(1 + modules.size() * kEntryWords);
  words[0] = modules.size();
  const auto append = [&](const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return static_cast<uint32_t>(words.size() - more.size());
  };
  std::map<std::string_view, uint32_t> positions;
  size_t slot = 1;
  for (const auto& [name, code] : modules) {
    uint32_t& position = positions[as_bytes(code)];
    position = position != 0 ? position : append(code);
    const Entry entry{append(as_words(name)), static_cast<uint32_t>(name.size()), position,
                      static_cast<uint32_t>(code.size())};
    std::memcpy(&words[slot], &entry, sizeof entry);
    slot += kEntryWords;
  }
  return words;
}

}  // namespace vkops::tools
