// The matmul family: ATen's shape rules for its matrix products.
#pragma once

#include <optional>

#include "vkops/graph/call.h"
#include "vkops/kernels/matmul/attention.h"

namespace vkops {

/// The product of two matrices (`rank` 2), or of two batches of them (`rank` 3).
Operand matmul(Call& call, int64_t rank, const Operand& left, const Operand& right);

/// beta * bias + alpha * matmul(left, right). As in BLAS, what a 0 multiplies is never read.
Operand add_matmul(Call& call, int64_t rank, const Operand& bias, const Operand& left,
                   const Operand& right, const Scalar& beta, const Scalar& alpha);

Operand linear(Call& call, const Operand& input, const Operand& weight,
               const std::optional<Operand>& bias);

}  // namespace vkops
