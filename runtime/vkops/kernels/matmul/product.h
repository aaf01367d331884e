// Products of strided batches of matrices: what the family's ops, and other families, build on.
#pragma once

#include "vkops/kernels/matmul/grid.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {

/// The operands have the same batch sizes, and a bias has the sizes of the whole product.
struct Product {
  Matrices left;
  Matrices right;
  Scaling scaling = {};

  Sizes sizes() const { return joined(left.batch().sizes, {left.rows(), right.columns()}); }
};

/// Fills `result`, which has the product's elements in any shape.
void multiply(const Call& call, const Product& product, const Operand& result);

/// The product as an intermediate value: float32 in a buffer, with rows padded to whole quads.
/// Without terms there is nothing to hold, and the buffer is empty.
Operand wide_product(const Call& call, const Matrices& left, const Matrices& right);

/// multiply(), for a left operand that is such an intermediate value. It runs on buffers.
void multiply_wide(const Call& call, const Product& product, const Operand& result);

}  // namespace vkops
