// Arithmetic on shapes and dims.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace vkops {

using Sizes = std::vector<int64_t>;

inline constexpr int64_t kMaxRank = 8;

constexpr int64_t ceil_div(int64_t value, int64_t divisor) {
  return (value + divisor - 1) / divisor;
}

constexpr int64_t round_up(int64_t value, int64_t multiple) {
  return ceil_div(value, multiple) * multiple;
}

/// The product of the sizes. Throws if one is negative, or if the product overflows.
int64_t numel(std::span<const int64_t> sizes);

Sizes contiguous_strides(const Sizes& sizes);

/// The index along each dim of the `element`th element in row-major order.
Sizes unravel(int64_t element, const Sizes& sizes);

/// The shape that `a` and `b` broadcast to.
Sizes broadcast(const Sizes& a, const Sizes& b);

/// Resolves a negative dim. As in ATen, rank 0 takes the dims of rank 1.
int64_t wrap_dim(int64_t dim, int64_t rank, std::string_view argument = "dim");

/// Resolves negative dims, and refuses a repeated one.
Sizes wrap_dims(const Sizes& dims, int64_t rank, std::string_view argument = "dims");

}  // namespace vkops
