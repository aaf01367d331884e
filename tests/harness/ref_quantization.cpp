#include "harness/ref_quantization.h"

namespace vkops::test {
namespace {

constexpr int64_t kInt4Midpoint = 8;

bool is_within(const Ref& number, Dtype dtype) {
  const auto [lowest, highest] = integer_range(dtype);
  return number.integer() >= lowest && number.integer() <= highest;
}

}  // namespace

void expect(bool condition, std::string_view what) {
  require<AtenRejected>(condition, "the reference expects ", what);
}

void check_levels(const Ref& quant_min, const Ref& quant_max, const Ref& dtype) {
  const Dtype levels = dtype.dtype();
  expect(levels >= Dtype::Uint8 && levels <= Dtype::Int32, "an integer dtype of up to 32 bits");
  expect(is_within(quant_min, levels) && is_within(quant_max, levels), "bounds within the dtype");
}

Ref along(const Ref& channels, const Ref& scales, const Ref& input, const Ref& axis) {
  if (channels.is_none()) {
    return 0;
  }
  const int64_t dim = axis.integer();
  expect(dim >= -input.rank() && dim < input.rank(), "axis to be a dim of input");
  expect(scales.rank() > 0 && (scales.size(0) == input.size(dim) || scales.size(0) == 1),
         "one scale, or one for each channel");
  if (channels.dtype() == Dtype::Int64) {
    const Ref narrowed = channels.to(Dtype::Int32).to(Dtype::Int64);
    expect(aten("equal", {channels, narrowed}).integer() != 0, "zero points that fit int32");
  }
  Sizes shape(input.rank(), 1);
  shape[wrap_dim(dim, input.rank())] = scales.size(0);
  return aten("view", {channels, shape});
}

Ref to_levels(const Ref& scaled, const Ref& zero_point, const Ref& quant_min, const Ref& quant_max,
              const Ref& dtype) {
  check_levels(quant_min, quant_max, dtype);
  const Ref shifted = aten("round", {scaled}) + zero_point;
  return aten("clamp", {shifted, quant_min, quant_max}).to(dtype.dtype());
}

Ref centred(const Ref& input, const Ref& zero_point) {
  expect(is_within(zero_point, Dtype::Int8), "a zero point within int8");
  return input.to(Dtype::Float32) - zero_point;
}

Ref to_int8(const Ref& scaled, const Ref& zero_point) {
  expect(is_within(zero_point, Dtype::Int8), "a zero point within int8");
  return to_levels(scaled, zero_point, INT8_MIN, INT8_MAX, Dtype::Int8);
}

Ref requantized(const Ref& sums, int64_t axis, const Ref& input_scale, const Ref& weight_scales,
                const Ref& bias, const Ref& scale, const Ref& zero_point) {
  const Sizes channels{sums.size(axis)};
  expect(weight_scales.sizes() == channels && (bias.is_none() || bias.sizes() == channels),
         "a scale and a bias for each channel");
  expect(input_scale.real() > 0 && scale.real() > 0, "positive scales");
  const Ref factors = along(weight_scales * input_scale, weight_scales, sums, axis);
  const Ref real = sums.to(Dtype::Float32) * factors + along(bias, weight_scales, sums, axis);
  return to_int8(real * (1 / scale.real()), zero_point);
}

Ref unpack_int4(const Ref& weight, const Ref& scales, const Ref& zero_points,
                const Ref& group_size) {
  const int64_t size = group_size.integer();
  expect(weight.rank() == 2 && size > 0 && size % 2 == 0 && weight.size(1) > 0 &&
             weight.size(1) * 2 % size == 0,
         "a matrix of whole groups of an even size");
  const Sizes groups{weight.size(0), weight.size(1) * 2 / size};
  expect(scales.sizes() == groups && (zero_points.is_none() || zero_points.sizes() == groups),
         "a scale and a zero point for each group");
  const auto spread = [&](const Ref& by_group) {
    return aten("repeat_interleave.self_int", {by_group.to(Dtype::Float64), size, 1});
  };
  const std::vector halves{aten("bitwise_and.Scalar", {weight, 15}),
                           aten("bitwise_right_shift.Tensor_Scalar", {weight, 4})};
  const Ref levels = aten("flatten.using_ints", {aten("stack", {halves, 2}), 1}).to(Dtype::Float64);
  return (levels - (zero_points.is_none() ? kInt4Midpoint : spread(zero_points))) * spread(scales);
}

}  // namespace vkops::test
