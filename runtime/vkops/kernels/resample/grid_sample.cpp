#include "vkops/families/resample.h"
#include "vkops/kernels/resample.h"

namespace vkops {

using families::resample::Sample;

Operand grid_sample(Call& call, const Operand& input, const Operand& grid,
                    int64_t interpolation_mode, int64_t padding_mode, bool align_corners) {
  constexpr std::array<int64_t, 3> kTapsByMode{2, 1, 4};
  require(interpolation_mode >= 0 && interpolation_mode <= 2, "interpolation_mode is ",
          interpolation_mode, ", but must be 0 (bilinear), 1 (nearest) or 2 (bicubic)");
  require(padding_mode >= 0 && padding_mode <= 2, "padding_mode is ", padding_mode,
          ", but must be 0 (zeros), 1 (border) or 2 (reflection)");
  require(input.rank() == 4 && input.size(2) > 0 && input.size(3) > 0, "input has the shape ",
          input.sizes, ", but must be [batch, channels, height, width] with at least one pixel");
  const int64_t batch = input.size(0);
  require(grid.rank() == 4 && grid.size(0) == batch && grid.size(3) == 2, "grid has the shape ",
          grid.sizes, ", but must be [", batch, ", height, width, 2]");
  const Operand result = call.result({batch, input.size(1), grid.size(1), grid.size(2)});
  call.dispatch(Sample{.taps = kTapsByMode.at(interpolation_mode),
                       .padding = padding_mode,
                       .align_corners = align_corners,
                       .width = input.size(3),
                       .height = input.size(2),
                       .channels = input.size(1),
                       .points = grid.size(1) * grid.size(2)},
                {input, grid, result}, ceil_div(result.geometry.quads(), Sample::kWorkgroup));
  return result;
}

}  // namespace vkops
