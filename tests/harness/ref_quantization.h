// Steps that the references of the quantized ops share.
#pragma once

#include "harness/ref.h"

namespace vkops::test {

/// Makes a reference reject the call, as ATen would.
void expect(bool condition, std::string_view what);

/// Rejects a dtype that quantized_decomposed lacks, and bounds outside the dtype.
void check_levels(const Ref& quant_min, const Ref& quant_max, const Ref& dtype);

/// Each channel's value, shaped to broadcast along `axis` of `input`. None gives 0.
Ref along(const Ref& channels, const Ref& scales, const Ref& input, const Ref& axis);

/// Rounds `scaled` to even, adds the zero point and clamps.
Ref to_levels(const Ref& scaled, const Ref& zero_point, const Ref& quant_min, const Ref& quant_max,
              const Ref& dtype);

/// An int8 tensor less its zero point, in float32.
Ref centred(const Ref& input, const Ref& zero_point);

/// `to_levels` for the whole of int8.
Ref to_int8(const Ref& scaled, const Ref& zero_point);

/// The int8 result of a layer whose integer `sums` have their channels along `axis`.
Ref requantized(const Ref& sums, int64_t axis, const Ref& input_scale, const Ref& weight_scales,
                const Ref& bias, const Ref& scale, const Ref& zero_point);

/// The float64 matrix that 4-bit group-quantized weights stand for.
Ref unpack_int4(const Ref& weight, const Ref& scales, const Ref& zero_points,
                const Ref& group_size);

}  // namespace vkops::test
