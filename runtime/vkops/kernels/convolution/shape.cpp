#include "vkops/kernels/convolution/shape.h"

#include <algorithm>
#include <string_view>

#include "vkops/base/error.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

Sizes for_each_dim(const Sizes& list, std::string_view name, size_t dims, int64_t least) {
  require(list.size() == 1 || list.size() == dims, name, " is ", list,
          ", but must have one entry, or one for each of the ", dims, " spatial dims");
  require(std::ranges::min(list) >= least, name, " is ", list, ", but must be at least ", least);
  require<Unsupported>(std::ranges::max(list) <= INT32_MAX, name, " is ", list,
                       ", but must fit 32 bits");
  return list.size() == dims ? list : Sizes(dims, list.front());
}

bool has_zero(const Sizes& sizes) { return std::ranges::contains(sizes, 0); }

}  // namespace

ConvolutionShape::ConvolutionShape(const Sizes& input_sizes, const Sizes& weight_sizes,
                                   const ConvolutionOptions& options)
    : ConvolutionOptions(options) {
  require(weight_sizes.size() >= 3 && weight_sizes.size() <= 5, "weight has the shape ",
          weight_sizes, ", but must have 3, 4 or 5 dims");
  require(input_sizes.size() == weight_sizes.size(), "input has the shape ", input_sizes,
          ", but must have ", weight_sizes.size(), " dims like weight");
  images = input_sizes[0];
  input.assign(input_sizes.begin() + 2, input_sizes.end());
  kernel.assign(weight_sizes.begin() + 2, weight_sizes.end());
  const size_t dims = input.size();
  stride = for_each_dim(stride, "stride", dims, 1);
  padding = for_each_dim(padding, "padding", dims, 0);
  dilation = for_each_dim(dilation, "dilation", dims, 1);
  output_padding = for_each_dim(output_padding, "output_padding", dims, 0);
  read_channels(input_sizes, weight_sizes);
  for (size_t dim = 0; dim < dims; ++dim) {
    output.push_back(output_size(dim));
  }
  if (images > 0 && group_inputs > 0) {
    check_extents();
  }
}

// As in ATen, no input channels give no output channels.
Sizes ConvolutionShape::result_sizes() const {
  return joined({images, group_inputs == 0 ? 0 : groups * group_outputs}, output);
}

void ConvolutionShape::read_channels(const Sizes& input_sizes, const Sizes& weight_sizes) {
  require(groups >= 1, "groups is ", groups, ", but must be at least 1");
  require(weight_sizes[0] > 0 && weight_sizes[0] % groups == 0, "weight has the shape ",
          weight_sizes, ", but must start with a positive multiple of groups, which is ", groups);
  group_inputs = transposed ? weight_sizes[0] / groups : weight_sizes[1];
  group_outputs = transposed ? weight_sizes[1] : weight_sizes[0] / groups;
  require(input_sizes[1] == groups * group_inputs, "input has ", input_sizes[1],
          " channels, but a weight of shape ", weight_sizes, " in ", groups, " groups takes ",
          groups * group_inputs);
}

int64_t ConvolutionShape::output_size(size_t dim) const {
  const int64_t span = dilation[dim] * (kernel[dim] - 1) + 1;
  if (transposed) {
    const int64_t full = (input[dim] - 1) * stride[dim] + span + output_padding[dim];
    require(full >= 2 * padding[dim], "padding is ", padding, ", but spatial dim ", dim,
            " has only ", full, " outputs to trim from both ends");
    return full - 2 * padding[dim];
  }
  const int64_t padded = input[dim] + 2 * padding[dim];
  require(span <= padded, "the dilated kernel spans ", span, " along spatial dim ", dim,
          ", but the padded input has only ", padded);
  return (padded - span) / stride[dim] + 1;
}

// ATen checks these only if there is something to compute.
void ConvolutionShape::check_extents() const {
  require(!has_zero(input), "input has the spatial sizes ", input,
          ", but only its batch and its channels may be empty");
  require(!has_zero(kernel) && group_outputs > 0, "weight must not be empty, but its kernel is ",
          kernel, " with ", group_outputs, " output channels in a group");
  require(!has_zero(output), "padding is ", padding, ", which leaves the empty output ", output);
  for (size_t dim = 0; dim < input.size(); ++dim) {
    require(!transposed || output_padding[dim] < std::max(stride[dim], dilation[dim]),
            "output_padding is ", output_padding, ", but must be less than stride ", stride,
            " or dilation ", dilation);
    const int64_t padded = (transposed ? output : input)[dim] + 2 * padding[dim];
    require<Unsupported>(padded <= INT32_MAX, "padding is ", padding,
                         ", but the padded sizes must fit 32 bits");
  }
}

}  // namespace vkops
