#include "vkops/kernels/convolution.h"

#include <algorithm>

#include "vkops/families/convolution.h"
#include "vkops/kernels/matmul/cores.h"
#include "vkops/kernels/matmul/product.h"
#include "vkops/kernels/shape_rules.h"
#include "vkops/kernels/slide.h"

namespace vkops {
namespace {

using families::convolution::Cooperative;
using families::convolution::CooperativePartial;
using families::convolution::Depthwise;
using families::convolution::Direct;
using families::convolution::Implicit;
using families::convolution::ImplicitPartial;
using families::convolution::Overlap;

// Groups with no more channels than these would leave a product's tiles mostly empty.
constexpr int64_t kMostDirectInputs = 8;
constexpr int64_t kMostDirectOutputs = 4;

struct Convolution {
  ConvolutionShape shape;
  Operand input;
  Operand weight;
  std::optional<Operand> bias;
  Operand result;
};

// Sets the parameters of shaders/convolution/window.glsl.
template <typename Params>
Params with_window(Params params, const ConvolutionShape& shape) {
  for (size_t dim = 0; dim < 3; ++dim) {
    const auto entry = [dim](const Sizes& list, int64_t otherwise) {
      return dim < list.size() ? list[list.size() - 1 - dim] : otherwise;
    };
    params.input_sizes[dim] = entry(shape.input, 1);
    params.output_sizes[dim] = entry(shape.output, 1);
    params.kernel_sizes[dim] = entry(shape.kernel, 1);
    params.strides[dim] = entry(shape.stride, 1);
    params.padding[dim] = entry(shape.padding, 0);
    params.dilation[dim] = entry(shape.dilation, 1);
  }
  params.input_pixels = numel(shape.input);
  params.group_inputs = shape.group_inputs;
  params.group_outputs = shape.group_outputs;
  params.batches = shape.groups;
  params.taps = numel(shape.kernel);
  return params;
}

// Runs a kernel whose invocations each own a quad of the result.
template <typename Params>
void dispatch_quads(const Call& call, const Params& params, const Convolution& conv,
                    Operands tensors) {
  tensors.insert(tensors.end(), {conv.bias ? *conv.bias : call.unused(), conv.result});
  call.dispatch(with_window(params, conv.shape), tensors,
                ceil_div(conv.result.geometry.quads(), Params::kWorkgroup));
}

bool try_depthwise(const Call& call, const Convolution& conv) {
  const ConvolutionShape& shape = conv.shape;
  const auto axis = [&](size_t dim) {
    return WindowAxis{shape.input[dim],  shape.output[dim],  shape.kernel[dim],
                      shape.stride[dim], shape.padding[dim], shape.dilation[dim]};
  };
  const size_t dims = shape.input.size();
  const Slide slide{axis(dims - 1), dims > 1 ? axis(0) : WindowAxis{}};
  if (shape.transposed || shape.group_inputs != 1 || dims > 2 ||
      !slide.suits(conv.input, conv.result)) {
    return false;
  }
  slide.dispatch(call,
                 Depthwise{.group_outputs = shape.group_outputs,
                           .channels = shape.groups * shape.group_outputs},
                 {conv.input, conv.weight, conv.bias ? *conv.bias : call.unused(), conv.result},
                 conv.result);
  return true;
}

bool is_pointwise(const ConvolutionShape& shape) {
  return numel(shape.kernel) == 1 && std::ranges::max(shape.stride) == 1 &&
         std::ranges::max(shape.padding) == 0;
}

// [groups, rows, columns], where the weight's first dim holds the groups' rows.
Matrices weight_matrices(const Convolution& conv) {
  const int64_t rows = conv.weight.size(0) / conv.shape.groups;
  const int64_t columns = conv.weight.numel() / conv.weight.size(0);
  return Matrices(conv.weight.reshaped({conv.shape.groups, rows, columns}));
}

// [images, groups, channels, pixels]
Matrices input_matrices(const Convolution& conv) {
  const ConvolutionShape& shape = conv.shape;
  return Matrices(
      conv.input.reshaped({shape.images, shape.groups, shape.group_inputs, numel(shape.input)}));
}

// Adds each channel's bias to its row of the products.
Scaling bias_scaling(const Convolution& conv, const Sizes& batch) {
  if (!conv.bias) {
    return {};
  }
  const ConvolutionShape& shape = conv.shape;
  return {Matrices::broadcast(conv.bias->reshaped({shape.groups, shape.group_outputs, 1}), "bias",
                              joined(batch, {shape.group_outputs, numel(shape.output)}))};
}

void multiply_pointwise(const Call& call, const Convolution& conv) {
  const Sizes batch{conv.shape.images, conv.shape.groups};
  multiply(call,
           {weight_matrices(conv).repeated(batch), input_matrices(conv), bias_scaling(conv, batch)},
           conv.result);
}

// Runs `Finishing` if it can write the result, or else `Partial` and the kernel that gathers.
// `describe` completes the parameters of either.
template <typename Finishing, typename Partial, typename Describe>
void multiply_patches(const Call& call, const Convolution& conv, Core core, const Matrices& weights,
                      const Operand& input, Describe describe) {
  const ConvolutionShape& shape = conv.shape;
  const Scaling scaling = bias_scaling(conv, {shape.groups});
  Grid grid{.images = shape.images,
            .batches = shape.groups,
            .rows = weights.rows(),
            .width = numel(shape.output),
            .terms = weights.columns()};
  choose_tiles(call, core, grid);
  split_tiles(core, grid);
  if (grid.can_finish(core, conv.result)) {
    dispatch_grid(call, describe(grid, with_window(Finishing{}, shape)), grid, weights, input,
                  scaling, conv.result);
    return;
  }
  const Operand partials = grid.partials(call);
  dispatch_grid(call, describe(grid, with_window(Partial{}, shape)), grid, weights, input,
                std::nullopt, partials);
  finish(call, grid, partials, scaling, conv.result);
}

void multiply_implicit(const Call& call, const Convolution& conv) {
  multiply_patches<Implicit, ImplicitPartial>(
      call, conv, Core::Tile, weight_matrices(conv), conv.input,
      [](const Grid& grid, const auto& params) { return with_tiles(grid, params); });
}

// [outputs, taps, channels]
Matrices filter_lines(const Convolution& conv) {
  const Sizes sizes{conv.weight.size(0), conv.shape.group_inputs, numel(conv.shape.kernel)};
  return Matrices(conv.weight.reshaped(sizes)).transposed();
}

bool suits_cooperative(const Call& call, const Convolution& conv) {
  return conv.input.numel() > 0 &&
         choose_core(call, filter_lines(conv), input_matrices(conv).transposed(),
                     weight_matrices(conv).columns()) == Core::Fragments;
}

void multiply_cooperative(const Call& call, const Convolution& conv) {
  const ConvolutionShape& shape = conv.shape;
  const int64_t taps = numel(shape.kernel);
  const int64_t channels = round_up(shape.group_inputs, kChunk);
  const Operand weights = packed(call, filter_lines(conv)).tensor;
  const Operand input = packed(call, input_matrices(conv).transposed()).tensor;
  multiply_patches<Cooperative, CooperativePartial>(
      call, conv, Core::Fragments,
      Matrices(weights.reshaped({shape.groups, shape.group_outputs, taps * channels})), input,
      [&](const Grid& grid, auto params) {
        params.left_along_terms = params.right_along_terms = true;
        params.pixel_chunks = channels / kChunk;
        return with_fragments(call, grid, params);
      });
}

// Gathering instead would multiply by the gaps that the stride leaves, which are most of the taps.
void multiply_and_overlap(const Call& call, const Convolution& conv) {
  const Matrices weights =
      weight_matrices(conv).transposed().repeated({conv.shape.images, conv.shape.groups});
  dispatch_quads(call, Overlap{}, conv, {wide_product(call, weights, input_matrices(conv))});
}

}  // namespace

Operand convolve(Call& call, const Operand& input, const Operand& weight,
                 const std::optional<Operand>& bias, const ConvolutionOptions& options) {
  const ConvolutionShape shape(input.sizes, weight.sizes, options);
  if (bias) {
    check_shape("bias", *bias, {shape.groups * shape.group_outputs},
                ", an entry for each output channel");
  }
  const Convolution conv{shape, call.local(input), call.local(weight), bias,
                         call.result(shape.result_sizes())};
  if (conv.result.numel() == 0) {
    return conv.result;
  }

  const bool has_small_groups =
      shape.group_inputs <= kMostDirectInputs && shape.group_outputs <= kMostDirectOutputs;
  if (has_small_groups) {
    if (!try_depthwise(call, conv)) {
      dispatch_quads(call, Direct{.transposed = shape.transposed}, conv, {conv.input, conv.weight});
    }
  } else if (shape.transposed) {
    multiply_and_overlap(call, conv);
  } else if (is_pointwise(shape) && numel(shape.input) % 4 == 0) {
    multiply_pointwise(call, conv);
  } else if (suits_cooperative(call, conv)) {
    multiply_cooperative(call, conv);
  } else {
    multiply_implicit(call, conv);
  }
  return conv.result;
}

}  // namespace vkops
