#include "vkops/kernels/quantization/affine.h"

#include "vkops/families/quantization.h"

namespace vkops {
namespace {

using families::quantization::Dequantize;
using families::quantization::Quantize;
using families::quantization::Tabulate;
using families::quantization::TabulateReal;

constexpr int64_t kChannelWords = 2;

// A quantized dtype has the bits of a plain one, so it needs no variants of its own.
Operand as_plain(Operand tensor) {
  tensor.geometry.dtype = underlying(tensor.geometry.dtype);
  return tensor;
}

template <typename Params>
Operand apply(Call& call, Params params, const Operand& source, const Affine& affine, Dtype dtype) {
  params.factor = affine.factor;
  params.zero_point = affine.zero_point;
  if (affine.table) {
    params.by_channel = true;
    params.has_real_zero_points = affine.has_real_zero_points;
    params.channels = affine.table->size(0);
    params.inner = contiguous_strides(source.sizes).at(affine.axis);
  }
  const Operand table = affine.table ? *affine.table : call.scratch({0}, Dtype::Int32);
  Operand result = call.like(source, dtype);
  call.dispatch(params, {as_plain(source), table, as_plain(result)},
                ceil_div(result.geometry.quads(), Params::kWorkgroup));
  return result;
}

}  // namespace

Affine by_channel(Call& call, const Operand& scales, const std::optional<Operand>& zero_points,
                  int64_t axis, Factor factor, Dtype zero_point_dtype) {
  const auto [lowest, highest] = integer_range(zero_point_dtype);
  const Operand table = call.scratch({scales.numel(), kChannelWords}, Dtype::Int32);
  if (zero_points && is_floating(zero_points->dtype)) {
    call.dispatch(TabulateReal{.inverts = factor == Factor::InverseScale},
                  {scales, *zero_points, table},
                  ceil_div(scales.numel(), TabulateReal::kWorkgroup));
    return {.table = table, .axis = axis, .has_real_zero_points = true};
  }
  call.dispatch(
      Tabulate{.inverts = factor == Factor::InverseScale, .lowest = lowest, .highest = highest},
      {scales, zero_points ? *zero_points : call.scratch({0}, Dtype::Int64), table},
      ceil_div(scales.numel(), Tabulate::kWorkgroup),
      concat("zero_points has a value outside ", lowest, " to ", highest));
  return {.table = table, .axis = axis};
}

Operand to_integers(Call& call, const Operand& source, const Affine& affine, Shift shift,
                    IntegerRange range, Dtype dtype) {
  const Quantize params{
      .shift = static_cast<int64_t>(shift), .lowest = range.lowest, .highest = range.highest};
  return apply(call, params, source, affine, dtype);
}

Operand to_reals(Call& call, const Operand& source, const Affine& affine, Difference difference,
                 Dtype dtype) {
  return apply(call, Dequantize{.wraps = difference == Difference::WrapsInInt32}, source, affine,
               dtype);
}

}  // namespace vkops
