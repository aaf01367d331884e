// PyTorch defines these ops in torch/ao/quantization/fx/_decomposed.py.
#include "vkops/families/quantization.h"
#include "vkops/kernels/quantization.h"
#include "vkops/kernels/quantization/affine.h"
#include "vkops/kernels/reduction/teams.h"

namespace vkops::decomposed {
namespace {

using families::quantization::Choose;

void check_dtype(Dtype dtype) {
  constexpr DtypeSet kIntegers{Dtype::Uint8, Dtype::Int8, Dtype::Int16, Dtype::Int32};
  require(kIntegers.contains(dtype), "dtype is ", dtype,
          ", but must be one of: ", join(kIntegers.list()));
}

IntegerRange checked_range(const Levels& levels) {
  check_dtype(levels.dtype);
  check_in_range("quant_min", levels.quant_min, levels.dtype);
  check_in_range("quant_max", levels.quant_max, levels.dtype);
  return {levels.quant_min, levels.quant_max};
}

// Gives the axis, wrapped.
int64_t check_channels(const Operand& input, const Operand& scales,
                       const std::optional<Operand>& zero_points, int64_t axis) {
  require(input.rank() > 0, "input has rank 0, but must have a dim for axis");
  const int64_t dim = wrap_dim(axis, input.rank(), "axis");
  const int64_t count = scales.numel();
  require(scales.rank() > 0 && scales.size(0) == count && (count == input.size(dim) || count == 1),
          "scales has the shape ", scales.sizes, ", but must be [", input.size(dim), "] or [1]");
  if (zero_points) {
    require(zero_points->numel() == count, "zero_points has the shape ", zero_points->sizes,
            ", but must have ", count, " elements like scales");
  }
  return dim;
}

Dtype real_dtype(const Call& call, const Operand& input, Dtype dtype,
                 std::optional<Dtype> out_dtype) {
  require(input.dtype == dtype, "input is ", input.dtype, ", but dtype says ", dtype);
  const Dtype real = out_dtype.value_or(Dtype::Float32);
  require<OutsideTable>(is_floating(real), "out_dtype is ", real, ", but must be floating");
  require<OutsideTable>(call.tensor({0}, real).geometry.dtype != Dtype::Float64,
                        "float64 runs only at float32 precision; set narrow_64bit to allow that");
  return real;
}

}  // namespace

Operand quantize_per_tensor(Call& call, const Operand& input, double scale, int64_t zero_point,
                            const Levels& levels) {
  require(scale != 0, "scale is 0, but must have an inverse");
  check_in_range("zero_point", zero_point, Dtype::Int32);
  return to_integers(call, input, {1 / scale, zero_point}, Shift::AfterRounding,
                     checked_range(levels), levels.dtype);
}

Operand quantize_per_channel(Call& call, const Operand& input, const Operand& scales,
                             const Operand& zero_points, int64_t axis, const Levels& levels) {
  const int64_t dim = check_channels(input, scales, zero_points, axis);
  // float64 scales promote the sum, which then holds every int32.
  const Shift shift = scales.dtype == Dtype::Float64 ? Shift::AsInteger : Shift::AfterRounding;
  return to_integers(call, input, by_channel(call, scales, zero_points, dim, Factor::InverseScale),
                     shift, checked_range(levels), levels.dtype);
}

Operand dequantize_per_tensor(Call& call, const Operand& input, double scale, int64_t zero_point,
                              Dtype dtype, std::optional<Dtype> out_dtype) {
  check_in_range("zero_point", zero_point, Dtype::Int32);
  return to_reals(call, input, {scale, zero_point}, Difference::Exact,
                  real_dtype(call, input, dtype, out_dtype));
}

Operand dequantize_per_channel(Call& call, const Operand& input, const Operand& scales,
                               const std::optional<Operand>& zero_points, int64_t axis,
                               const Levels& levels, std::optional<Dtype> out_dtype) {
  checked_range(levels);
  const int64_t dim = check_channels(input, scales, zero_points, axis);
  const bool wraps = zero_points && zero_points->dtype == Dtype::Int32;
  return to_reals(call, input, by_channel(call, scales, zero_points, dim, Factor::Scale),
                  wraps ? Difference::WrapsInInt32 : Difference::Exact,
                  real_dtype(call, input, levels.dtype, out_dtype));
}

Operands choose_qparams(Call& call, const Operand& input, const Levels& levels, double eps) {
  const auto [quant_min, quant_max, dtype] = levels;
  check_dtype(dtype);
  check_in_range("quant_min", quant_min, Dtype::Int32);
  check_in_range("quant_max", quant_max, Dtype::Int32);
  require(quant_min <= 0 && quant_max >= 0 && quant_min < quant_max, "quant_min and quant_max are ",
          quant_min, " and ", quant_max, ", but must differ and have 0 between them");
  require(input.numel() > 0, "input has the shape ", input.sizes, ", but must not be empty");
  const Operand scale = call.result({1}, 0);
  const Operand zero_point = call.result({1}, 1);
  reduction::dispatch_strided(
      call, Choose{.lowest = quant_min, .steps = quant_max - quant_min, .eps = eps}, input,
      {{input.numel()}, {0}}, scale.geometry, {scale, zero_point});
  return {scale, zero_point};
}

}  // namespace vkops::decomposed
