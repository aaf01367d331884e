#include <algorithm>

#include "vkops/families/resample.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/repeats.h"
#include "vkops/kernels/resample.h"

namespace vkops {
namespace {

using families::resample::Bilinear;
using families::resample::Nearest;

struct ScaledAxis {
  int64_t source_size = 1;
  int64_t result_size = 1;
  double scale = 1;  ///< source pixels for each result pixel

  bool keeps_size() const { return source_size == result_size; }
};

struct Scaling {
  Sizes shape;
  std::array<ScaledAxis, 2> axes;  ///< the width, then the height
};

Scaling scaling_of(const Operand& input, const Upsampling& upsampling) {
  const auto& [output_size, factors] = upsampling;
  const int64_t spatial = std::ssize(factors);
  require(std::ssize(output_size) == spatial && std::ranges::min(output_size) > 0,
          "the output size is ", output_size, ", but must be ", spatial, " positive sizes");
  require(input.rank() == spatial + 2 && numel(std::span(input.sizes).subspan(1)) > 0,
          "the input has the shape ", input.sizes, ", but must have a batch dim and ", spatial + 1,
          " dims that are not empty");
  Scaling scaling{input.sizes, {}};
  std::ranges::copy_backward(output_size, scaling.shape.end());
  for (int64_t i = 0; i < spatial; ++i) {
    const int64_t from = input.sizes[2 + i];
    const auto length = static_cast<double>(from);
    const double scale =
        factors[i] > 0 ? 1 / factors[i] : length / static_cast<double>(output_size[i]);
    // Any larger scale also takes the first centre past the end, and might not fit a float.
    scaling.axes.at(spatial - 1 - i) = {from, output_size[i], std::min(scale, 2 * length)};
  }
  return scaling;
}

// `centre` is the point within a pixel, from 0 to 1, that the scale applies to.
template <typename Params>
Operand resample(Call& call, const Operand& input, const Scaling& scaling, double centre) {
  Params params{.centre = centre};
  for (size_t i = 0; i < scaling.axes.size(); ++i) {
    const ScaledAxis& axis = scaling.axes[i];
    params.result_sizes[i] = axis.result_size;
    params.source_sizes[i] = axis.source_size;
    params.scales[i] = static_cast<float>(axis.scale);
    params.scale_rests[i] = axis.scale - params.scales[i];
  }
  const Operand result = tensor_for(call, input, scaling.shape);
  constexpr int64_t kWorthAPipeline = 1 << 13;
  params.whole_rows = result.geometry.is_linear() && params.result_sizes[0].value % 4 == 0 &&
                      result.numel() >= kWorthAPipeline;
  const int64_t rows = result.numel() / params.result_sizes[0].value;
  const Repeats of_planes(call, result, input.size(0) * input.size(1));
  const Repeats of_rows(call, result, rows);
  params.steps_rows = params.whole_rows && of_planes.count == 1 && of_rows.count > 1;
  if (params.steps_rows) {
    params.row_step = of_rows.spanned;
    params.last_row = rows - 1;
    of_rows.dispatch(call, params, 0, {input, result});
  } else {
    of_planes.dispatch(call, params, params.source_sizes[0] * params.source_sizes[1],
                       {input, result});
  }
  return result;
}

// The rounding of the scale decides which pixel wins a tie, so it has to be ATen's.
Operand pick_nearest(Call& call, const Operand& input, Scaling scaling, double centre) {
  for (ScaledAxis& axis : scaling.axes) {
    axis.scale =
        input.geometry.dtype == Dtype::Float64 ? axis.scale : static_cast<float>(axis.scale);
  }
  return resample<Nearest>(call, input, scaling, centre);
}

}  // namespace

Upsampling upsampling_2d(const Operand& input, const std::optional<Sizes>& output_size,
                         const std::optional<std::vector<double>>& scale_factors) {
  require(output_size.has_value() != scale_factors.has_value(),
          "exactly one of output_size and scale_factors must be given");
  if (output_size) {
    return {*output_size, {0, 0}};
  }
  const std::vector<double>& factors = scale_factors.value();
  require(factors.size() == 2 && input.rank() == 4, "scale_factors is [", join(factors),
          "] for the shape ", input.sizes, ", but there must be 2 factors and 4 dims");
  const auto scaled = [&](int64_t i) {
    return Scalar(static_cast<double>(input.sizes[2 + i]) * factors[i]).integer();
  };
  return {{scaled(0), scaled(1)}, factors};
}

Operand upsample_nearest(Call& call, const Operand& input, const Upsampling& upsampling) {
  // ATen has three kernels, which differ where a factor is not the ratio of the sizes.
  constexpr int64_t kSmallSides = 128;
  Scaling scaling = scaling_of(input, upsampling);
  auto& [width, height] = scaling.axes;
  if (input.quantization) {
    if (width.keeps_size() && height.keeps_size()) {
      return input;
    }
  } else if (width.result_size <= kSmallSides - height.result_size) {
    for (ScaledAxis& axis : scaling.axes) {
      const bool doubles = axis.result_size == 2 * axis.source_size;
      axis.scale = axis.keeps_size() ? 1 : doubles ? 0.5 : static_cast<float>(axis.scale);
    }
  }
  return pick_nearest(call, input, scaling, 0);
}

Operand upsample_nearest_exact(Call& call, const Operand& input, const Upsampling& upsampling) {
  return pick_nearest(call, input, scaling_of(input, upsampling), 0.5);
}

Operand upsample_bilinear(Call& call, const Operand& input, const Upsampling& upsampling,
                          bool align_corners) {
  Scaling scaling = scaling_of(input, upsampling);
  for (ScaledAxis& axis : scaling.axes) {
    if (axis.keeps_size()) {
      axis.scale = 1;
    } else if (align_corners) {
      const auto gaps = static_cast<double>(axis.result_size - 1);
      axis.scale = gaps > 0 ? static_cast<double>(axis.source_size - 1) / gaps : 0;
    }
  }
  return resample<Bilinear>(call, input, scaling, align_corners ? 0 : 0.5);
}

}  // namespace vkops
