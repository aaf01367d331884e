#include <algorithm>
#include <utility>

#include "vkops/families/resample.h"
#include "vkops/kernels/repeats.h"
#include "vkops/kernels/resample.h"

namespace vkops {
namespace {

using families::resample::Fold;

// A padded position then fits the kernel's 31 bits.
constexpr int64_t kMostEntry = 1 << 29;

// The blocks along an axis, or the taps of one block.
struct Progression {
  int64_t count;
  int64_t step;    ///< in the image
  int64_t stride;  ///< in the source
};

void require_pair(const Sizes& pair, int64_t least, std::string_view argument) {
  require(pair.size() == 2 && std::ranges::min(pair) >= least, argument, " is ", pair,
          ", but must be 2 numbers of at least ", least);
  require<BeyondDevice>(std::ranges::max(pair) <= kMostEntry, argument, " is ", pair,
                        ", but the limit is ", kMostEntry);
}

Sizes count_blocks(const Sizes& output_size, const SlidingBlocks& blocks) {
  require_pair(output_size, 1, "output_size");
  require_pair(blocks.kernel_size, 1, "kernel_size");
  require_pair(blocks.dilation, 1, "dilation");
  require_pair(blocks.padding, 0, "padding");
  require_pair(blocks.stride, 1, "stride");
  Sizes counts;
  for (size_t dim = 0; dim < 2; ++dim) {
    const int64_t span = blocks.dilation[dim] * (blocks.kernel_size[dim] - 1) + 1;
    const int64_t padded = output_size[dim] + 2 * blocks.padding[dim];
    require(span <= padded, "kernel_size ", blocks.kernel_size, " with dilation ", blocks.dilation,
            " does not fit output_size ", output_size, " with padding ", blocks.padding);
    counts.push_back((padded - span) / blocks.stride[dim] + 1);
  }
  return counts;
}

}  // namespace

Operand col2im(Call& call, const Operand& self, const Sizes& output_size,
               const SlidingBlocks& blocks) {
  const Sizes counts = count_blocks(output_size, blocks);
  const Sizes& kernel = blocks.kernel_size;
  require((self.rank() == 2 || self.rank() == 3) && self.size(-2) > 0 &&
              self.size(-2) % numel(kernel) == 0 && self.size(-1) == numel(counts),
          "self has the shape ", self.sizes, ", but must be [channels * ", numel(kernel), ", ",
          numel(counts), "], after an optional batch dim");
  Sizes shape(self.sizes.begin(), self.sizes.end() - 2);
  shape.insert(shape.end(), {self.size(-2) / numel(kernel), output_size[0], output_size[1]});
  const Operand result = call.result(shape);

  const Strided plane({kernel[0], kernel[1], counts[0], counts[1]});
  Fold params{.plane_stride = numel(plane.sizes)};
  for (size_t dim = 0; dim < 2; ++dim) {
    Progression coarse{counts[dim], blocks.stride[dim], plane.strides[2 + dim]};
    Progression fine{kernel[dim], blocks.dilation[dim], plane.strides[dim]};
    if (coarse.step < fine.step) {
      std::swap(coarse, fine);
    }
    const size_t axis = 1 - dim;  // the width comes first
    params.result_sizes[axis] = output_size[dim];
    params.turns[axis] = std::min((fine.count - 1) * fine.step / coarse.step + 1, coarse.count);
    params.paddings[axis] = blocks.padding[dim];
    params.coarse_steps[axis] = coarse.step;
    params.fine_steps[axis] = fine.step;
    params.counts_and_strides[axis] = {coarse.count, fine.count, coarse.stride, fine.stride};
  }
  Repeats(call, result, result.numel() / numel(output_size))
      .dispatch(call, params, params.plane_stride, {self, result});
  return result;
}

}  // namespace vkops
