// ATen's shape rules for convolution.
#pragma once

#include "vkops/base/sizes.h"

namespace vkops {

/// In the order of ATen's arguments. A list of one stands for every spatial dim.
struct ConvolutionOptions {
  Sizes stride;
  Sizes padding;
  Sizes dilation;
  bool transposed = false;
  Sizes output_padding = {0};
  int64_t groups = 1;
};

/// A valid convolution. Each list has one entry for each spatial dim.
struct ConvolutionShape : ConvolutionOptions {
  int64_t images = 0;
  int64_t group_inputs = 0;   ///< channels
  int64_t group_outputs = 0;  ///< channels
  Sizes input;
  Sizes kernel;
  Sizes output;

  /// Throws whatever ATen rejects.
  ConvolutionShape(const Sizes& input_sizes, const Sizes& weight_sizes,
                   const ConvolutionOptions& options);

  Sizes result_sizes() const;

 private:
  void read_channels(const Sizes& input_sizes, const Sizes& weight_sizes);
  int64_t output_size(size_t dim) const;
  void check_extents() const;
};

}  // namespace vkops
