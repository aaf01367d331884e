// A dispatch's parameter block. shaders/include/params.glsl declares the same types.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "vkops/base/strided.h"

namespace vkops {

/// A positive divisor that kernels divide by with one multiplication.
struct Divisor {
  int64_t value = 1;

  Divisor() = default;
  Divisor(int64_t value) : value(value) {}
};

/// Lays values out by GLSL's std140 rules.
class ParamWriter {
 public:
  /// Throws unless the value fits 32 bits, signed or unsigned.
  void put(int64_t value);
  void put(double value) { words_.push_back(std::bit_cast<uint32_t>(static_cast<float>(value))); }
  void put(bool value) { words_.push_back(value ? 1 : 0); }
  void put(const std::array<int64_t, 4>& vector);
  void put(Divisor divisor);
  /// A `Walk`: the map, collapsed.
  void put(const Strided& map);

  template <typename Item, size_t kCount>
  void put_array(const std::array<Item, kCount>& items) {
    for (const Item& item : items) {
      align();
      put(item);
    }
    align();
  }

  /// Moves to the next multiple of 16 bytes.
  void align() { words_.resize(round_up(static_cast<int64_t>(words_.size()), 4)); }
  const std::vector<uint32_t>& words() const { return words_; }

 private:
  void put_divisor(int64_t divisor, int64_t extra);

  std::vector<uint32_t> words_;
};

}  // namespace vkops
