// The two kernels that every quantize and dequantize op comes down to.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// A factor and a zero point: for the whole tensor, or for each index along `axis`.
/// The factor is the scale for dequantizing, and its inverse for quantizing.
struct Affine {
  double factor = 1;
  int64_t zero_point = 0;
  std::optional<Operand> table = {};  ///< replaces the two above
  int64_t axis = 0;
  bool has_real_zero_points = false;
};

enum class Factor : bool { Scale, InverseScale };

/// The run fails if an integer zero point is not a value of `zero_point_dtype`.
Affine by_channel(Call& call, const Operand& scales, const std::optional<Operand>& zero_points,
                  int64_t axis, Factor factor, Dtype zero_point_dtype = Dtype::Int32);

/// When the zero point is added. It decides ties, and the last digits past 2^24.
enum class Shift : uint8_t { BeforeRounding, AfterRounding, AsInteger };

Operand to_integers(Call& call, const Operand& source, const Affine& affine, Shift shift,
                    IntegerRange range, Dtype dtype);

/// How the zero point is subtracted.
enum class Difference : bool { Exact, WrapsInInt32 };

Operand to_reals(Call& call, const Operand& source, const Affine& affine, Difference difference,
                 Dtype dtype);

}  // namespace vkops
