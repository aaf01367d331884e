#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "vkops/base/dtype.h"
#include "vkops/base/sizes.h"

namespace vkops {

/// Names a tensor of one Graph.
struct Value {
  uint32_t graph = 0;
  uint32_t index = 0;
};

/// A scale and a zero point for each index along one dim.
struct ChannelQuantization {
  int64_t axis = 0;
  std::vector<double> scales = {};
  std::vector<int64_t> zero_points = {};
  /// Takes the place of `zero_points`, as in ATen's per_channel_affine_float_qparams.
  std::optional<std::vector<float>> real_zero_points = {};

  bool operator==(const ChannelQuantization&) const = default;
};

/// A quantized tensor's element q stands for (q - zero_point) * scale.
struct Quantization {
  double scale = 1;
  int64_t zero_point = 0;
  /// Replaces the two above. An op's result has its lists only after a run, as an output.
  std::optional<ChannelQuantization> channels = {};

  bool operator==(const Quantization&) const = default;
};

/// A tensor as the caller sees it, however the device stores it.
struct TensorInfo {
  Sizes sizes;
  Dtype dtype = Dtype::Float32;
  std::optional<Quantization> quantization = {};

  int64_t rank() const { return static_cast<int64_t>(sizes.size()); }
  int64_t numel() const { return vkops::numel(sizes); }
  /// The size along `dim`, which may be negative. Rank 0 counts as the shape [1].
  int64_t size(int64_t dim) const {
    const int64_t wrapped = wrap_dim(dim, rank());
    return sizes.empty() ? 1 : sizes[wrapped];
  }
};

}  // namespace vkops
