// The resample family: each result pixel is a weighted sum of a few source pixels.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// How to scale the last one or two dims of a batch of images.
struct Upsampling {
  Sizes output_size;
  /// For each of those dims. Where it is not positive, the ratio of the sizes stands in.
  std::vector<double> factors;
};

/// ATen's `.vec` overloads take either the height and width, or a factor for each.
Upsampling upsampling_2d(const Operand& input, const std::optional<Sizes>& output_size,
                         const std::optional<std::vector<double>>& scale_factors);

/// Takes the source pixel that holds a result pixel's first corner.
Operand upsample_nearest(Call& call, const Operand& input, const Upsampling& upsampling);
/// Takes the source pixel that holds a result pixel's centre.
Operand upsample_nearest_exact(Call& call, const Operand& input, const Upsampling& upsampling);
Operand upsample_bilinear(Call& call, const Operand& input, const Upsampling& upsampling,
                          bool align_corners);

Operand grid_sample(Call& call, const Operand& input, const Operand& grid,
                    int64_t interpolation_mode, int64_t padding_mode, bool align_corners);

/// Sliding blocks over an image. Each list is (height, width).
struct SlidingBlocks {
  Sizes kernel_size;
  Sizes dilation;
  Sizes padding;
  Sizes stride;
};

Operand col2im(Call& call, const Operand& self, const Sizes& output_size,
               const SlidingBlocks& blocks);

}  // namespace vkops
