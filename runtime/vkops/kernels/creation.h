// The creation family: tensors of the call's dtype that are made from numbers alone.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// A tensor whose every element is `value`.
Operand filled(const Call& call, const Sizes& sizes, const Scalar& value);

/// `count` copies of `value`. They are in a buffer and never narrowed, as scratch is.
Operand filled_buffer(const Call& call, int64_t count, Dtype dtype, const Scalar& value);

/// The numbers from `start` up to, but without, `end`.
Operand range(const Call& call, const Scalar& start, const Scalar& end, const Scalar& step);

/// ATen's rules for empty_strided. Results are dense, so the strides have no other effect.
void check_strides(const Sizes& sizes, const Sizes& strides);

}  // namespace vkops
